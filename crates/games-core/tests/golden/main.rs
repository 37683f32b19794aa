//! Fixed seeds and dates give fixed boards. One module a game.
//!
//! The same tests run natively and in a browser, which is what shows that the two agree. A failure
//! here means that players' seeds and dailies would change: mend the code, not the expectation.

mod blocks;
mod dice;
mod fifteen;
mod memory;
mod minefield;
mod practice;
mod random;
mod sudoku;
mod twenty48;
mod words;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
