//! Remarks on guesses, and hints.

use games_core::{
    session::Command,
    words::{Mark, Row},
};

use super::{
    bindings::EXPLAINS_REPEAT,
    jobs::{Hint, Message, Prepare, Table},
    wording,
};
use crate::shell::{
    Hud, notice,
    sound::{self, Cue},
    table::Until,
};

/// It knows one position. Each gets a new coach.
#[derive(Default)]
pub(super) struct Coach {
    topic: Topic,
}

/// What the message is about.
#[derive(Clone, Copy, Default, PartialEq)]
enum Topic {
    Refusal,
    RepeatedLetter,
    #[default]
    Other,
}

impl Coach {
    /// Sets the worker going on what is likely to be wanted next.
    pub(super) fn start(table: &mut Table) -> Self {
        if table.is_playing() && !table.game().rows().is_empty() {
            table.ask(Until::NextMove, &Prepare, |()| Message::Prepared);
        }
        Self::default()
    }

    /// Sounds and reads out a new row, and explains a letter that is both coloured and grey.
    pub(super) fn announce_row(&mut self, row: Row, table: &mut Table) {
        let greens = row.marks().into_iter().filter(|&mark| mark == Mark::InPlace).count();
        sound::play(if greens == 0 { Cue::Move } else { Cue::Good(greens as u32) });
        let mut spoken = wording::row(row);
        if let Some(reason) = wording::surplus(row) {
            spoken = format!("{spoken} {reason}");
            self.tell_about(Topic::RepeatedLetter, &reason, table);
        }
        notice::say(&spoken);
    }

    pub(super) fn refuse(&mut self, cause: &str, table: &mut Table) {
        sound::play(Cue::Refused);
        self.tell_about(Topic::Refusal, cause, table);
    }

    /// The draft has changed, so a refusal of it is out of date.
    pub(super) fn announce_edit(&mut self, spoken: &str, table: &mut Table) {
        sound::play(Cue::Tick);
        if self.topic == Topic::Refusal {
            self.tell("", table);
        }
        notice::say(spoken);
    }

    pub(super) fn tell(&mut self, message: &str, table: &mut Table) {
        self.tell_about(Topic::Other, message, table);
    }

    fn tell_about(&mut self, topic: Topic, message: &str, table: &mut Table) {
        self.topic = topic;
        table.tell(message);
    }

    pub(super) fn hint(table: &mut Table) {
        if table.is_playing() && table.apply(Command::Help) {
            table.cancel(Until::NextMove);
            let job = Hint { setup: table.setup().clone(), moves: table.record().moves.clone() };
            table.ask(Until::NextMove, &job, Message::Hint);
        }
    }

    pub(super) fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Prepared => {}
            Message::Hint(None) => self.tell(wording::NO_HINT, table),
            Message::Hint(Some(steps)) => {
                self.topic = Topic::Other;
                table.give_hint(steps);
            }
        }
    }

    pub(super) fn show(&self, hud: &mut Hud) {
        hud.flag(EXPLAINS_REPEAT, self.topic == Topic::RepeatedLetter);
    }
}
