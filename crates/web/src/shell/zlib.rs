//! The browser's own zlib, which saves a page 11 KB. It answers a moment later, not at once.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;

use super::dom;

#[wasm_bindgen(raw_module = "./zlib.js")]
extern "C" {
    #[wasm_bindgen(js_name = compress)]
    fn compress_in_browser(text: &str) -> Promise;
    #[wasm_bindgen(js_name = decompress)]
    fn decompress_in_browser(bytes: Vec<u8>, most_bytes: usize) -> Promise;
}

pub(super) enum Failure {
    TooLong,
    Damaged,
}

/// Calls back with the compressed text, unless the browser cannot make it.
pub(super) fn compress(text: &str, then: impl Fn(Option<Vec<u8>>) + 'static) {
    dom::when_settled(&compress_in_browser(text), move |bytes| {
        then(bytes.ok().map(|bytes| Uint8Array::new(&bytes).to_vec()));
    });
}

pub(super) fn decompress(
    bytes: Vec<u8>,
    most_bytes: usize,
    then: impl Fn(Result<String, Failure>) + 'static,
) {
    dom::when_settled(&decompress_in_browser(bytes, most_bytes), move |text| {
        then(
            text.map_err(|_| Failure::Damaged)
                .and_then(|text| text.as_string().ok_or(Failure::TooLong)),
        );
    });
}
