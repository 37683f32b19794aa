//! A hint comes in steps, so that a player takes no more help than is needed.

use games_core::session::Playable;

use super::{
    Table,
    bindings::{HAS_TOPIC, TOPIC_LINK},
};
use crate::shell::{Hud, address};

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    /// Where to look.
    Nudge,
    /// What is there to be seen.
    Reason,
    /// What to do.
    Move,
}

impl<G: Playable + 'static, Message: 'static> Table<G, Message> {
    /// Tells the nudge. Hint and More then tell the reason and the move, without asking the view.
    pub fn give_hint(&mut self, [nudge, reason, answer]: [String; 3]) {
        self.tell(nudge);
        self.hint_steps = vec![answer, reason];
    }

    /// How much of its hint a board may draw. A moment of a review is drawn whole.
    pub fn hint_step(&self) -> HintStep {
        match self.hint_steps.len() {
            0 => HintStep::Move,
            1 => HintStep::Reason,
            _ => HintStep::Nudge,
        }
    }

    /// Ends a hint with a link to the topic that it names. `topic` is its key, or nothing.
    pub fn show_topic(&self, hud: &mut Hud, topic: &str) {
        let is_due = !topic.is_empty() && self.hint_steps.is_empty();
        hud.flag(HAS_TOPIC, is_due);
        hud.attribute(
            TOPIC_LINK,
            "href",
            is_due.then(|| address::of_topic(G::ID, topic)).as_deref(),
        );
    }

    /// False if there was no next step.
    pub(super) fn tell_next_step(&mut self) -> bool {
        let mut steps = std::mem::take(&mut self.hint_steps);
        let was_told = steps.pop().map(|step| self.tell(step)).is_some();
        self.hint_steps = steps;
        was_told
    }
}
