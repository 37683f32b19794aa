use std::fmt;

use anyhow::{Result, anyhow};
use games_core::{
    Budget,
    fifteen::{Board, Solver, quick_solution, read_all},
};
use serde::Serialize;

use crate::{
    input::{Input, Text},
    output::Output,
};

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Find a shortest solution for each board
    ///
    /// A board is 9, 16 or 25 numbers with 0 for the gap, on one line or in any pasted form. The
    /// goal is the tiles in order and the gap last. A 5x5 board gets a good solution, not proved
    /// shortest.
    Solve {
        #[command(flatten)]
        input: Input,
        /// Positions to search for one board before settling for an unproved solution
        #[arg(long, value_name = "N", default_value_t = 100_000_000_000)]
        steps: u64,
    },
}

impl Verb {
    pub(crate) fn run(self, output: &Output) -> Result<()> {
        let Self::Solve { input, steps } = self;
        let Text { name, content } = input.read()?;
        let boards = read_all(&content).map_err(|error| anyhow!("{name}, {error}"))?;
        let mut solver = Solver::default();
        output.print_each(boards, |board| Ok(Solution::find(board, &mut solver, steps)))
    }
}

#[derive(Serialize)]
struct Solution {
    board: Board,
    solvable: bool,
    shortest: bool,
    tiles: Option<Vec<u8>>,
}

impl Solution {
    fn find(board: Board, solver: &mut Solver, steps: u64) -> Self {
        let proved = solver.solve(&board, &mut Budget::new(steps)).ok();
        let shortest = proved.is_some();
        let tiles = proved.or_else(|| quick_solution(&board));
        Self { board, solvable: tiles.is_some(), shortest, tiles }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.tiles.as_deref() {
            None => write!(out, "no solution: its parity, {}, is odd", self.board.parity().sum()),
            Some([]) => write!(out, "already solved"),
            Some(tiles) => {
                let moves = if tiles.len() == 1 { "move" } else { "moves" };
                let claim = if self.shortest { "the shortest" } else { "not proved shortest" };
                write!(out, "{} {moves}, {claim}:", tiles.len())?;
                tiles.iter().try_for_each(|tile| write!(out, " {tile}"))
            }
        }
    }
}
