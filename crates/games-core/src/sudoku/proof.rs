use serde::{Deserialize, Serialize};

use super::{
    Cells, Grade, Grid, Layout, Removal, Setup, Solutions,
    solve::{grade_as_numbers, grade_up_to_master},
};
use crate::{
    Budget, OutOfBudget,
    session::{Seal, Verdict},
};

/// What the solvers made of some clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    /// They have one solution, of this grade. Nothing past Master is tried, so that the proof is quick.
    One(#[serde(with = "grade_as_numbers")] Grade),
    /// They have these two solutions, and perhaps more.
    Several(Grid, Grid),
    /// These of them cannot all be right.
    Clash(Grid),
    /// The search gave up.
    OutOfSteps,
}

impl Evidence {
    pub(super) fn of(
        layout: &Layout,
        puzzle: &Grid,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        Ok(match layout.solutions(puzzle, budget)? {
            Solutions::None => Self::Clash(layout.clash(puzzle, budget)),
            Solutions::One(_) => Self::One(grade_up_to_master(layout, puzzle, budget)?),
            Solutions::Several(one, other) => Self::Several(one, other),
        })
    }

    /// The clues that clash, or the cells in which two solutions differ.
    pub fn faulty_cells(&self) -> Cells {
        match self {
            Self::Several(one, other) => one.differences(other),
            Self::Clash(clues) => clues.filled(),
            Self::One(_) | Self::OutOfSteps => Cells::default(),
        }
    }

    /// What it proves of the setup that it was found in, even one that cannot be played.
    pub fn proof(&self, setup: &Setup) -> Proof {
        let (clues, faulty) = (setup.givens.filled().len(), self.faulty_cells().len());
        let cages = setup.cages.len();
        match (*self, setup.removal) {
            (Self::One(grade), Removal::Counted) => Proof::One { clues, cages, grade },
            (Self::One(grade), Removal::Unchecked) => Proof::OneByLuck { clues, grade },
            (Self::Several(..), _) => Proof::Several { clues, differing: faulty },
            (Self::Clash(_), _) => Proof::NoSolution { clashing: faulty },
            (Self::OutOfSteps, _) => Proof::Unproved,
        }
    }
}

/// Whether the puzzle has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The solver has not answered yet.
    Counting,
    /// It has.
    One {
        /// How many clues there are.
        clues: usize,
        /// How many cages.
        cages: usize,
        /// How hard it is.
        grade: Grade,
    },
    /// It has, though nothing was counted when it was made.
    OneByLuck {
        /// How many clues there are.
        clues: usize,
        /// How hard it is.
        grade: Grade,
    },
    /// It has more.
    Several {
        /// How many clues there are.
        clues: usize,
        /// In how many cells two solutions differ.
        differing: usize,
    },
    /// It has none.
    NoSolution {
        /// How many clues cannot all be right.
        clashing: usize,
    },
    /// The solver ran out of steps.
    Unproved,
}

impl Proof {
    /// Whether there is a solution to reach, and a blank left to fill.
    pub fn is_playable(&self) -> bool {
        match *self {
            Self::One { clues, .. } | Self::OneByLuck { clues, .. } => clues < 81,
            Self::Several { .. } => true,
            Self::Counting | Self::NoSolution { .. } | Self::Unproved => false,
        }
    }
}

impl Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::One { .. } => Seal::Kept,
            Self::Counting => Seal::Pending,
            Self::OneByLuck { .. }
            | Self::Several { .. }
            | Self::NoSolution { .. }
            | Self::Unproved => Seal::Broken,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Random, json,
        sudoku::{Level, layout::CLASSIC, solutions},
    };

    #[test]
    fn evidence_survives_json_and_says_what_can_be_played() {
        let budget = &mut Budget::new(10_000_000);
        let dealt = |level| Setup::deal(level, Removal::Counted, &mut Random::new(1), budget);
        let mut puzzles =
            Vec::from(Level::ALL.map(dealt).map(|setup| (setup.unwrap().givens, true)));
        let Ok(Solutions::One(full)) = solutions(&puzzles[0].0, budget) else { panic!("unfair") };
        let clashing = Grid::EMPTY.with(0, 5).and_then(|grid| grid.with(1, 5)).unwrap();
        puzzles.extend([(Grid::EMPTY, true), (full, false), (clashing, false)]);
        for (puzzle, is_playable) in puzzles {
            let evidence = Evidence::of(&CLASSIC, &puzzle, budget).unwrap();
            assert_eq!(json::from_str::<Evidence>(&json::to_string(&evidence)).unwrap(), evidence);
            assert_eq!(evidence.proof(&puzzle.into()).is_playable(), is_playable, "{puzzle}");
        }
    }
}
