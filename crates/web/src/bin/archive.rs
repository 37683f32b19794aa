//! `boot.js` calls these.

use fairground_web::history;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub async fn file(is_after_game: bool) {
    history::file(is_after_game).await;
}

#[wasm_bindgen]
pub async fn recall(game: String, slot: String) {
    history::recall(&game, &slot).await;
}

fn main() {}
