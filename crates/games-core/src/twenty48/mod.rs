//! 2048. **A tile merges once a move.**
//!
//! A row is first pushed together and then merged in one pass, so a tile that has just been made
//! is never looked at again. An [`Advisor`] ranks moves, seeing only what the player sees.
//!
//! ```
//! use games_core::twenty48::{Merge, Setup, Twenty48};
//! use games_core::{Direction, Game, Random};
//!
//! assert_eq!(Merge::Once.row([2, 2, 4, 0])?, [4, 4, 0, 0]);
//! assert_eq!(Merge::Repeatedly.row([2, 2, 4, 0])?, [8, 0, 0, 0]);
//!
//! let mut game = Twenty48::start(&Setup::deal(Merge::Once, &mut Random::new(1)))?;
//! let moved = Direction::ALL.iter().find_map(|way| game.play(way).ok()).unwrap();
//! assert!([2, 4].contains(&game.board().tile(moved.new_square)));
//! # Ok::<(), games_core::twenty48::Error>(())
//! ```

mod board;
mod broken;
mod drill;
mod error;
mod generate;
mod play;
mod proof;
mod reason;
mod review;
mod row;
mod rules;
mod size;
mod solve;
mod tile;

pub use board::{Board, Shift};
pub use error::Error;
pub use play::Params;
pub use proof::Proof;
pub use reason::Reason;
#[doc(hidden)]
pub use review::wording;
pub use row::Merge;
pub use rules::{Setup, Turn, Twenty48};
pub use size::Size;
pub use solve::{Advice, Advisor, Mistake, Review};
