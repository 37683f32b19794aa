//! The digging of one puzzle, for the explainer's stepper.

use games_core::{
    Random,
    sudoku::{self, Dig, Grid, Removal, Solutions},
};
use serde::{Deserialize, Serialize};

use super::budget;
use crate::shell::worker::Job;

/// Digs the puzzle of a seed, and replies with all that happened.
#[derive(Serialize, Deserialize)]
pub(crate) struct Trace {
    pub(crate) seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Frame {
    pub(crate) puzzle: Grid,
    /// The clues that have just gone, or come back.
    pub(crate) cells: Vec<usize>,
    /// Two solutions, if it now has several.
    pub(crate) rivals: Option<[Grid; 2]>,
}

impl Frame {
    /// The two digits of a cell on which the solutions differ.
    pub(crate) fn either(&self, cell: usize) -> Option<[u8; 2]> {
        self.rivals.map(|grids| grids.map(|grid| grid[cell])).filter(|[one, other]| one != other)
    }
}

impl Job for Trace {
    const NAME: &'static str = "sudoku-trace";
    type Reply = Vec<Frame>;

    fn run(self) -> impl Iterator<Item = Option<Vec<Frame>>> {
        let mut dig = Dig::new(Removal::Counted, &mut Random::new(self.seed));
        let budget = &mut budget();
        let mut frames = vec![Frame { puzzle: *dig.puzzle(), cells: Vec::new(), rivals: None }];
        while let Ok(Some(trial)) = dig.step(budget) {
            let (puzzle, cells) = (*dig.puzzle(), trial.cells);
            if let Some(fewer) = cells.iter().try_fold(puzzle, |grid, &cell| grid.with(cell, 0))
                && let Ok(Solutions::Several(one, other)) = sudoku::solutions(&fewer, budget)
            {
                let rivals = Some([one, other]);
                frames.push(Frame { puzzle: fewer, cells: cells.into(), rivals });
            }
            frames.push(Frame { puzzle, cells: cells.into(), rivals: None });
        }
        std::iter::once(Some(frames))
    }
}
