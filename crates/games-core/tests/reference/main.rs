//! Cases whose answers were not produced by this project. One module a game.
//!
//! The files are kept outside the repository, so these tests show as ignored unless they are run
//! by `cargo xtask test --reference DIR`.
#![cfg(not(target_arch = "wasm32"))]

mod blocks;
mod dice;
mod fifteen;
mod minefield;
mod sudoku;
mod words;

use std::{env, fs, path::PathBuf};

/// The lines of a file in the reference folder, without blank ones. There is at least one.
fn cases(file: &str) -> Vec<String> {
    let path = folder().join(file);
    let bytes = fs::read(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()));
    let text = games_core::text::decode(&bytes);
    let cases: Vec<_> = text.lines().filter(|l| !l.trim().is_empty()).map(String::from).collect();
    assert!(!cases.is_empty(), "{} has no cases", path.display());
    cases
}

/// The name and text of each file in `refused-pastes` whose name starts so. There is at least one.
fn awkward_pastes(start: &str) -> Vec<(String, String)> {
    let files = fs::read_dir(folder().join("refused-pastes")).unwrap().map(Result::unwrap);
    let read = |file: fs::DirEntry| {
        let text = games_core::text::decode(&fs::read(file.path()).unwrap());
        (file.file_name().into_string().unwrap(), text)
    };
    let pastes: Vec<_> = files.map(read).filter(|(name, _)| name.starts_with(start)).collect();
    assert!(!pastes.is_empty(), "no paste's name starts with {start}");
    pastes
}

fn folder() -> PathBuf {
    env::var_os("FAIRGROUND_REFERENCE").expect("FAIRGROUND_REFERENCE is not set").into()
}
