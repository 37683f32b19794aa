//! The page's address, and the addresses of other pages under whatever path the site is served.

use games_core::session::Place;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::Url;

use super::dom;

/// The path of the page of topics, and of a game's drills from its own page.
pub const PRACTICE: &str = "practice/";

fn here() -> Url {
    Url::new(&current()).unwrap_throw()
}

fn below(folder: &str, path: &str) -> String {
    let folder = dom::page().get_attribute(folder).unwrap_or_default();
    Url::new_with_base(&format!("{folder}{path}"), &current()).unwrap_throw().href()
}

/// The full address of a page, given its path from the site's root.
pub fn of(path: &str) -> String {
    below("data-root", path)
}

/// The path of a game's place, from the site's root.
pub fn path_of(game: &str, place: &Place) -> String {
    match place {
        Place::Daily(date) => format!("{game}/daily/?date={date}"),
        Place::SecondDaily(date) => format!("{game}/second-daily/?date={date}"),
        Place::Puzzle(name) => format!("{game}/?puzzle={name}"),
        Place::Saved(slot) => format!("{game}/?save={slot}"),
        Place::Free | Place::Replay | Place::Demo | Place::Drill => format!("{game}/"),
    }
}

/// The full address of a topic's lesson and drills.
pub fn of_topic(game: &str, key: &str) -> String {
    of(&format!("{game}/{PRACTICE}?topic={key}"))
}

/// The full address of this page.
pub fn current() -> String {
    dom::window().location().href().unwrap_or_default()
}

/// The full address of one of this release's scripts.
pub fn of_script(name: &str) -> String {
    below("data-app", name)
}

pub fn query(name: &str) -> Option<String> {
    here().search_params().get(name)
}

/// The text after `#`.
pub fn fragment() -> String {
    here().hash().trim_start_matches('#').into()
}

/// Changes one part of the query without adding to the browser's history.
pub fn set_query(name: &str, value: Option<&str>) {
    let url = here();
    match value {
        Some(value) => url.search_params().set(name, value),
        None => url.search_params().delete(name),
    }
    replace(&url.href());
}

/// Shows another address without loading it. It must be in the same folder.
pub fn replace(address: &str) {
    let history = dom::window().history().unwrap_throw();
    let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
}

/// Goes to a page, given its path from the site's root.
pub fn go(path: &str) {
    let _ = dom::window().location().assign(&of(path));
}

/// The same, but Back passes over this page.
pub fn go_instead(path: &str) {
    let _ = dom::window().location().replace(&of(path));
}

/// Leaves a note that survives a reload of this tab, and is no part of the address.
pub fn set_memo(memo: &str) {
    let _ = dom::window().history().unwrap_throw().replace_state(&memo.into(), "");
}

pub fn memo() -> Option<String> {
    dom::window().history().ok()?.state().ok()?.as_string()
}
