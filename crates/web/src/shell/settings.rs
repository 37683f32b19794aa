//! Small choices that are remembered. A scope is a game's ID, or [`SITE`].

use std::cell::RefCell;

use games_core::store::{Storage, setting_key};

use super::{Control, bindings, dom, memo::Memo, storage};

pub const SITE: &str = "site";

// The site's own settings, which are in every game's options and under the results.
bindings! {
    root "main";
    controls {
        THEME = "theme",
        SOUND = "sound",
        VIBRATION = "vibration",
    }
}

thread_local! {
    /// Choices that storage refused, which still hold until the page is closed.
    static UNSAVED: RefCell<Memo<String>> = RefCell::default();
}

pub fn get(scope: &str, name: &str) -> Option<String> {
    let key = setting_key(scope, name);
    UNSAVED.with_borrow(|unsaved| unsaved.get(&key).cloned()).or_else(|| storage::local().get(&key))
}

pub fn is_on(scope: &str, control: Control) -> bool {
    get(scope, control.name()).is_some_and(|value| value == "on")
}

pub fn set(scope: &str, name: &str, value: &str) {
    let key = setting_key(scope, name);
    let written = storage::local().set(&key, value);
    UNSAVED.with_borrow_mut(|unsaved| match written {
        Ok(()) => unsaved.remove(&key),
        Err(_) => unsaved.insert(&key, value.into()),
    });
    if let Err(error) = written {
        storage::report_failure(&error);
    }
    apply_theme();
}

pub fn apply_theme() {
    dom::set_attribute(&dom::page(), "data-theme", get(SITE, THEME.name()).as_deref());
}
