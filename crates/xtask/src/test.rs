//! `cargo xtask test`: every check, cheapest first, stopping at the first that fails.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

use crate::browser::{self, Browser};
use crate::imports;
use crate::process::{Run, announce, cargo};
use crate::reference::Reference;
use crate::site;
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
    /// Build the site and weigh its pages
    Site,
    /// Playwright's tests against the built site
    Browser,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let is_chosen = |stage: &Stage| options.stages.is_empty() || options.stages.contains(stage);
    let mut times = Vec::new();
    for stage in Stage::value_variants().iter().copied().filter(is_chosen) {
        announce(format!("{stage:?} stage"));
        let start = Instant::now();
        let outcome = match stage {
            Stage::Lint => lint(),
            Stage::Native => native(&options.reference),
            Stage::Wasm => browser::golden_tests(Browser::Chromium),
            Stage::Site => build_site(options).and_then(|()| weigh_site(options)),
            Stage::Browser if is_chosen(&Stage::Site) => play(options),
            Stage::Browser => build_site(options).and_then(|()| play(options)),
        };
        outcome.with_context(|| format!("{stage:?} stage"))?;
        times.push(format!("{stage:?} {} s", start.elapsed().as_secs()));
    }
    announce(format!("Passed: {}", times.join(", ")));
    Ok(())
}

pub(crate) fn in_firefox(build: site::Build) -> Result<()> {
    browser::golden_tests(Browser::Firefox)?;
    site::build(&site::Options { build, ..Default::default() })?;
    browser::open_pages_in_firefox()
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
    cargo(&format!("test {NATIVE_PACKAGES} --quiet")).run()?;
    cargo("test --package fairground-web --lib --quiet").run()?;
    let Some((name, folder)) = reference.variable() else {
        announce("Leaving out the reference tests: no --reference was given");
        return Ok(());
    };
    cargo(&format!("test {NATIVE_PACKAGES} --test reference -- --ignored")).env(name, folder).run()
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

fn play(options: &Options) -> Result<()> {
    browser::playwright("browser")?
        .args(&options.playwright)
        .envs(options.reference.variable())
        .run()
}
