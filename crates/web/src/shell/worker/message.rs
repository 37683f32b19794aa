//! What passes between a page and its worker.
//!
//! | To the worker | Meaning | To the page | Meaning |
//! | --- | --- | --- | --- |
//! | `[id, name, json]` | run this | `[id, json]` | a reply |
//! | `[id]` | cancel it | `[id]` | it has finished |
//! | | | `[0]`, `[0, cause]` | alive, dying |

use games_core::json;
use serde::de::DeserializeOwned;

/// The id of messages that are about the worker itself.
pub(super) const WORKER_ID: u32 = 0;

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> T {
    json::from_str(text).unwrap_or_else(|_| panic!("a page and its worker come from one build"))
}

/// The id of a message, and the texts after it.
pub(super) fn unpack(event: &web_sys::MessageEvent) -> (u32, Vec<String>) {
    let parts = js_sys::Array::from(&event.data());
    let id = parts.get(0).as_f64().unwrap_or_default() as u32;
    (id, parts.iter().filter_map(|part| part.as_string()).collect())
}

pub(super) fn pack(id: u32, texts: &[&str]) -> js_sys::Array {
    let texts = texts.iter().map(|&text| wasm_bindgen::JsValue::from(text));
    std::iter::once(id.into()).chain(texts).collect()
}
