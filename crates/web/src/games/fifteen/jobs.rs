//! What is done in the worker, and what comes back to the view.

use std::cell::RefCell;

use games_core::{
    Budget,
    fifteen::{Board, Fifteen, Plan, Solver, quick_solution},
};
use serde::{Deserialize, Serialize};

use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Fifteen, Message>;

pub(crate) enum Message {
    /// A solution from the first position.
    Par(Plan),
    /// A solution from the present position.
    Hint(Plan),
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
