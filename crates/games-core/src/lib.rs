//! Rules, generators and solvers for eight small games that prove they are fair.
//!
//! Nothing here touches a browser, a clock, a file or an entropy source. Seeds and dates come in
//! as arguments, and the same ones give the same boards on every machine.
//!
//! Three ideas run through every game:
//!
//! - **A game is its setup plus its moves.** Each implements [`Game`]; a [`Record`] holds the two,
//!   and [`History`], [`link`] and [`store`] are written once on top of it.
//! - **Randomness is a value.** See [`Random`].
//! - **Searches are bounded and honest.** They spend a [`Budget`] and say what they achieved.
//!
//! A [`session::Session`] puts them together: it is all that happens between a player's intent
//! and the store.
//!
//! Each game's module opens with its promise and a runnable example.
#![warn(missing_docs)]

pub mod blocks;
pub mod dice;
pub mod fifteen;
pub mod memory;
pub mod minefield;
pub mod sudoku;
pub mod twenty48;
pub mod words;

#[doc(hidden)]
pub mod english;
#[doc(hidden)]
pub mod insight;
#[doc(hidden)]
pub mod json;
pub mod link;
#[doc(hidden)]
pub mod practice;
#[doc(hidden)]
pub mod review;
pub mod session;
pub mod store;
pub mod text;

mod attempt;
mod budget;
mod calendar;
mod direction;
mod game;
mod history;
mod random;
mod record;
#[cfg(test)]
mod testing;

pub use attempt::{Attempt, Notes};
pub use budget::{Budget, OutOfBudget};
pub use calendar::{BadDate, Date};
pub use direction::Direction;
pub use game::{Game, Outcome};
pub use history::{History, MoveError};
pub use random::Random;
pub use record::{Record, RecordError};
