//! Memory Grid. **Every layout is equally likely.**
//!
//! Numbers are shown, hidden, and tapped in order; or squares light up, in turn or all at once.
//! One layout cannot show whether its shuffle was fair, so
//! a [`Census`] runs the shuffle on every sequence of draws and counts what comes out.
//!
//! ```
//! use games_core::memory::{Memory, Mode, Move, Setup, Shuffle};
//! use games_core::{Game, Outcome, Random};
//!
//! let setup = Setup::deal(Mode::classic(9), Shuffle::FisherYates, &mut Random::new(1));
//! let mut game = Memory::start(&setup)?;
//! game.play(&Move::Show)?;
//! game.play(&Move::Hide)?;
//! for square in game.layout().to_vec() {
//!     game.play(&Move::Tap(square, 200))?;
//! }
//! assert_eq!((game.outcome(), game.recall_ms()), (Outcome::Won, 1_800));
//! # Ok::<(), games_core::memory::Error>(())
//! ```

mod broken;
mod census;
mod generate;
mod mode;
mod play;
mod proof;
mod review;
mod rules;
mod shuffle;

pub use census::Census;
pub use mode::Mode;
pub use play::{Params, Speed};
pub use proof::Proof;
pub use rules::{Error, Event, Memory, Move, Phase, Setup};
pub use shuffle::Shuffle;
