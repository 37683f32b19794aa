//! A hint in three steps: where to look, the technique drawn on the grid, and the move.

use games_core::session::Command;

use super::{
    bindings::{CAN_APPLY, CAN_EXPLAIN},
    jobs::{Advise, Lesson, Message, Note, Table},
    wording,
};
use crate::shell::{Hud, table::Until};

#[derive(Default)]
pub(super) struct Coach {
    lesson: Option<Lesson>,
    /// Whether it has reached its second step.
    is_explained: bool,
}

impl Coach {
    /// Takes the first of the three steps.
    pub(super) fn start(lesson: Lesson, table: &mut Table) -> Self {
        table.tell(&lesson.pointer);
        Self { lesson: Some(lesson), is_explained: false }
    }

    /// Takes the next.
    pub(super) fn advance(&mut self, table: &mut Table) {
        match &self.lesson {
            Some(Lesson { remedy, .. }) if self.is_explained => {
                let made = remedy.iter().map(|step| {
                    if table.play(step.clone()) {
                        wording::made(step, table.game())
                    } else {
                        String::new()
                    }
                });
                let made = made.collect::<Vec<_>>().join(" ");
                if table.is_playing() {
                    table.tell(made);
                }
            }
            Some(Lesson { remedy, reason, .. }) if !remedy.is_empty() => {
                self.is_explained = true;
                table.tell(reason);
            }
            _ => ask(table),
        }
    }

    pub(super) fn is_showing(&self) -> bool {
        self.lesson.is_some()
    }

    /// What to draw on the grid at this step.
    pub(super) fn notes(&self) -> &[Note] {
        match &self.lesson {
            Some(lesson) if self.is_explained => &lesson.reason_notes,
            Some(lesson) => &lesson.pointer_notes,
            None => &[],
        }
    }

    pub(super) fn show(&self, hud: &mut Hud) {
        let has_remedy = self.lesson.as_ref().is_some_and(|lesson| !lesson.remedy.is_empty());
        hud.flag(CAN_EXPLAIN, has_remedy && !self.is_explained);
        hud.flag(CAN_APPLY, has_remedy && self.is_explained);
    }
}

fn ask(table: &mut Table) {
    if table.apply(Command::Help) {
        let job = Advise { givens: table.setup().givens, moves: table.record().moves.clone() };
        table.cancel(Until::NextMove);
        table.ask(Until::NextMove, &job, Message::Lesson);
    }
}
