//! Chromium, Firefox and WebKit, and the WebDriver server of each.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{Cached, debian};
use crate::process::find;

const GECKODRIVER_VERSION: &str = "0.37.1";

/// A program that the user may name in a setting, have on `PATH`, or leave to be installed.
pub(crate) struct Program {
    /// The environment variable that holds its path, for xtask and for the programs it starts.
    pub(crate) setting: &'static str,
    names: &'static [&'static str],
    install: fn(&Program) -> Result<PathBuf>,
}

pub(crate) const CHROMIUM: Program = Program {
    setting: "FAIRGROUND_CHROMIUM",
    names: &["chromium", "chromium-browser", "google-chrome"],
    install: |program| program.install_from_debian("chromium"),
};

/// Chromium without its windows, which starts a page in much less time.
pub(crate) const HEADLESS_CHROMIUM: Program = Program {
    setting: CHROMIUM.setting,
    names: &["chromium-headless-shell"],
    install: |shell| {
        shell.install_from_debian("chromium-headless-shell").or_else(|_| CHROMIUM.get())
    },
};

pub(crate) const CHROMEDRIVER: Program = Program {
    setting: "CHROMEDRIVER",
    names: &["chromedriver"],
    install: |program| program.install_from_debian("chromium-driver"),
};

pub(crate) const FIREFOX: Program = Program {
    setting: "FAIRGROUND_FIREFOX",
    names: &["firefox", "firefox-esr"],
    install: |program| program.install_from_debian("firefox-esr"),
};

pub(crate) const GECKODRIVER: Program = Program {
    setting: "GECKODRIVER",
    names: &["geckodriver"],
    install: |_| {
        let tool = Cached::new(&format!("geckodriver-{GECKODRIVER_VERSION}"), &["geckodriver"])?;
        let bin = match find(&["micromamba"]) {
            Some(_) => {
                tool.install_from_conda_forge(&[format!("geckodriver={GECKODRIVER_VERSION}")])
            }
            None => tool.install_from_crates_io("geckodriver", GECKODRIVER_VERSION),
        };
        Ok(bin?.join("geckodriver"))
    },
};

/// It brings WebKitGTK, which is Safari's engine, and a small browser around that.
pub(crate) const WEBKIT_DRIVER: Program = Program {
    setting: "WEBKIT_DRIVER",
    names: &["WebKitWebDriver"],
    install: |program| program.install_from_debian("webkit2gtk-driver"),
};

/// A screen for WebKit, which cannot run without one.
pub(crate) const XVFB: Program = Program {
    setting: "FAIRGROUND_XVFB",
    names: &["Xvfb"],
    install: |program| program.install_from_debian("xvfb"),
};

impl Program {
    /// Whether the user has named it or has it on `PATH`.
    pub(crate) fn is_present(&self) -> bool {
        env::var_os(self.setting).is_some() || find(self.names).is_some()
    }

    pub(crate) fn get(&self) -> Result<PathBuf> {
        let Self { setting, names, install } = self;
        if let Some(file) = env::var_os(setting).map(PathBuf::from) {
            ensure!(file.is_file(), "{setting} names {}, which is not a file", file.display());
            return Ok(file);
        }
        find(names).map_or_else(|| install(self), Ok).with_context(|| {
            format!("put {} on PATH or its path in {setting}; it could not be installed", names[0])
        })
    }

    fn install_from_debian(&self, package: &str) -> Result<PathBuf> {
        debian::install(&[package])?;
        find(self.names).with_context(|| format!("{package} did not provide it"))
    }
}
