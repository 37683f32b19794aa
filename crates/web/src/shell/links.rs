//! Records to and from addresses.
//!
//! The browser's own zlib and base64 do the packing, which saves a page 14 KB. They answer a moment
//! later, not at once.

use games_core::{
    Game, Record,
    link::{self, LinkError},
};
use js_sys::Promise;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use super::{dom, notice};

// From `zlib.js`, which `boot.js` fetches when it is first needed.
#[wasm_bindgen(js_namespace = links)]
extern "C" {
    fn pack(text: &str) -> Promise;
    fn unpack(base64: &str, most_bytes: usize) -> Promise;
}

/// Calls back with the path of a page, from the site's root, and the record after its `#`.
pub fn write<G: Game>(page: &str, record: &Record<G>, then: impl Fn(String) + 'static) {
    write_json(page.into(), &record.to_json(), Box::new(then));
}

/// The same, for a record that is JSON already.
pub fn write_json(page: String, json: &str, then: Box<dyn Fn(String)>) {
    let start = format!("{page}#{}", link::prefix(json));
    dom::when_settled(&pack(json), move |body| match body.ok().and_then(|body| body.as_string()) {
        Some(body) => then(start.clone() + &body),
        None => notice::show("The link could not be made. Reload the page, and try again."),
    });
}

/// Calls back, never at once, with the JSON in the text after a `#`.
pub fn read(fragment: &str, then: impl Fn(Result<String, LinkError>) + 'static) {
    let (unpacking, refusal) = match link::body(fragment) {
        Ok(body) => (unpack(body, link::MAX_JSON_BYTES), LinkError::Damaged),
        Err(refusal) => (Promise::reject(&JsValue::NULL), refusal),
    };
    dom::when_settled(&unpacking, move |json| {
        then(match json {
            Ok(json) => json.as_string().ok_or(LinkError::TooLong),
            Err(_) => Err(refusal.clone()),
        });
    });
}

/// Tells the player why a link was refused.
pub fn report(cause: &dyn std::fmt::Display) {
    notice::show(&format!("This link cannot be opened: {cause}."));
}
