//! One folder for each game, all with the same files.
//!
//! | File | Holds |
//! | --- | --- |
//! | `mod.rs` | `start` for its page, `start_steppers` for its explainer, and its worker's `JOBS` |
//! | `bindings` | the names in its HTML |
//! | `view` | its [`View`](crate::shell::table::View), which hands each event to a file below |
//! | `options` | choosing a game: from the page's controls to its `Params`, and back |
//! | `input` | from taps and keys to what they mean |
//! | `draw` | the board, in pixels and in labelled cells |
//! | `wording` | what is said |
//! | `coach` | hints and reviews |
//! | `jobs` | what the worker does, and the `Message`s that come back to the view |
//! | `stepper`, `experiments` | the explainer's small cases, and its thousands of trials |
//!
//! One that outgrows a file becomes a folder of the same name.

pub mod blocks;

pub mod dice;

pub mod fifteen;

pub mod memory;

pub mod minefield;

pub mod sudoku;

pub mod twenty48;

pub mod words;
