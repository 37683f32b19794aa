//! Hints and chances, from nothing but what the player can see.

use serde::{Deserialize, Serialize};

use super::{Logic, Reason, Solver, State, Step, diagram::Diagram, weigh};
use crate::{
    Budget, OutOfBudget,
    minefield::{Field, Square},
};

/// How many of a hard step's squares are tried in search of the shortest explanation.
const TARGETS: usize = 6;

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

    /// The simplest deduction that is news to the player, or `None` if they must guess.
    ///
    /// `flagged` is never believed. A mine is always proved afresh, and its flag only says that
    /// the player need not be told of it again.
    pub fn hint(
        &self,
        flagged: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        let (mut solver, mut step) = (self.solver(), Step::default());
        let is_news = |square: &usize| !flagged.contains(square);
        // Obvious mines wait, in case there is an obvious safe square that does not need them.
        let mut waiting: Vec<Step> = Vec::new();
        loop {
            let most = if waiting.is_empty() { Logic::Full } else { Logic::Simple };
            if !solver.find(most, &mut step, budget)? {
                return Ok(waiting.into_iter().next());
            }
            let mines = step.mines.clone();
            step.mines.retain(is_news);
            match step.reason {
                Reason::Satisfied => {
                    let beside = |&mine: &usize| self.field.distance(mine, step.numbers[0]) == 1;
                    let needed = waiting.into_iter().find(|step| step.mines.iter().any(beside));
                    return Ok(needed.or(Some(step)));
                }
                _ if !step.proves_something() => {}
                Reason::Filled => {
                    // The solver lists only its new finds, but the player has not seen the others.
                    step.mines = self.hidden_around(step.numbers[0]).filter(is_news).collect();
                    waiting.push(step.clone());
                }
                Reason::Arrangements => return Ok(Some(narrow(&solver, step, budget))),
                Reason::Overlap | Reason::Count(_) => return Ok(Some(step)),
            }
            mines.into_iter().for_each(|mine| solver.settle(mine, State::Mine));
        }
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

    fn hidden_around(&self, square: usize) -> impl Iterator<Item = usize> {
        self.field.around(square).filter(|&near| self.numbers.as_bytes().get(near) == Some(&b'.'))
    }

    fn solver(&self) -> Solver {
        let mut solver = Solver::new(self.field);
        for (square, symbol) in (0..self.field.squares()).zip(self.numbers.bytes()) {
            if let b'0'..=b'8' = symbol {
                solver.reveal(square, (symbol - b'0') as i8);
            }
        }
        solver
    }
}

/// Cuts a step that rests on the whole frontier down to a few numbers, none of them spare.
fn narrow(solver: &Solver, whole: Step, budget: &mut Budget) -> Step {
    let targets = if whole.safe.is_empty() { &whole.mines } else { &whole.safe };
    let explain = |&target: &usize| {
        let mut proof = |numbers: &[usize]| {
            let mut step = Step::default();
            step.restart(Reason::Arrangements, numbers);
            Diagram::build(solver, numbers, budget).ok()?.agree(&mut step);
            step.mines.retain(|mine| whole.mines.contains(mine));
            (step.safe.contains(&target) || step.mines.contains(&target)).then_some(step)
        };
        let mut nearest = whole.numbers.clone();
        nearest.sort_by_key(|&number| solver.field.distance(number, target));
        let mut step =
            (2..15).find_map(|power| proof(&nearest[..nearest.len().min(1 << power)]))?;
        for spare in (0..step.numbers.len()).rev() {
            let mut fewer = step.numbers.clone();
            fewer.remove(spare);
            step = proof(&fewer).unwrap_or(step);
        }
        Some(step)
    };
    let best = targets.iter().take(TARGETS).filter_map(explain).min_by_key(|s| s.numbers.len());
    best.unwrap_or(whole)
}
