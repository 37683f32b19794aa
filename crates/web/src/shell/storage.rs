//! The browser's `localStorage`, which may be blocked or full.

use std::cell::Cell;

use games_core::store::{Storage, StoreError};
use js_sys::{Function, Promise};
use wasm_bindgen::JsCast;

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
        // One string crosses into wasm much faster than hundreds do.
        let all = String::from(js_sys::Object::keys(storage).sort().join("\0"));
        let ours = all.split('\0').filter_map(|key| key.strip_prefix(PREFIX));
        ours.filter(|key| key.starts_with(prefix)).map(String::from).collect()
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

/// Whether the page is saying that it cannot save.
pub fn is_failing() -> bool {
    notice::is_showing_saving()
}

/// Tells this page's widgets that it has changed storage itself, which the browser does not.
pub fn announce_change() {
    dom::announce("storage");
}

/// Asks the browser not to clear the site's data. Some browsers ask the player in turn, so this
/// is for when there is something to lose.
pub fn request_persistence(on_answer: impl Fn(bool) + 'static) {
    ask_storage_manager("persist", on_answer);
}

/// Finds out whether the browser has agreed to that.
pub fn is_persistent(on_answer: impl Fn(bool) + 'static) {
    ask_storage_manager("persisted", on_answer);
}

/// A browser that cannot be asked has promised nothing.
fn ask_storage_manager(question: &str, on_answer: impl Fn(bool) + 'static) {
    let manager = dom::property(&dom::window().navigator(), "storage");
    let ask = dom::property(&manager, question).dyn_into::<Function>();
    let answer = ask.and_then(|ask| ask.call0(&manager)).unwrap_or_default();
    dom::when_settled(&Promise::resolve(&answer), move |answer| {
        on_answer(answer == Ok(true.into()))
    });
}
