//! One game's line.

use std::convert::Infallible;

use super::daily::Daily;
use crate::{
    shell::{Detail, Hud, Widget, bindings, clock, format},
    site::catalogue::{self, Listed},
};

bindings! {
    root "[data-daily]";
    fields {
        STEP = "step",
        NOTES = "notes",
    }
}

struct Row {
    game: Listed,
}

pub(super) fn mount() {
    catalogue::mount_for_each_game(ROOT, |game| Row { game });
}

impl Widget for Row {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let daily = Daily::of(&self.game.slug, clock::today());
        let (state, step) = match daily {
            _ if daily.is_won() => ("won", "Won"),
            Daily { under_way: true, .. } => ("begun", "Continue"),
            Daily { result: Some(_), .. } => ("lost", "Played"),
            _ => ("new", "Play"),
        };
        hud.attribute(ROOT, "data-state", Some(state));
        hud.text(STEP, step);
        let streak =
            (daily.streak > 0).then(|| format!("{}-day streak", format::number(daily.streak)));
        let notes: Vec<String> = daily.outcome().into_iter().chain(streak).collect();
        if !notes.is_empty() {
            hud.text(NOTES, notes.join(" · "));
        }
    }
}
