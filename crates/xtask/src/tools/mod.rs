//! Finds the tools that a command needs, and installs those that are missing.

pub(crate) mod browsers;
pub(crate) mod debian;
pub(crate) mod node;
mod source_paths;
pub(crate) mod wasm;

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::process::{Run, announce, cargo, command};

/// A folder in the user's cache that holds programs under `bin/`. It is outside the checkout, so
/// every clone shares it.
struct Cached {
    folder: PathBuf,
    programs: &'static [&'static str],
}

impl Cached {
    fn new(name: &str, programs: &'static [&'static str]) -> Result<Self> {
        let cache = env::var_os("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .filter(|folder| folder.is_absolute())
            .or_else(|| Some(env::home_dir()?.join(".cache")))
            .context("there is no home folder to keep tools in; set XDG_CACHE_HOME")?;
        Ok(Self { folder: cache.join("fairground").join(name), programs })
    }

    fn bin(&self) -> PathBuf {
        self.folder.join("bin")
    }

    fn is_installed(&self) -> bool {
        let file = |program| format!("{program}{}", env::consts::EXE_SUFFIX);
        self.programs.iter().all(|program| self.bin().join(file(program)).is_file())
    }

    /// Returns the `bin/` folder, after running `install` if a program is missing from it.
    fn install_with(&self, what: &str, install: impl Fn(&Path) -> Result<()>) -> Result<PathBuf> {
        // Two checkouts may start at once: the second waits here and then finds the work done.
        fs::create_dir_all(self.folder.parent().expect("it is inside the cache"))?;
        let lock = File::create(self.folder.with_added_extension("lock"))?;
        lock.lock()?;

        if !self.is_installed() {
            announce(format!("Installing {what} in {} (once)", self.folder.display()));
            if self.folder.exists() {
                fs::remove_dir_all(&self.folder)?;
            }
            install(&self.folder)?;
            ensure!(self.is_installed(), "installing {what} did not provide {:?}", self.programs);
        }
        Ok(self.bin())
    }

    fn install_from_conda_forge(&self, packages: &[String]) -> Result<PathBuf> {
        self.install_with(&packages.join(", "), |folder| {
            command("micromamba")
                .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(folder)
                .args(packages)
                .run()
        })
    }

    fn install_from_crates_io(&self, name: &str, version: &str) -> Result<PathBuf> {
        self.install_with(&format!("{name} {version}"), |folder| {
            let install = || cargo(&format!("install {name} --version {version}"));
            install().arg("--root").arg(folder).arg("--locked").run().or_else(|_| {
                // A registry mirror may lack a version that the tool's lock file names.
                announce("Trying again without the tool's lock file");
                install().arg("--root").arg(folder).run()
            })
        })
    }
}
