//! Hints, which can make their own move, and the review's moments.

use games_core::{
    session::Command,
    sudoku::{Move, Note},
};

use super::{
    bindings::CAN_APPLY,
    jobs::{Advise, Lesson, Message, Table},
    wording,
};
use crate::shell::{
    Hud,
    table::{HintStep, Until},
};

#[derive(Default)]
pub(super) struct Coach {
    notes: Vec<Note>,
    remedy: Vec<Move>,
    topic: String,
}

impl Coach {
    pub(super) fn of_lesson(
        Lesson { steps, notes, remedy, topic }: Lesson,
        table: &mut Table,
    ) -> Self {
        if remedy.is_empty() {
            table.tell(&steps[0]);
        } else {
            table.give_hint(steps);
        }
        Self { notes, remedy, topic }
    }

    pub(super) fn of_moment(notes: Vec<Note>) -> Self {
        Self { notes, ..Self::default() }
    }

    /// Asks for a hint or, if one has been told to its end, makes its move.
    pub(super) fn hint(&self, table: &mut Table) {
        if self.remedy.is_empty() {
            return ask(table);
        }
        let made = self.remedy.iter().map(|step| {
            if table.play(step.clone()) { wording::made(step, table.game()) } else { String::new() }
        });
        let made = made.collect::<Vec<_>>().join(" ");
        if table.is_playing() {
            table.tell(made);
        }
    }

    pub(super) fn is_showing(&self) -> bool {
        !self.notes.is_empty()
    }

    /// As much as has been given away.
    pub(super) fn notes(&self, table: &Table) -> &[Note] {
        let step_of = |note: &Note| match note {
            Note::Shade(_) => HintStep::Nudge,
            Note::Answer(_) => HintStep::Move,
            _ => HintStep::Reason,
        };
        &self.notes[..self.notes.partition_point(|note| step_of(note) <= table.hint_step())]
    }

    pub(super) fn show(&self, hud: &mut Hud, table: &Table) {
        table.show_topic(hud, &self.topic);
        hud.flag(CAN_APPLY, !self.remedy.is_empty() && table.hint_step() == HintStep::Move);
    }
}

fn ask(table: &mut Table) {
    if table.apply(Command::Help) {
        let job = Advise { givens: table.setup().givens, moves: table.record().moves.clone() };
        table.cancel(Until::NextMove);
        table.ask(Until::NextMove, &job, Message::Lesson);
    }
}
