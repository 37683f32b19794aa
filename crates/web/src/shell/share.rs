//! Handing text to someone else.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::ShareData;

use super::{bindings, dom, notice};

bindings! {
    root "#copy";
    dialogs { COPY = "copy", }
    parts { TEXT = "#copy textarea", }
}

/// Offers words and a link through the system's share sheet, or failing that the clipboard, or
/// failing that a box to copy them from.
pub fn offer(words: &str, link: &str) {
    let text = if words.is_empty() { link.into() } else { format!("{words}\n{link}") };
    let Some(sheet) = open_sheet(words, link) else { return copy(text) };
    dom::when_settled(&sheet, move |outcome| {
        let dismissed = |error: &JsValue| dom::property(error, "name") == "AbortError";
        if outcome.is_err_and(|error| !dismissed(&error)) {
            copy(text.clone());
        }
    });
}

fn open_sheet(words: &str, link: &str) -> Option<Promise> {
    let navigator = dom::window().navigator();
    let data = ShareData::new();
    data.set_text(words);
    data.set_url(link);
    dom::property(&navigator, "share").is_function().then(|| navigator.share_with_data(&data))
}

fn copy(text: String) {
    let clipboard = dom::window().navigator().clipboard();
    if clipboard.is_undefined() {
        return show_for_copying(&text);
    }
    dom::when_settled(&clipboard.write_text(&text), move |outcome| match outcome {
        Ok(_) => notice::flash("Copied. Paste it wherever you like."),
        Err(_) => show_for_copying(&text),
    });
}

fn show_for_copying(text: &str) {
    if let Some(field) = dom::find(&dom::page(), &TEXT.selector()) {
        dom::set_property(&field, "value", text);
        COPY.open();
    }
}
