//! Fairground in the browser: input becomes moves, and state becomes pixels. It knows no rule.
//!
//! Each file in `bin/` becomes a wasm bundle that holds only what it calls: a page and a worker
//! for each game; one for each editor, tool or dialog that a game keeps apart; one each for the
//! explainers' figures, the site's other pages, the review and practice; and two for what is stored.

mod allocator;
pub mod dice_dialogs;
pub mod dice_editor;
pub mod figures;
pub mod games;
pub mod history;
pub mod manage;
pub mod practice;
pub mod review;
pub mod shell;
pub mod site;
pub mod sudoku_extras;
pub mod words_outside;
