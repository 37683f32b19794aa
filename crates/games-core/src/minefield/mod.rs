//! Minefield. **You never have to guess.**
//!
//! Mines are laid after the first dig, never on it or beside it. A [`Generator`] keeps a layout
//! only once a solver has cleared it by reasoning alone. The same solver
//! [grades](Minefield::grade) a board and, from a [`Sight`] of it, gives hints and chances.
//!
//! ```
//! use games_core::minefield::{Field, Generator, Laying, Logic, Minefield, Move, Verdict};
//! use games_core::{Budget, Game, Random};
//!
//! let (field, laying) = (Field::new(9, 9, 10)?, Laying::Fair(Logic::Pairs));
//! let dealt = Generator::new(field, 40, laying, Random::new(1), Generator::BUDGET)?.finish();
//! assert_eq!(dealt.verdict, Verdict::Needs(Logic::Pairs));
//!
//! let mut game = Minefield::start(&dealt.setup)?;
//! game.play(&Move::Dig(40))?;
//! assert!(game.sight().hint(&[], &mut Budget::new(1_000_000))?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod broken;
mod drill;
mod error;
mod field;
mod generate;
mod pattern;
mod play;
mod proof;
mod repair;
mod review;
mod rules;
mod setup;
mod solve;
mod square;
mod strict;
#[cfg(test)]
mod tests;

pub use error::Error;
pub use field::Field;
pub use generate::{Dealt, Generator};
pub use play::Params;
pub use proof::{Evidence, Proof, SearchEffort};
#[doc(hidden)]
pub use review::{Explanation, Sketch};
pub use rules::{Effect, Minefield, Move};
pub use setup::{Laying, Setup};
pub use solve::{Chance, Logic, Reason, Sight, Step, Verdict};
pub use square::Square;
