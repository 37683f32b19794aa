//! Sudoku. **Every puzzle has exactly one solution.**
//!
//! There are two solvers. One guesses, and is fast enough to be asked after every clue that a
//! [`Dig`] removes: see [`solutions`]. The other reasons as people do, one [`Step`] at a time, and
//! is behind the [`grade`] and each [`Hint`]. Those functions go by the classic rules. A
//! [`Variant`] is dealt by [`Params::deal`], and its [`Layout`] has the same solvers as methods.
//!
//! ```
//! use games_core::sudoku::{Level, Removal, Setup, Solutions, grade, solutions};
//! use games_core::{Budget, Random};
//!
//! let mut budget = Budget::new(10_000_000);
//! let setup = Setup::deal(Level::Hard, Removal::Counted, &mut Random::new(1), &mut budget)?;
//!
//! assert!(matches!(solutions(&setup.givens, &mut budget)?, Solutions::One(_)));
//! assert_eq!(grade(&setup.givens, &mut budget)?.unwrap().level(), Some(Level::Hard));
//! # Ok::<(), games_core::OutOfBudget>(())
//! ```

mod broken;
mod cage;
mod count;
mod drill;
mod error;
mod generate;
mod grid;
mod hint;
mod house;
mod layout;
mod notation;
mod params;
mod pen;
mod play;
mod proof;
mod read;
mod removal;
mod review;
mod rules;
mod sets;
mod setup;
mod solve;
mod sums;
#[cfg(test)]
mod tests;
mod variant;

pub use cage::Cage;
pub use count::{Solutions, clash, count, solutions};
#[doc(hidden)]
pub use drill::find_seeds;
pub use error::Error;
pub use generate::{Dig, Trial};
pub use grid::{Candidate, Grid};
pub use hint::Hint;
pub use house::House;
pub use layout::Layout;
pub use params::Params;
pub use pen::Pen;
pub use proof::{Evidence, Proof};
pub use read::{Pasted, ReadError, read_all, read_setups};
pub use removal::Removal;
#[doc(hidden)]
pub use review::{Frame, Note, wording};
pub use rules::{Move, Sudoku};
pub use sets::{Cells, Digits};
pub use setup::Setup;
pub use solve::{Cause, Grade, Inference, Level, Link, Step, Technique, grade, techniques};
pub use variant::Variant;
