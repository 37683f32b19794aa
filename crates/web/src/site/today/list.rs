//! Keeps the pinned games at the top.

use web_sys::{Element, Event};

use crate::{
    shell::{bindings, dom, guard},
    site::catalogue::{self, Listed},
};

bindings! {
    root ".dailies";
    parts { ITEMS = ".dailies > li", }
}

pub(super) fn mount() {
    let Some(list) = dom::find(&dom::page(), &ROOT.selector()) else { return };
    let games = Listed::all(ITEMS);
    sort(&list, &games);
    dom::listen(&dom::window(), "storage", move |_: &Event| sort(&list, &games));
}

/// The elements themselves move, so that Tab and a screen reader follow the same order as the eye.
fn sort(list: &Element, games: &[Listed]) {
    let item = |game: &str| dom::find(list, &format!("li[data-game='{game}']"));
    let wanted: Vec<Element> =
        catalogue::day_of(games).dailies.iter().filter_map(|daily| item(&daily.game)).collect();
    if wanted != dom::find_all(list, &ITEMS.selector()) {
        let focused = dom::find(list, ":focus");
        wanted.iter().for_each(|item| _ = list.append_child(item));
        focused.iter().for_each(dom::focus);
        guard::renew(list);
    }
}
