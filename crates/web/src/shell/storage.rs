//! The browser's `localStorage`, which may be blocked or full.

use std::cell::Cell;

use games_core::store::{Storage, StoreError};

use super::{dom, notice};

/// Other sites may share the origin.
const PREFIX: &str = "fairground:";

/// This site's keys. When storage is blocked it is empty and refuses writes.
pub struct Local {
    storage: Option<web_sys::Storage>,
}

pub fn local() -> Local {
    Local { storage: dom::window().local_storage().ok().flatten() }
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let written =
            self.storage.as_ref().and_then(|s| s.set_item(&format!("{PREFIX}{key}"), text).ok());
        written.ok_or(StoreError::Unavailable)
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.storage else { return Vec::new() };
        let all = js_sys::Object::keys(storage).sort();
        let ours = |key: String| Some(key.strip_prefix(PREFIX)?.to_owned());
        all.iter()
            .filter_map(|key| ours(key.as_string()?))
            .filter(|k| k.starts_with(prefix))
            .collect()
    }
}

thread_local!(static HAS_WARNED: Cell<bool> = const { Cell::new(false) });

/// Tells the player of a write that failed, the first time only: the game goes on regardless.
pub fn report_failure(error: &StoreError) {
    if !HAS_WARNED.replace(true) {
        notice::show_saving(&format!(
            "This page cannot save, because {error}. You can still play."
        ));
    }
}

/// Takes that warning back.
pub fn report_recovery() {
    HAS_WARNED.set(false);
    notice::show_saving("");
}

/// Asks the browser not to clear the site's data when it is short of room. Some browsers ask the
/// player in turn, so this waits until there is a result worth keeping.
pub fn ask_to_persist() {
    let navigator = dom::window().navigator();
    if dom::property(&dom::property(&navigator, "storage"), "persist").is_function() {
        let _ = navigator.storage().persist();
    }
}
