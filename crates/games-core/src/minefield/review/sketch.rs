//! What a hint, or a moment of a review, marks on the board.

use serde::{Deserialize, Serialize};

use crate::minefield::{Reason, Step};

/// The squares that a deduction is about.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sketch {
    /// The numbers that it rests on.
    pub boxed: Vec<usize>,
    /// The second of two numbers that are compared.
    pub circled: Vec<usize>,
    /// The mines that it rests on.
    pub known: Vec<usize>,
    /// The squares that it proves safe.
    pub safe: Vec<usize>,
    /// The squares that it proves to be mines.
    pub mines: Vec<usize>,
    /// The squares that were dug in its place, unproved.
    pub risked: Vec<usize>,
}

impl From<Step> for Sketch {
    fn from(Step { reason, numbers: mut boxed, known, safe, mines }: Step) -> Self {
        let circled = if reason == Reason::Overlap { boxed.split_off(1) } else { Vec::new() };
        Self { boxed, circled, known, safe, mines, risked: Vec::new() }
    }
}

impl Sketch {
    /// All that it marks. What it proves comes last.
    pub fn squares(&self) -> Vec<usize> {
        [&self.risked[..], &self.known, &self.boxed, &self.circled, &self.mines, &self.safe]
            .concat()
    }
}
