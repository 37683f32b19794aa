//! Par, hints, the review's moments and the solution.

use games_core::{
    fifteen::{Hints, Plan, Slide},
    session::Command,
};

use super::{
    bindings::BY_ROWS,
    draw::Marks,
    jobs::{Lesson, Message, Solve, Table, Teach},
    wording,
};
use crate::shell::{
    archive,
    table::{HintStep, Until},
};

#[derive(Default)]
pub(super) struct Coach {
    /// The best solution known from the first position.
    par: Option<Plan>,
    hints: Hints,
    /// Only the first answer to a request is shown. Later ones wait for the next.
    is_awaited: bool,
    marks: Marks,
    pub(super) topic: String,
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

    /// As much as has been given away.
    pub(super) fn marks(&self, table: &Table) -> Marks {
        let better = self.marks.better.filter(|_| table.hint_step() == HintStep::Move);
        let is_named = table.hint_step() > HintStep::Nudge || table.controls().is_on(BY_ROWS);
        Marks { better, aims: if is_named { self.marks.aims } else { [0; 2] }, ..self.marks }
    }

    pub(super) fn show_moment(&mut self, better: u8, table: &Table) {
        self.marks =
            Marks { better: Some(better), played: table.next_move().copied(), aims: [0; 2] };
    }

    pub(super) fn follow(&mut self, slide: &Slide) {
        self.hints.follow(&slide.tiles);
        (self.marks, self.topic) = Default::default();
    }

    pub(super) fn forget_position(&mut self) {
        (self.hints, self.marks, self.topic) = Default::default();
    }

    pub(super) fn put_hint_away(&mut self) {
        self.hints.hide();
        (self.marks, self.topic) = Default::default();
    }

    /// A player may beat a par that is not proved.
    pub(super) fn learn_from_win(&mut self, table: &Table) {
        if let Some(plan) = Plan::of_win(table.record()) {
            self.offer_par(plan);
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
        if table.controls().is_on(BY_ROWS) {
            return table.ask(Until::NextMove, &Teach { board }, Message::Lesson);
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

    /// A par that is proved is kept with the result.
    pub(super) fn receive_par(&mut self, plan: Plan, table: &mut Table) {
        if plan.is_shortest() {
            table.apply(Command::Examined(table.setup().clone(), plan.tiles().len() as u32));
            if table.standing().won {
                archive::file_game();
            }
        }
        self.offer_par(plan);
    }

    fn offer_par(&mut self, plan: Plan) {
        self.par.get_or_insert_with(|| plan.clone()).offer(plan);
    }

    pub(super) fn receive_hint(&mut self, plan: Plan, table: &mut Table) {
        self.hints.offer(plan);
        if std::mem::take(&mut self.is_awaited) {
            self.show_hint(table);
        }
    }

    pub(super) fn receive_lesson(
        &mut self,
        Lesson { steps, pair, tile, topic }: Lesson,
        table: &mut Table,
    ) {
        self.marks = Marks { better: Some(tile), played: None, aims: pair };
        self.topic = topic;
        table.give_hint(steps);
    }

    pub(super) fn watch_solution(&self, table: &mut Table) {
        if let Some(par) = &self.par {
            table.watch(par.tiles().to_vec());
        }
    }

    fn show_hint(&mut self, table: &mut Table) {
        self.hints.show();
        let Some(plan) = self.hints.shown() else { return };
        let (better, aims) = (plan.next_tile(), [plan.first_home().unwrap_or_default().0; 2]);
        if let Some(slide) = better.and_then(|tile| table.game().board().slide_of(tile).ok()) {
            self.marks = Marks { better, played: None, aims };
            table.give_hint(wording::hint(&slide, plan));
        }
    }
}
