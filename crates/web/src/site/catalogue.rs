//! The games that a page lists, and the widgets that show what is stored of each.

use games_core::{Game, dice::DiceLab, insight::Day, session::Place, store::Slot};
use web_sys::{Element, Event};

use super::midnight;
use crate::shell::{Host, Part, Widget, address, clock, dom, storage};

/// A game, as the element around a part of the page names it.
pub(crate) struct Listed {
    pub(crate) slug: String,
    pub(crate) name: String,
}

impl Listed {
    fn around(element: &Element) -> Option<Self> {
        let named = element.closest("[data-name]").ok()??;
        Some(Self {
            slug: named.get_attribute("data-game")?,
            name: named.get_attribute("data-name")?,
        })
    }

    /// Every game that the page names.
    pub(crate) fn on_page() -> Vec<Self> {
        dom::find_all(&dom::page(), "[data-name]").iter().filter_map(Self::around).collect()
    }

    /// The game of each such part, in the page's order.
    pub(crate) fn all(part: Part) -> Vec<Self> {
        dom::find_all(&dom::page(), &part.selector()).iter().filter_map(Self::around).collect()
    }
}

/// How the dailies of these games stand.
pub(crate) fn day_of(games: &[Listed]) -> Day {
    Day::of(&storage::local(), games.iter().map(|game| game.slug.as_str()), clock::today())
}

/// The path that leads back to a game in progress.
pub(crate) fn path_to_continue(game: &str, place: &Place) -> String {
    match place {
        // Its own page may open a puzzle of the labs instead.
        Place::Free if game == DiceLab::ID => {
            address::path_of(game, &Place::Saved(Slot::FREE.into()))
        }
        _ => address::path_of(game, place),
    }
}

/// The name of one of these games.
pub(crate) fn name_of<'a>(games: &'a [Listed], slug: &str) -> &'a str {
    games.iter().find(|game| game.slug == slug).map_or("", |game| &game.name)
}

/// Mounts a widget on each such part, and gives it its game.
pub(crate) fn mount_for_each_game<W: Widget>(part: Part, create: fn(Listed) -> W) {
    for root in dom::find_all(&dom::page(), &part.selector()) {
        if let Some(game) = Listed::around(&root) {
            keep_current(&Host::mount_on(root, |_| create(game)));
        }
    }
}

/// Mounts a widget on the first such part, if there is one.
pub(crate) fn mount_current<W: Widget>(part: Part, create: impl FnOnce(Host<W>) -> W) {
    if let Some(host) = Host::mount(part, create) {
        keep_current(&host);
    }
}

/// A game may have been played in another tab, or the day may have turned.
pub(crate) fn keep_current<W: Widget>(host: &Host<W>) {
    for event in ["storage", "pageshow", "visibilitychange"] {
        host.on(&dom::window(), event, |host, _: &Event| host.show());
    }
    let host = host.clone();
    midnight::on_new_day(move || host.show());
}
