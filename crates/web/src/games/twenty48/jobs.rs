//! What is done in the worker, and what comes back to the view. Replies are already worded, so
//! that the page need not read or write the advisor's figures.

use std::{cell::RefCell, iter};

use games_core::{
    Budget, Direction,
    twenty48::{Advisor, Board, Mistake, Review, Setup, Twenty48},
};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Twenty48, Message>;

pub(crate) enum Message {
    /// The advisor has filled its tables.
    Prepared,
    /// Something to point out in the present position.
    Show(Tip),
    /// Autoplay's next move is known.
    Chosen(Tip),
    /// It is time to make that move.
    Due(Direction),
    Reviewed(Vec<Finding>),
}

/// The best move in a position, and what to say of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tip {
    pub(super) best: Direction,
    pub(super) text: String,
}

/// A mistake, as the review lists it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Finding {
    /// How many moves came before it.
    pub(super) after: usize,
    pub(super) tip: Tip,
}

impl Finding {
    fn of(mistake: &Mistake) -> Self {
        let tip = Tip { best: mistake.better, text: wording::mistake(mistake) };
        Self { after: mistake.after, tip }
    }
}

// Its tables take a moment to fill, so one advisor serves every job.
thread_local!(static ADVISOR: RefCell<Advisor> = RefCell::default());

/// Ranks the moves, if there are any. Only the board is sent, so the advisor cannot know the
/// coming tile.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Advise {
    pub(super) board: Board,
}

impl Job for Advise {
    const NAME: &'static str = "2048-advise";
    type Reply = Tip;

    fn run(self) -> impl Iterator<Item = Option<Tip>> {
        let mut budget = Budget::new(Advisor::STEPS_A_MOVE);
        let advice = ADVISOR.with_borrow_mut(|advisor| advisor.advise(self.board, &mut budget));
        iter::once(
            advice.best().map(|best| Tip { best, text: wording::hint(best, &advice, self.board) }),
        )
    }
}

/// Replies with the moves that cost most.
#[derive(Serialize, Deserialize)]
pub(super) struct FindMistakes {
    pub(super) setup: Setup,
    pub(super) moves: Vec<Direction>,
}

impl Job for FindMistakes {
    const NAME: &'static str = "2048-review";
    type Reply = Vec<Finding>;

    fn run(self) -> impl Iterator<Item = Option<Vec<Finding>>> {
        let mut review = Review::new(&self.setup, &self.moves).ok();
        iter::from_fn(move || {
            let running = review.as_mut()?;
            let found = ADVISOR.with_borrow_mut(|advisor| {
                running.step(advisor).map(|mistakes| mistakes.iter().map(Finding::of).collect())
            });
            review.take_if(|_| found.is_some());
            Some(found)
        })
    }
}
