//! Asking for the archive's bundle, which no page carries or waits for unless it must.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;

use super::dom;

// From `boot.js`.
#[wasm_bindgen(js_namespace = archive)]
extern "C" {
    /// Has a game that was just counted filed.
    #[wasm_bindgen(js_name = fileGame)]
    pub fn file_game();

    #[wasm_bindgen(js_name = recall)]
    fn begin_recall(game: &str, slot: &str) -> Promise;
}

/// Calls back once whatever the archive has for a slot is back in it, or has failed to come.
pub fn recall(game: &str, slot: &str, then: impl Fn() + 'static) {
    dom::when_settled(&begin_recall(game, slot), move |_| then());
}
