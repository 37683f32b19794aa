//! `cargo xtask test`: every check, cheapest first, stopping at the first that fails.

use std::mem;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

use crate::browser::{self, Browser};
use crate::imports;
use crate::process::{Run, announce, cargo};
use crate::reference::Reference;
use crate::site;
use crate::tools::browsers::{FIREFOX, WEBKIT_DRIVER};
use crate::tools::debian;
use crate::tools::node::Node;
use crate::tools::wasm::Toolchain;

/// The web crate's binaries run only in a browser.
const NATIVE_PACKAGES: &str = "--workspace --exclude fairground-web";

#[derive(Args)]
pub(crate) struct Options {
    /// Run these stages and no others
    #[arg(value_name = "STAGE")]
    stages: Vec<Stage>,
    #[command(flatten)]
    reference: Reference,
    #[command(flatten)]
    build: site::Build,
    /// Arguments for Playwright, such as a file name or --grep
    #[arg(last = true)]
    playwright: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Stage {
    /// rustfmt, circles of imports, Clippy, ESLint, Prettier and tsc
    Lint,
    /// Cargo's tests and doctests
    Native,
    /// The golden tests as WebAssembly in Chromium
    Wasm,
    /// Build the site, hold it to the oldest browsers, and weigh its pages
    Site,
    /// Playwright's tests against the built site, in Chromium
    Browser,
    /// The WebDriver tests in WebKit
    Webkit,
    /// The golden tests and the WebDriver tests in Firefox
    Firefox,
}

impl Stage {
    fn needs_site(self) -> bool {
        !matches!(self, Self::Lint | Self::Native | Self::Wasm)
    }

    /// Why this system cannot run it. A browser that could be installed, and is not, is a failure.
    fn obstacle(self) -> Option<String> {
        let (browser, name) = match self {
            Self::Webkit => (WEBKIT_DRIVER, "WebKitWebDriver"),
            Self::Firefox => (FIREFOX, "Firefox"),
            _ => return None,
        };
        (!browser.is_present() && !debian::can_install())
            .then(|| format!("{name} is not on PATH or in {}", browser.setting))
    }
}

/// What became of each stage that did not fail.
#[derive(Default)]
struct Report {
    passed: Vec<String>,
    skipped: Vec<String>,
}

impl Report {
    fn lines(&self) -> Vec<String> {
        [("Passed", &self.passed), ("Skipped", &self.skipped)]
            .into_iter()
            .filter(|(_, stages)| !stages.is_empty())
            .map(|(outcome, stages)| format!("{outcome}: {}", stages.join(", ")))
            .collect()
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let is_chosen = |stage: &Stage| options.stages.is_empty() || options.stages.contains(stage);
    let mut is_site_built = false;
    let stages = Stage::value_variants().iter().copied().filter(is_chosen);
    let report = run_each(stages, Stage::obstacle, |stage| {
        if stage.needs_site() && !mem::replace(&mut is_site_built, true) {
            build_site(options)?;
        }
        match stage {
            Stage::Lint => lint(),
            Stage::Native => native(&options.reference),
            Stage::Wasm => browser::golden_tests(Browser::Chromium),
            Stage::Site => {
                browser::playwright("oldest-browsers")?.run().and_then(|()| weigh_site(options))
            }
            Stage::Browser => play("browser", options),
            Stage::Webkit => play("webkit", options),
            Stage::Firefox => {
                browser::golden_tests(Browser::Firefox).and_then(|()| play("firefox", options))
            }
        }
    })?;
    report.lines().iter().for_each(announce);
    Ok(())
}

fn run_each(
    stages: impl IntoIterator<Item = Stage>,
    obstacle: impl Fn(Stage) -> Option<String>,
    mut run: impl FnMut(Stage) -> Result<()>,
) -> Result<Report> {
    let mut report = Report::default();
    for stage in stages {
        if let Some(reason) = obstacle(stage) {
            report.skipped.push(format!("{stage:?} ({reason})"));
            continue;
        }
        announce(format!("{stage:?} stage"));
        let start = Instant::now();
        run(stage).with_context(|| format!("{stage:?} stage"))?;
        report.passed.push(format!("{stage:?} {} s", start.elapsed().as_secs()));
    }
    Ok(report)
}

pub(crate) fn in_firefox(build: site::Build) -> Result<()> {
    let (stages, reference) = (vec![Stage::Firefox], Reference::default());
    run(&Options { stages, reference, build, playwright: Vec::new() })
}

fn lint() -> Result<()> {
    cargo("fmt --all --check").run()?;
    cargo("fmt --manifest-path benchmarks/Cargo.toml --check").run()?;
    imports::run(&[])?;

    let node = Node::get()?;
    node.command("prettier --check --log-level warn **/*.{js,ts}").run()?;
    node.command("eslint --max-warnings 0").run()?;
    node.command("tsc --project www/scripts").run()?;
    node.command("tsc --project www/scripts/service-worker").run()?;

    let wasm = Toolchain::get()?;
    for mut clippy in [
        cargo(&format!("clippy {NATIVE_PACKAGES} --all-targets")),
        wasm.cargo("clippy --package fairground-web --all-targets"),
        wasm.cargo("clippy --package games-core --test golden"),
    ] {
        clippy.args(["--", "--deny", "warnings"]).run()?;
    }
    Ok(())
}

fn native(reference: &Reference) -> Result<()> {
    // Each names the whole workspace, since other features would compile the engines again.
    cargo("test --workspace --lib --bin fairground --test * --quiet").run()?;
    cargo("test --workspace --doc --quiet").run()?;
    let Some((name, folder)) = reference.variable() else {
        announce("Leaving out the reference tests: no --reference was given");
        return Ok(());
    };
    cargo("test --workspace --test reference -- --ignored").env(name, folder).run()
}

fn build_site(options: &Options) -> Result<()> {
    // Even a quick build needs its service worker, for the offline tests.
    site::build(&site::Options {
        build: options.build.clone(),
        service_worker: true,
        site_url: None,
    })
}

fn weigh_site(options: &Options) -> Result<()> {
    if options.build.dev {
        announce("Leaving out the size gate: this is a --dev build");
        return Ok(());
    }
    browser::playwright("size")?.run()
}

fn play(project: &str, options: &Options) -> Result<()> {
    browser::playwright(project)?.args(&options.playwright).envs(options.reference.variable()).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_that_cannot_run_is_skipped_and_not_passed() {
        let obstacle = |stage| (stage == Stage::Webkit).then(|| "no driver".to_owned());
        let mut ran = Vec::new();
        let report = run_each([Stage::Webkit, Stage::Firefox], obstacle, |stage| {
            ran.push(stage);
            Ok(())
        });
        let lines = report.unwrap().lines();
        assert_eq!(ran, [Stage::Firefox]);
        assert!(lines[0].starts_with("Passed: Firefox") && !lines[0].contains("Webkit"));
        assert_eq!(lines[1..], ["Skipped: Webkit (no driver)"]);

        let alone = run_each([Stage::Webkit], obstacle, |_| Ok(())).unwrap();
        assert_eq!(alone.lines(), ["Skipped: Webkit (no driver)"]);
    }
}
