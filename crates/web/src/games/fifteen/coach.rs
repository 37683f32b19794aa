//! Par, hints and the solution.

use games_core::{
    fifteen::{Board, Hints, Plan, Slide},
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
    hints: Hints,
    /// Only the first answer to a request is shown. Later ones wait for the next.
    is_awaited: bool,
}

impl Coach {
    /// A coach for the game that has just started.
    pub(super) fn start(table: &mut Table) -> Self {
        table.ask(Until::NextGame, &Solve { board: table.setup().board.clone() }, Message::Par);
        Self { par: Plan::of_win(table.record()), ..Self::default() }
    }

    pub(super) fn par(&self) -> Option<&Plan> {
        self.par.as_ref()
    }

    /// The slide to point at.
    pub(super) fn hinted(&self, board: &Board) -> Option<Slide> {
        board.slide_of(self.hints.shown()?.next_tile()?).ok()
    }

    pub(super) fn follow(&mut self, slide: &Slide) {
        self.hints.follow(&slide.tiles);
    }

    pub(super) fn forget_position(&mut self) {
        self.hints = Hints::default();
    }

    pub(super) fn put_hint_away(&mut self) {
        self.hints.hide();
    }

    /// A player may beat a par that is not proved.
    pub(super) fn learn_from_win(&mut self, table: &Table) {
        if let Some(plan) = Plan::of_win(table.record()) {
            self.receive_par(plan);
        }
    }

    pub(super) fn hint(&mut self, table: &mut Table) {
        let board = table.game().board().clone();
        if !board.parity().is_even() {
            return table.tell(wording::solvability(&board));
        }
        if !table.apply(Command::Help) {
            return;
        }
        if let Some(par) = self.par.as_ref().filter(|_| board == table.setup().board) {
            self.hints.offer(par.clone());
        }
        if self.hints.is_settled() || self.hints.shown().is_some() {
            return self.show_hint(table);
        }
        self.is_awaited = true;
        table.cancel(Until::NextMove);
        table.ask(Until::NextMove, &Solve { board }, Message::Hint);
    }

    pub(super) fn receive_par(&mut self, plan: Plan) {
        self.par.get_or_insert_with(|| plan.clone()).offer(plan);
    }

    pub(super) fn receive_hint(&mut self, plan: Plan, table: &mut Table) {
        self.hints.offer(plan);
        if std::mem::take(&mut self.is_awaited) {
            self.show_hint(table);
        }
    }

    pub(super) fn watch_solution(&self, table: &mut Table) {
        if let Some(par) = &self.par {
            table.watch(par.tiles().to_vec());
        }
    }

    fn show_hint(&mut self, table: &mut Table) {
        self.hints.show();
        if let (Some(plan), Some(slide)) = (self.hints.shown(), self.hinted(table.game().board())) {
            table.tell(wording::hint(&slide, plan));
        }
    }
}
