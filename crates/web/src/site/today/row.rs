//! One game's line.

use games_core::{
    insight::{Daily, DailyState},
    store::Summary,
};

use crate::{
    shell::{Detail, Hud, Widget, bindings, clock, storage},
    site::{
        catalogue::{self, Listed},
        wording,
    },
};

bindings! {
    root "[data-daily]";
    actions { Pin = "pinned", }
    fields {
        STEP = "step",
        NOTES = "notes",
        SECOND_OUTCOME = "second-outcome",
    }
    flags { NEWCOMER = "newcomer", }
}

struct Row {
    game: Listed,
}

pub(super) fn mount() {
    catalogue::mount_for_each_game(ROOT, |game| Row { game });
}

impl Widget for Row {
    type Action = Action;

    /// The pin is a setting, and has been stored already.
    fn act(&mut self, Action::Pin: Action, _: &Detail) {
        storage::announce_change();
    }

    fn show(&self, hud: &mut Hud) {
        let (game, today) = (&self.game.slug, clock::today());
        let daily = Daily::of(&storage::local(), game, today);
        let (state, step) = wording::step(&daily);
        hud.attribute(ROOT, "data-state", Some(state));
        hud.text(STEP, step);
        hud.flag(NEWCOMER, !daily.has_won_before && daily.state == DailyState::New);
        let second = Summary::of(&storage::local(), game).second_dailies().won_on(today);
        hud.text(SECOND_OUTCOME, if second == Some(true) { ": won" } else { "" });
        let outcome = daily.result.map(|result| wording::outcome(game, &result));
        hud.text(NOTES, outcome.unwrap_or_else(|| wording::difficulty(game, today)));
    }
}
