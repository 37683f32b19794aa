//! The `--reference` option: a folder of known answers, kept outside the repository.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

#[derive(Args, Default)]
pub(crate) struct Reference {
    /// The folder of reference cases; without it, whatever needs them is left out
    #[arg(long = "reference", value_name = "DIR", value_parser = existing_folder)]
    folder: Option<PathBuf>,
}

impl Reference {
    /// The environment variable by which tests and benchmarks find the folder, if one was given.
    pub(crate) fn variable(&self) -> Option<(&str, &PathBuf)> {
        Some(("FAIRGROUND_REFERENCE", self.folder.as_ref()?))
    }
}

fn existing_folder(path: &str) -> Result<PathBuf> {
    let folder = fs::canonicalize(path)?;
    ensure!(folder.is_dir(), "it is not a folder");
    Ok(folder)
}
