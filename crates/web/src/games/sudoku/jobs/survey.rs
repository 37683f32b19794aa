//! The techniques that a puzzle takes, for the evidence.

use games_core::sudoku::Setup;
use serde::{Deserialize, Serialize};

use super::budget;
use crate::{games::sudoku::wording, shell::worker::Job};

/// Replies with lines of text, or with none unless the puzzle has one solution.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Survey {
    pub(crate) setup: Setup,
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
        let (layout, givens) = (self.setup.layout().ok()?, &self.setup.givens);
        let grade = layout.grade(givens, &mut budget()).ok()??;
        let uses = layout.techniques(givens, &mut budget()).ok()?;
        Some(wording::techniques(&uses, grade))
    }
}
