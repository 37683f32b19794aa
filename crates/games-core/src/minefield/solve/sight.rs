//! What the player can see, and the chances that follow from it alone.

use serde::{Deserialize, Serialize};

use super::{Logic, Solver, State, Step, diagram::Diagram, weigh};
use crate::{
    Budget, OutOfBudget,
    minefield::{Field, Square},
};

/// The numbers on show. It holds no layout and no flags, so no answer can rest on either.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sight {
    field: Field,
    /// A digit for each open square, and `.` for any other.
    numbers: String,
}

/// The share of all the layouts that fit a [`Sight`] in which a square is a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(u16);

impl Chance {
    /// Proved safe, or already open.
    pub const SAFE: Self = Self(0);
    /// Proved to be a mine.
    pub const MINE: Self = Self(10_000);

    /// In hundredths of a percent. Only a certainty is 0 or 10,000.
    pub fn per_ten_thousand(self) -> u16 {
        self.0
    }

    fn of([safe, mine]: weigh::Tally) -> Self {
        let mut all = safe;
        all += mine;
        match (safe.is_zero(), mine.is_zero()) {
            (_, true) => Self::SAFE,
            (true, _) => Self::MINE,
            _ => Self(((mine.share_of(all) * 10_000.0 + 0.5) as u16).clamp(1, 9_999)),
        }
    }
}

impl Sight {
    pub(in crate::minefield) fn of(field: Field, squares: &[Square]) -> Self {
        let symbol = |square: &Square| match square {
            Square::Open(number) => char::from(b'0' + number),
            _ => '.',
        };
        Self { field, numbers: squares.iter().map(symbol).collect() }
    }

    /// Each square's exact chance of being a mine, if every layout that fits is equally likely.
    pub fn chances(&self, budget: &mut Budget) -> Result<Vec<Chance>, OutOfBudget> {
        let (mut solver, mut step) = (self.solver(), Step::default());
        let mut chances = vec![Chance::SAFE; self.field.squares()];
        // The easy deductions cut the frontier into short pieces.
        while solver.find(Logic::Pairs, &mut step, budget)? {
            step.safe.iter().for_each(|&square| solver.settle(square, State::Safe));
            for &square in &step.mines {
                solver.settle(square, State::Mine);
                chances[square] = Chance::MINE;
            }
        }
        let diagram = Diagram::build(&solver, &solver.frontier(), budget)?;
        for (square, tally) in weigh::tallies(&solver, &diagram, budget)? {
            chances[square] = Chance::of(tally);
        }
        Ok(chances)
    }

    pub(in crate::minefield) fn solver(&self) -> Solver {
        let mut solver = Solver::new(self.field);
        for (square, symbol) in (0..self.field.squares()).zip(self.numbers.bytes()) {
            if let b'0'..=b'8' = symbol {
                solver.reveal(square, (symbol - b'0') as i8);
            }
        }
        solver
    }
}
