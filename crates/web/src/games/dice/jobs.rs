//! What is done in the worker, and what comes back to the view.

use games_core::{
    Budget, History, Record,
    dice::{
        self, Attack, Branch, DiceLab, Haste, Order, OrderSearch, Puzzle, Report, Review, Setup,
    },
};
use serde::{Deserialize, Serialize};

use super::wording::{self, Hint};
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<DiceLab, Message>;

pub(crate) enum Message {
    /// A hint for the present position.
    Advice(Hint),
    /// It is time for the next step of the showcase.
    Beat,
}

/// A job of one slice. The budget keeps even the worst map to a fraction of a second.
fn in_one_go<T>(work: impl FnOnce(&mut Budget) -> T) -> impl Iterator<Item = Option<T>> {
    std::iter::once_with(|| Some(work(&mut Budget::new(dice::STEPS))))
}

/// A game so far.
#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    setup: Setup,
    moves: Vec<Attack>,
}

impl Line {
    pub(super) fn of(history: &History<DiceLab>) -> Self {
        let Record { setup, moves } = history.record().clone();
        Self { setup, moves }
    }

    fn replay(self) -> Option<History<DiceLab>> {
        History::replay(Record { setup: self.setup, moves: self.moves }).ok()
    }
}

/// Replies with a hint that is already in words, so that the page need not carry them.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Advise {
    pub(super) line: Line,
}

impl Job for Advise {
    const NAME: &'static str = "dice-advise";
    type Reply = Hint;

    fn run(self) -> impl Iterator<Item = Option<Self::Reply>> {
        in_one_go(|budget| {
            let Some(history) = self.line.replay() else { return Hint::default() };
            let advice = dice::advise(&history, budget);
            wording::hint(
                &advice,
                &dice::branches(history.game(), budget).unwrap_or_default(),
                &history,
            )
        })
    }
}

/// Replies with each attack that can be made next, and what lies beyond it.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct LookAhead {
    pub(super) line: Line,
}

impl Job for LookAhead {
    const NAME: &'static str = "dice-look-ahead";
    type Reply = Vec<Branch>;

    fn run(self) -> impl Iterator<Item = Option<Self::Reply>> {
        in_one_go(|budget| {
            let Some(history) = self.line.replay() else { return Vec::new() };
            dice::branches(history.game(), budget).unwrap_or_default()
        })
    }
}

/// Replies with a puzzle for later, unless none was found.
#[derive(Serialize, Deserialize)]
pub(crate) struct Prepare {
    pub(crate) order: Order,
    pub(crate) seed: u64,
}

impl Job for Prepare {
    const NAME: &'static str = "dice-prepare";
    type Reply = Puzzle;

    fn run(self) -> impl Iterator<Item = Option<Puzzle>> {
        OrderSearch::new(self.order, Haste::Ahead, self.seed, Order::STEPS)
    }
}

/// Replies with a puzzle's figures.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Solve {
    pub(crate) puzzle: Puzzle,
}

impl Job for Solve {
    const NAME: &'static str = "dice-solve";
    type Reply = Report;

    fn run(self) -> impl Iterator<Item = Option<Report>> {
        in_one_go(move |budget| dice::solve(&self.puzzle, budget))
    }
}

/// Replies with all that the editor shows of a puzzle.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ReviewPuzzle {
    pub(crate) puzzle: Puzzle,
}

impl Job for ReviewPuzzle {
    const NAME: &'static str = "dice-review";
    type Reply = Review;

    fn run(self) -> impl Iterator<Item = Option<Review>> {
        in_one_go(move |budget| dice::review(&self.puzzle, budget))
    }
}
