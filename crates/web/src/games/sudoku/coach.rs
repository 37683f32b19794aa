//! Hints, which can make their own move or walk a chain; the check; and the review's moments.

use games_core::{
    session::Command,
    sudoku::{Move, Note},
};

use super::{
    bindings::{CAN_APPLY, CAN_WALK, HAS_EARLIER_LINK, HAS_LATER_LINK, ROOT},
    jobs::{Advise, Lesson, Message, Table},
    wording,
};
use crate::shell::{
    Hud,
    table::{HintStep, Until},
};

/// After this long, the page says that it is still looking.
const PATIENCE_MS: u32 = 400;

#[derive(Default)]
pub(super) struct Coach {
    notes: Vec<Note>,
    remedy: Vec<Move>,
    topic: String,
    /// For a chain, what to say and draw at each link, and last at its conclusion.
    links: Vec<(String, Vec<Note>)>,
    /// Which of those is on show.
    link: Option<usize>,
}

impl Coach {
    pub(super) fn of_lesson(
        Lesson(steps, notes, remedy, topic, mut links): Lesson,
        table: &mut Table,
    ) -> Self {
        table.cancel(Until::NextMove);
        // Every link is drawn over the same marks, so they are sent only once.
        for (_, drawing) in &mut links {
            drawing.extend(notes.iter().filter(|note| matches!(note, Note::Mark(_))));
        }
        if remedy.is_empty() {
            table.tell(&steps[0]);
        } else {
            table.give_hint(steps);
        }
        Self { notes, remedy, topic, links, link: None }
    }

    pub(super) fn of_moment(notes: Vec<Note>) -> Self {
        Self { notes, ..Self::default() }
    }

    /// Asks for a hint or, if one has been told to its end, makes its move.
    pub(super) fn hint(&mut self, table: &mut Table) {
        if self.remedy.is_empty() {
            return ask(false, table);
        }
        if self.is_part_way() {
            return self.show_link(self.links.len() - 1, table);
        }
        let mut made = String::new();
        for step in &self.remedy {
            if table.play(step.clone()) {
                made = made + &wording::made(step, table.game()) + " ";
            }
        }
        if table.is_playing() {
            table.tell(made);
        }
    }

    /// Asks which of the player's digits are wrong.
    pub(super) fn check(&mut self, table: &mut Table) {
        if table.is_playing() && !table.is_at_drill() {
            *self = Self::default();
            ask(true, table);
        }
    }

    /// Goes on along the chain, or back.
    pub(super) fn walk(&mut self, step: isize, table: &mut Table) {
        self.show_link(self.link.map_or(0, |link| link.saturating_add_signed(step)), table);
    }

    fn show_link(&mut self, link: usize, table: &mut Table) {
        if let Some((text, _)) = self.links.get(link) {
            table.tell(text);
            self.link = Some(link);
        }
    }

    fn is_part_way(&self) -> bool {
        self.link.is_some_and(|link| link + 1 < self.links.len())
    }

    pub(super) fn is_showing(&self) -> bool {
        !self.notes.is_empty()
    }

    /// As much as has been given away.
    pub(super) fn notes(&self, table: &Table) -> &[Note] {
        if let Some(link) = self.link {
            return &self.links[link].1;
        }
        let step_of = |note: &Note| match note {
            Note::Shade(_) => HintStep::Nudge,
            Note::Answer(_) => HintStep::Move,
            _ => HintStep::Reason,
        };
        &self.notes[..self.notes.partition_point(|note| step_of(note) <= table.hint_step())]
    }

    pub(super) fn show(&self, hud: &mut Hud, table: &Table) {
        let (step, is_part_way) = (table.hint_step(), self.is_part_way());
        table.show_topic(hud, if self.link.is_some() { "" } else { &self.topic });
        hud.flag(CAN_APPLY, !self.remedy.is_empty() && step == HintStep::Move && !is_part_way);
        let can_walk = !self.links.is_empty() && step == HintStep::Reason;
        hud.flag(CAN_WALK, can_walk);
        let showing = if can_walk || self.link.is_some() { "chain" } else { "hint" };
        hud.attribute(ROOT, "data-hint", (!self.remedy.is_empty()).then_some(showing));
        hud.flag(HAS_EARLIER_LINK, self.link.is_some());
        hud.flag(HAS_LATER_LINK, is_part_way);
    }
}

fn ask(only_checks: bool, table: &mut Table) {
    if table.apply(Command::Help) {
        let job = Advise { record: table.record().to_json(), only_checks };
        table.cancel(Until::NextMove);
        table.ask(Until::NextMove, &job, Message::Lesson);
        table.after(Until::NextMove, PATIENCE_MS, Message::StillLooking);
    }
}
