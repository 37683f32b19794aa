//! The cards of the home page, which say where there is a game to continue.

use std::convert::Infallible;

use games_core::session::Place;

use super::catalogue::{self, Listed};
use crate::shell::{Detail, Hud, Widget, address, bindings, clock, storage};

bindings! {
    root ".cards > li";
    flags { CAN_CONTINUE = "continue", }
    parts { LINK = ".card", }
}

struct Card {
    game: Listed,
}

pub(super) fn mount() {
    catalogue::mount_for_each_game(ROOT, |game| Card { game });
}

impl Widget for Card {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let waiting = Place::to_continue(&storage::local(), &self.game.slug, clock::today());
        hud.flag(CAN_CONTINUE, waiting.is_some());
        let path = address::path_of(&self.game.slug, &waiting.unwrap_or(Place::Free));
        hud.attribute(LINK, "href", Some(&address::of(&path)));
    }
}
