//! The techniques that a puzzle takes, for the evidence.

use games_core::sudoku::{self, Grid};
use serde::{Deserialize, Serialize};

use super::budget;
use crate::{games::sudoku::wording, shell::worker::Job};

/// Replies with lines of text, or with none unless the puzzle has one solution.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Survey {
    pub(crate) givens: Grid,
}

impl Job for Survey {
    const NAME: &'static str = "sudoku-survey";
    type Reply = Vec<String>;

    fn run(self) -> impl Iterator<Item = Option<Vec<String>>> {
        std::iter::once_with(move || Some(self.lines().unwrap_or_default()))
    }
}

impl Survey {
    fn lines(&self) -> Option<Vec<String>> {
        let grade = sudoku::grade(&self.givens, &mut budget()).ok()??;
        let uses = sudoku::techniques(&self.givens, &mut budget()).ok()?;
        Some(wording::techniques(&uses, grade))
    }
}
