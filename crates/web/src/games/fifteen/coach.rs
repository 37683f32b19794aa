//! Par, hints and the solution.

use games_core::{
    fifteen::{Board, Plan, Slide},
    session::Command,
};

use super::{
    jobs::{Message, Solve, Table},
    wording,
};
use crate::shell::table::Until;

#[derive(Default)]
pub(super) struct Coach {
    /// The best solution known from the first position.
    par: Option<Plan>,
    /// The best solution known from the present position.
    plan: Option<Plan>,
    is_showing_hint: bool,
}

impl Coach {
    /// A coach for the game that has just started.
    pub(super) fn start(table: &mut Table) -> Self {
        table.ask(Until::NextGame, &Solve { board: table.setup().board.clone() }, Message::Par);
        Self::default()
    }

    pub(super) fn par(&self) -> Option<&Plan> {
        self.par.as_ref()
    }

    /// The slide to point at.
    pub(super) fn hinted(&self, board: &Board) -> Option<Slide> {
        board.slide_of(self.plan.as_ref().filter(|_| self.is_showing_hint)?.next_tile()?).ok()
    }

    pub(super) fn follow(&mut self, slide: &Slide) {
        self.is_showing_hint = false;
        if let Some(plan) = &mut self.plan {
            plan.follow(&slide.tiles);
        }
    }

    pub(super) fn forget_position(&mut self) {
        (self.plan, self.is_showing_hint) = (None, false);
    }

    pub(super) fn hint(&mut self, table: &mut Table) {
        let board = table.game().board().clone();
        if !board.parity().is_even() {
            return table.tell(wording::solvability(&board));
        }
        if !table.apply(Command::Help) {
            return;
        }
        if self.plan.as_ref().is_some_and(Plan::is_shortest) {
            return self.show_hint(table);
        }
        table.cancel(Until::NextMove);
        table.ask(Until::NextMove, &Solve { board }, Message::Hint);
    }

    pub(super) fn receive_par(&mut self, plan: Plan) {
        keep_better(&mut self.par, plan);
    }

    pub(super) fn receive_hint(&mut self, plan: Plan, table: &mut Table) {
        keep_better(&mut self.plan, plan);
        self.show_hint(table);
    }

    pub(super) fn watch_solution(&self, table: &mut Table) {
        if let Some(par) = &self.par {
            table.watch(par.tiles().to_vec());
        }
    }

    fn show_hint(&mut self, table: &mut Table) {
        self.is_showing_hint = true;
        if let (Some(plan), Some(slide)) = (&self.plan, self.hinted(table.game().board())) {
            table.tell(wording::hint(&slide, plan));
        }
    }
}

fn keep_better(plan: &mut Option<Plan>, offer: Plan) {
    plan.get_or_insert_with(|| offer.clone()).offer(offer);
}
