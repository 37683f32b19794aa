//! Falling Blocks. **The piece you need is never far:** pieces come from a shuffled bag of all
//! seven, so at most twelve others come between two of a shape.
//!
//! Time is counted in ticks of a millisecond, and a [`Move`] is a wait and then an action, so a
//! game in real time replays like any other.
//!
//! ```
//! use games_core::blocks::{ADVICE_STEPS, Blocks, Dealer, LONGEST_WAIT, Mode, Move, Setup, advise};
//! use games_core::{Budget, Game, Random};
//!
//! let mut game = Blocks::start(&Setup::deal(Mode::Sprint, Dealer::Bag, &mut Random::new(7)))?;
//! while !game.outcome().is_over() {
//!     for action in advise(&game, &mut Budget::new(ADVICE_STEPS))? {
//!         game.play(&Move(50, action))?;
//!     }
//! }
//! assert!(game.lines() >= 40);
//! assert!(game.droughts().worst() <= LONGEST_WAIT);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod broken;
mod drill;
mod generate;
mod piece;
mod play;
mod proof;
mod reach;
mod review;
mod rules;
mod score;
mod setup;
mod solve;
mod well;

pub use generate::{Dealer, Droughts, LONGEST_WAIT, Supply};
pub use piece::{Piece, Shape, Turn};
pub use play::Params;
pub use proof::Proof;
#[doc(hidden)]
pub use review::{Hint, finesse_fault};
pub use rules::{Action, Blocks, Error, Event, Move};
pub use score::{Landing, Spin};
pub use setup::{Mode, Setup};
pub use solve::{ADVICE_STEPS, advise};
pub use well::Well;
