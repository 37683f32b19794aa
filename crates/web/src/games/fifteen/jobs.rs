//! What is done in the worker, and what comes back to the view.

use std::cell::RefCell;

use games_core::{
    Budget,
    fifteen::{Board, Fifteen, Plan, Solver, Stage, quick_solution},
};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::shell::{format, table, worker::Job};

pub(super) type Table = table::Table<Fifteen, Message>;

pub(crate) enum Message {
    /// A solution from the first position.
    Par(Plan),
    /// A solution from the present position.
    Hint(Plan),
    /// A hint in the row-by-row method.
    Lesson(Lesson),
    /// What the text in the dialog for a position holds.
    Reading(Reading),
}

const STEPS_A_SLICE: u64 = 200_000;

/// Replies with a quick plan at once, and with a shortest one when that is proved.
#[derive(Serialize, Deserialize)]
pub(super) struct Solve {
    pub(super) board: Board,
}

impl Job for Solve {
    const NAME: &'static str = "fifteen-solve";
    type Reply = Plan;

    fn run(self) -> impl Iterator<Item = Option<Plan>> {
        // Its tables take a while to build, so one solver serves every job.
        thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
        let mut search = SOLVER.with_borrow(|solver| solver.search(&self.board).ok());
        let proof = std::iter::from_fn(move || {
            let (running, mut budget) = (search.as_mut()?, Budget::new(STEPS_A_SLICE));
            let found = SOLVER.with_borrow_mut(|solver| solver.resume(running, &mut budget)).ok();
            search.take_if(|_| found.is_some());
            Some(found.map(Plan::shortest))
        });
        std::iter::once(quick_solution(&self.board).map(Plan::quick)).chain(proof)
    }
}

/// Replies with the next hint of the row-by-row method.
#[derive(Serialize, Deserialize)]
pub(super) struct Teach {
    pub(super) board: Board,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Lesson {
    pub(super) steps: [String; 3],
    /// The tiles that are being put in place.
    pub(super) pair: [u8; 2],
    pub(super) tile: u8,
    /// The key of the topic that practises it, or nothing.
    pub(super) topic: String,
}

impl Job for Teach {
    const NAME: &'static str = "fifteen-teach";
    type Reply = Lesson;

    fn run(self) -> impl Iterator<Item = Option<Lesson>> {
        std::iter::once_with(move || {
            let stage = Stage::next(&self.board)?;
            let steps = wording::lesson(&stage, &self.board.slide_of(stage.moves[0]).ok()?);
            Some(Lesson {
                steps,
                pair: stage.pair,
                tile: stage.moves[0],
                topic: stage.topic().into(),
            })
        })
    }
}

/// Finds a position in any text. The worker does this, so that the page need carry no reader.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Read {
    pub(super) text: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Reading {
    /// Whether the position can be solved, or why the text is none.
    pub(super) sentence: String,
    pub(super) board: Option<Board>,
}

impl Job for Read {
    const NAME: &'static str = "fifteen-read";
    type Reply = Reading;

    fn run(self) -> impl Iterator<Item = Option<Reading>> {
        std::iter::once(Some(match self.text.parse::<Board>() {
            Ok(board) if board.is_solved() => {
                Reading { sentence: wording::IN_ORDER.into(), board: None }
            }
            Ok(board) => {
                Reading { sentence: wording::solvability(&board).into(), board: Some(board) }
            }
            Err(cause) => Reading { sentence: format::sentence(cause), board: None },
        }))
    }
}
