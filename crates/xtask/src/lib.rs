//! `cargo xtask`: builds, serves, tests and benchmarks the site, installing what that needs.

mod bench;
mod browser;
mod imports;
mod process;
mod reference;
mod serve;
mod site;
mod test;
mod tools;
mod words;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::process::Run;
use crate::tools::wasm::Toolchain;

/// Builds, serves, tests and benchmarks Fairground, installing what that needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it on this machine
    Serve {
        /// 0 picks a free one
        #[arg(long, default_value_t = 8080)]
        port: u16,
        #[command(flatten)]
        site: site::Options,
    },
    /// Build the site into dist/
    Dist(site::Options),
    /// Run Clippy on the web crate, for wasm
    Check,
    /// Check that no file imports one that imports it
    Imports {
        /// Folders of crates/; all of them if none is named
        #[arg(value_name = "CRATE")]
        crates: Vec<String>,
    },
    /// Run the lints and tests
    Test(test::Options),
    /// Run the benchmarks
    Bench(bench::Options),
    /// The same as `test firefox`
    Firefox(site::Build),
    /// Build the word lists of Five Letters
    Words,
}

/// Runs the task that the command line names.
pub fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve { port, site } => serve::run(&site, port),
        Task::Dist(site) => site::build(&site),
        Task::Check => Toolchain::get()?.cargo("clippy --package fairground-web").run(),
        Task::Imports { crates } => imports::run(&crates),
        Task::Test(options) => test::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Firefox(build) => test::in_firefox(build),
        Task::Words => words::run(),
    }
}

/// Every page's file name and HTML, without building what it runs.
pub fn rendered_pages() -> Result<Vec<(String, String)>> {
    site::rendered_pages()
}
