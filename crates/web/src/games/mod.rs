//! One folder for each game, all with the same files.
//!
//! | File | Holds |
//! | --- | --- |
//! | `mod.rs` | `start` for its page, `start_steppers` for its explainer, and its worker's `JOBS` |
//! | `bindings` | the names in its HTML |
//! | `view` | its [`View`](crate::shell::table::View), which hands each event to a file below |
//! | `options` | choosing a game: from the page's controls to its `Params`, and back |
//! | `input` | from taps and keys to what they mean |
//! | `draw` | the board, in pixels and in labelled cells |
//! | `wording` | what is said |
//! | `coach` | hints and reviews |
//! | `jobs` | what the worker does, and the `Message`s that come back to the view |
//! | `stepper`, `experiments` | the explainer's small cases, and its thousands of trials |
//!
//! One that outgrows a file becomes a folder of the same name.

pub mod blocks;
pub mod dice;
pub mod fifteen;
pub mod memory;
pub mod minefield;
pub mod sudoku;
pub mod twenty48;
pub mod words;

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::PathBuf};

    fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
    }

    #[test]
    fn every_games_folder_has_the_same_names() {
        let expected =
            "bindings coach draw experiments input jobs mod options stepper view wording";
        let games = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src/games");
        let folders: Vec<PathBuf> = entries(games).filter(|path| path.is_dir()).collect();
        assert!(!folders.is_empty());
        for folder in folders {
            let name = |path: PathBuf| path.file_stem().unwrap().to_string_lossy().into_owned();
            let names: BTreeSet<String> = entries(folder.clone()).map(name).collect();
            assert_eq!(Vec::from_iter(names).join(" "), expected, "{}", folder.display());
        }
    }
}
