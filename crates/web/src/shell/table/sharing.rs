//! Links to a board, to a replay, and to a result, which is a race.

use games_core::{Game, Record, review, session::Place, store::Origin};

use super::{View, racing::FRIEND, view::TableOf};
use crate::shell::{address, dom, format, links, share};

pub(super) fn share_result<V: View>(view: &V, table: &TableOf<V>) {
    let Some(attempt) = table.attempt() else { return };
    let date = match table.origin() {
        Origin::Daily(date) => format!(", {}", format::date(date)),
        _ => String::new(),
    };
    let remark = match table.origin() {
        Origin::Review => " (a second chance)",
        _ if table.is_helped() => " (with help)",
        // The review puts it there.
        _ if table.stage().root().has_attribute("data-clean") => " ★ Clean",
        _ => "",
    };
    let words = format!("{}{date}{remark}\n{}", V::NAME, view.ending(table).to_share);
    share_json(words, table.race_page(FRIEND), &review::challenge(attempt));
}

pub(super) fn share_replay<V: View>(table: &TableOf<V>) {
    let attempt = table.attempt().unwrap_or_else(|| table.record().clone().into());
    share_json(String::new(), table.own_page(), &attempt.to_json());
}

/// A daily and a named puzzle have short addresses of their own.
pub(crate) fn share_board<V: View>(table: &TableOf<V>) {
    let Some(place) = Place::of_named_board(&table.origin()) else {
        let board = Record::<V::Game>::new(table.setup().clone());
        return share_json(String::new(), table.own_page(), &board.to_json());
    };
    dom::close_dialogs();
    share::offer("", &address::of(&address::path_of(V::Game::ID, &place)));
}

fn share_json(words: String, page: String, json: &str) {
    dom::close_dialogs();
    links::write_json(page, json, Box::new(move |path| share::offer(&words, &address::of(&path))));
}
