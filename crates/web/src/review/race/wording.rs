use std::cmp::Ordering;

use games_core::review::{Finish, Rival};

use crate::{shell::format, site::wording::score};

/// Everything that the words depend on.
pub(super) struct Sides<'a> {
    pub(super) game: &'a str,
    pub(super) rival: &'a Rival,
    pub(super) is_rival_clean: bool,
    /// Whether the rival is one of the player's own games.
    pub(super) is_own: bool,
}

impl Sides<'_> {
    pub(super) fn rival_name(&self) -> &'static str {
        if self.is_own { "Before" } else { "Friend" }
    }

    fn outcome(&self, finish: &Finish) -> String {
        let unscored = if finish.won { "a win" } else { "a loss" };
        let text =
            finish.score.map_or(unscored.into(), |it| score(self.game, &self.rival.mode, it));
        if finish.helped { format!("{text} with help") } else { text }
    }

    fn theirs(&self) -> String {
        self.outcome(&self.rival.finish) + if self.is_rival_clean { ", clean" } else { "" }
    }

    pub(super) fn target(&self) -> String {
        let Some(yours) = &self.rival.against else {
            return format!("To beat: {}.", self.theirs());
        };
        let verdict = match self.rival.finish.compare(yours) {
            Ordering::Greater => "They beat",
            Ordering::Equal => "They matched",
            Ordering::Less => "They did not beat",
        };
        format!(
            "{verdict} your {}: {}.",
            self.outcome(yours).trim_start_matches("a "),
            self.theirs()
        )
    }

    pub(super) fn verdict(&self, own: &Finish) -> String {
        let verdict = match own.compare(&self.rival.finish) {
            Ordering::Greater => "You win",
            Ordering::Equal => "A draw",
            Ordering::Less if self.is_own => "Not this time",
            Ordering::Less => "They win",
        };
        format!("{verdict}: {} against {}.", self.outcome(own), self.theirs())
    }

    pub(super) fn caveat(&self) -> &'static str {
        if self.rival.rests_on_times() && !self.is_own { "Times can’t be verified." } else { "" }
    }

    pub(super) fn reply(&self, own: &Finish) -> String {
        let verdict = match own.compare(&self.rival.finish) {
            Ordering::Greater => "I win",
            Ordering::Equal => "A draw",
            Ordering::Less => "You win",
        };
        let (mine, yours) = (self.outcome(own), self.outcome(&self.rival.finish));
        format!("\n{verdict}: {mine} for me, {yours} for you.")
    }

    pub(super) fn headway(&self, headway: u32) -> String {
        format!("{} {}", format::number(headway), self.rival.unit)
    }
}
