//! Five Letters. **Every repeated letter is counted.**
//!
//! A guess is marked in two passes, so that a letter is coloured only as often as the answer has
//! it: see [`Scoring`]. A [`Solver`] gives hints, and a [`Review`] of a finished game.
//!
//! ```
//! use games_core::Game;
//! use games_core::words::{Mark::*, Mode, Scoring, Setup, Words};
//!
//! let setup = Setup::new("other".parse()?, Mode::Strict, Scoring::TwoPasses);
//! let mut game = Words::start(&setup)?;
//! let row = game.play(&"error".parse()?)?;
//! assert_eq!(row.marks(), [Elsewhere, Absent, Absent, Elsewhere, InPlace]);
//!
//! let refusal = game.play(&"rover".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "the word has only one R");
//! # Ok::<(), games_core::words::Error>(())
//! ```

mod broken;
mod clue;
mod drill;
mod error;
mod generate;
mod lists;
mod mark;
#[doc(hidden)]
pub mod outside;
mod play;
mod proof;
mod read;
mod review;
mod rules;
mod score;
mod solve;
#[cfg(test)]
mod tests;
mod word;

pub use clue::{Clue, Mode};
pub use error::Error;
pub use generate::{daily_answer, random_answer};
pub use lists::answers;
pub use mark::Mark;
pub use play::Params;
pub use proof::Proof;
pub use rules::{Setup, Words};
pub use score::{Keyboard, Row, Scoring, Step};
pub use solve::{Advice, Lead, Merit, Review, Solver, Turn};
pub use word::Word;
