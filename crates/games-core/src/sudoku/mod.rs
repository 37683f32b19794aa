//! Sudoku. **Every puzzle has exactly one solution.**
//!
//! There are two solvers. One guesses, and is fast enough to be asked after every clue that a
//! [`Dig`] removes: see [`solutions`]. The other reasons as people do, one [`Step`] at a time, and
//! is behind the [`grade`] and each [`Hint`].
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
mod count;
mod drill;
mod error;
mod generate;
mod grid;
mod hint;
mod play;
mod proof;
mod read;
mod removal;
mod review;
mod rules;
mod sets;
mod solve;

pub use count::{Solutions, clash, count, solutions};
#[doc(hidden)]
pub use drill::find_seeds;
pub use error::Error;
pub use generate::{Dig, Trial};
pub use grid::{Candidate, Grid, House};
pub use hint::Hint;
pub use play::Params;
pub use proof::{Evidence, Proof};
pub use read::{Pasted, ReadError, read_all};
pub use removal::Removal;
#[doc(hidden)]
pub use review::{Note, wording};
pub use rules::{Move, Setup, Sudoku};
pub use sets::{Cells, Digits};
pub use solve::{Grade, Level, Link, Step, Technique, grade, techniques};
