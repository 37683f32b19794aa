//! Lay the mines, run the solver, and lay them again if it sticks.
//!
//! That picks evenly among the fair boards, so it is used for as long as it is practical. On a
//! large or crowded board hardly any layout passes, and the generator turns to [`repair`].

use serde::{Deserialize, Serialize};

use super::{
    Error, Field, Laying, Logic, Minefield, Setup, Verdict, broken, repair,
    solve::{Solver, may_be_simple},
};
use crate::{Budget, Date, Game, Random};

/// Steps of laying again where that is likely to work: some 50,000 layouts of the large board,
/// of which about one in a thousand passes the simple rules.
const PATIENT_STEPS: u64 = 12_000_000;
/// The same, where it would take luck.
const HOPEFUL_STEPS: u64 = 100_000;
/// With a fair but easier board in hand, the search for a harder one ends here.
const FUSSY_STEPS: u64 = 20_000_000;
/// Repairs that have not settled after this many passes seldom do.
const PASSES: u32 = 200;

/// A board, and what the generator achieved with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dealt {
    /// The board.
    pub setup: Setup,
    /// What the solver makes of it. It falls short of what was asked if the budget ran out.
    pub verdict: Verdict,
    /// How many layouts were tried.
    pub attempts: u32,
    /// Whether mines were moved after they were laid.
    pub repaired: bool,
    #[serde(default)]
    pub(super) proved: [u32; 3],
}

/// A search for a board, which can be run a little at a time.
pub struct Generator {
    field: Field,
    first: usize,
    laying: Laying,
    random: Random,
    budget: Budget,
    solver: Solver,
    /// The squares that may hold a mine.
    room: Vec<usize>,
    /// One for each square, and a last for the solver's "off the board".
    mines: Vec<bool>,
    attempts: u32,
    /// How many passes of repair the present layout has had, or 0 if a new one is due.
    passes: u32,
    /// The hardest fair board so far, in case none needs the logic that was asked for.
    easier: Option<(Logic, Dealt)>,
}

impl Generator {
    /// Enough for any board up to a quarter mines, and gone in a few seconds on a hopeless one.
    pub const BUDGET: Budget = Budget::new(100_000_000);

    /// A search for a board that starts from `first`.
    pub fn new(
        field: Field,
        first: usize,
        laying: Laying,
        random: Random,
        budget: Budget,
    ) -> Result<Self, Error> {
        field.check_room(first)?;
        let room = match laying {
            Laying::Blind => broken::anywhere(field),
            _ => away_from(field, first),
        };
        let (solver, mines) = (Solver::new(field), vec![false; field.squares() + 1]);
        let (attempts, passes, easier) = (0, 0, None);
        Ok(Self {
            field,
            first,
            laying,
            random,
            budget,
            solver,
            room,
            mines,
            attempts,
            passes,
            easier,
        })
    }

    /// A daily takes more logic as the week goes on.
    pub(crate) fn daily_logic(date: Date) -> Logic {
        match date.weekday() {
            0 | 1 => Logic::Simple,
            2..=4 => Logic::Pairs,
            _ => Logic::Full,
        }
    }

    /// The search for the board of the day.
    pub fn daily(date: Date) -> Self {
        let logic = Self::daily_logic(date);
        let (field, mut random) = (Field::MEDIUM, date.random(Minefield::ID));
        let first = random.index(field.squares());
        Self::new(field, first, Laying::Fair(logic), random, Self::BUDGET)
            .expect("the medium board has room for its mines")
    }

    /// Searches to the end.
    pub fn finish(mut self) -> Dealt {
        loop {
            if let Some(dealt) = self.advance() {
                return dealt;
            }
        }
    }

    /// Runs the solver over one layout, and returns the board if the search is over.
    pub fn advance(&mut self) -> Option<Dealt> {
        let Laying::Fair(logic) = self.laying else {
            self.lay();
            return Some(self.graded());
        };
        let cleared = if self.budget.spent() < self.patience() {
            self.lay_and_check(logic)
        } else {
            self.repair_and_check(logic)
        };
        if let Some(needed) = cleared {
            let dealt = self.dealt(Verdict::Needs(needed));
            if needed == logic {
                return Some(dealt);
            }
            if self.easier.as_ref().is_none_or(|(best, _)| needed > *best) {
                self.easier = Some((needed, dealt));
            }
            self.passes = 0;
        }
        let content = self.easier.is_some() && self.budget.spent() > FUSSY_STEPS;
        (content || self.budget.left() == 0).then(|| match self.easier.take() {
            Some((_, dealt)) => Dealt { attempts: self.attempts, ..dealt },
            None => self.graded(),
        })
    }

    fn patience(&self) -> u64 {
        let (squares, mines) = (self.field.squares(), self.field.mines());
        let likely = squares <= 1_000 && mines * 100 <= squares * 21;
        if likely { PATIENT_STEPS } else { HOPEFUL_STEPS }
    }

    fn lay_and_check(&mut self, logic: Logic) -> Option<Logic> {
        self.lay();
        let laid = &self.room[..self.field.mines()];
        if logic == Logic::Simple && !may_be_simple(self.field, laid, self.first) {
            return None;
        }
        self.solver.begin(&self.mines, self.first);
        self.solver.clear(&self.mines, logic, &mut self.budget).ok()?
    }

    /// Only a pass that moved no mine counts, since only that is a proof from the start.
    fn repair_and_check(&mut self, logic: Logic) -> Option<Logic> {
        if self.passes.is_multiple_of(PASSES) {
            self.lay();
            self.passes = 0;
        }
        self.passes += 1;
        let Self { solver, mines, room, random, budget, .. } = self;
        solver.begin(mines, self.first);
        let cleared = solver.clear(mines, logic, budget).ok().flatten();
        while cleared.is_none()
            && budget.spend(self.field.squares() as u64 / 8).is_ok()
            && repair::unstick(solver, mines, room, random)
            && !matches!(solver.clear(mines, logic, budget), Ok(Some(_)))
        {}
        cleared
    }

    /// The first steps of a Fisher-Yates shuffle pick the squares.
    fn lay(&mut self) {
        self.attempts += 1;
        let _ = self.budget.spend(20 + 2 * self.field.mines() as u64);
        self.mines.fill(false);
        for laid in 0..self.field.mines() {
            let pick = laid + self.random.index(self.room.len() - laid);
            self.room.swap(laid, pick);
            self.mines[self.room[laid]] = true;
        }
    }

    /// The present layout, whatever it is worth.
    fn graded(&mut self) -> Dealt {
        let verdict = self.solver.grade(&self.mines, self.first, &mut Budget::new(FUSSY_STEPS));
        self.dealt(verdict)
    }

    fn dealt(&self, verdict: Verdict) -> Dealt {
        let setup = Setup::of_mines(self.field, self.laying, self.first, &self.mines);
        let (attempts, proved) = (self.attempts, self.solver.proved);
        Dealt { setup, verdict, attempts, repaired: self.passes > 1, proved }
    }
}

fn away_from(field: Field, first: usize) -> Vec<usize> {
    (0..field.squares()).filter(|&square| field.distance(square, first) > 1).collect()
}
