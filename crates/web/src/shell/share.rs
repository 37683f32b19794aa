//! Handing text to someone else.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{dom, notice};

// From `share.js`, which `boot.js` fetches when it is first needed.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = offerToShare)]
    fn begin_offer(words: &str, link: &str) -> Promise;
}

/// Offers words and a link in the best way that the browser has.
pub fn offer(words: &str, link: &str) {
    dom::when_settled(&begin_offer(words, link), |was_copied| {
        if was_copied.is_ok_and(|answer| answer.is_truthy()) {
            notice::flash("Copied. Paste it wherever you like.");
        }
    });
}
