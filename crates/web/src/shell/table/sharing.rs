//! Links to a board and to a replay. A result is a race, which the review's bundle makes.

use games_core::{Game, Record, session::Place};

use super::{View, view::TableOf};
use crate::shell::{address, dialog, links, share};

pub(super) fn share_replay<V: View>(table: &TableOf<V>) {
    let attempt = table.attempt().unwrap_or_else(|| table.record().clone().into());
    share_json(table.own_page(), &attempt.to_json());
}

/// A daily and a named puzzle have short addresses of their own.
pub(crate) fn share_board<V: View>(table: &TableOf<V>) {
    let Some(place) = Place::of_named_board(&table.origin()) else {
        let board = Record::<V::Game>::new(table.setup().clone());
        return share_json(table.own_page(), &board.to_json());
    };
    dialog::close_all();
    share::offer("", &address::of(&address::path_of(V::Game::ID, &place)));
}

fn share_json(page: String, json: &str) {
    dialog::close_all();
    links::write_json(page, json, Box::new(|path| share::offer("", &address::of(&path))));
}
