//! Fifteen. **Every shuffle can be solved.**
//!
//! Half of all arrangements can never be put in order. Which half a board is in can be read
//! straight off it: see [`Parity`]. How to solve one is the work of [`quick_solution`] and
//! [`Solver`], and a [`Plan`] turns their answers into hints.
//!
//! ```
//! use games_core::fifteen::{Fifteen, Setup, Shuffle, Size};
//! use games_core::{Game, Random};
//!
//! let setup = Setup::deal(Size::Four, Shuffle::Walk, &mut Random::new(1));
//! assert!(setup.board.parity().is_even());
//!
//! let mut game = Fifteen::start(&setup)?;
//! let tile = game.board().movable_tiles().next().unwrap();
//! game.play(&tile)?;
//! assert!(game.board().parity().is_even());
//! # Ok::<(), games_core::fifteen::Error>(())
//! ```

mod board;
mod broken;
mod drill;
mod error;
mod generate;
mod parity;
mod play;
mod proof;
mod read;
mod review;
mod rules;
mod shuffle;
mod solve;

pub use board::{Board, Size, Slide};
pub use error::Error;
pub use parity::Parity;
pub use play::Params;
pub use proof::Proof;
pub use read::{LineError, ReadError, read_all};
pub use rules::{Fifteen, Setup};
pub use shuffle::Shuffle;
#[doc(hidden)]
pub use solve::{Hints, Stage};
pub use solve::{NoSolution, Plan, Search, Solver, quick_solution};
