//! What is done in the worker, and what comes back to the view. Replies are already worded, so
//! that the page need not read or write the advisor's figures.

use std::{cell::RefCell, iter};

use games_core::{
    Budget, Direction,
    twenty48::{Advisor, Board, Twenty48},
};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Twenty48, Message>;

pub(crate) enum Message {
    /// The advisor has filled its tables.
    Prepared,
    /// A hint for the present position.
    Show(Tip),
    /// Autoplay's next move is known.
    Chosen(Tip),
    /// It is time to make that move.
    Due(Direction),
}

/// The best move in a position, and what to say of it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tip {
    pub(super) best: Direction,
    /// The tiles that the reason is about, with a bit for each square.
    pub(super) tiles: u64,
    pub(super) steps: [String; 3],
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
        let (board, reason) = (self.board, advice.reason(self.board));
        iter::once(advice.best().map(|best| Tip {
            best,
            tiles: reason.map_or(0, |(rival, reason)| reason.tiles(board, best, rival)),
            steps: wording::hint(best, &advice, reason),
        }))
    }
}
