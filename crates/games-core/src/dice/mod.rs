//! Dice Lab. **Nothing is rolled, and it can be won.**
//!
//! A puzzle is one turn of a dice territory game in which more dice always win or, under the
//! second rule set, the higher total of their [`Faces`]. With the chance gone,
//! [`solve`] can try every line of play, so a puzzle's difficulty is measured rather than
//! guessed. The [`LABS`] and the [`Daily`] hold only puzzles that it has proved.
//!
//! ```
//! use games_core::dice::{DiceLab, Puzzle, STEPS, solve};
//! use games_core::{Budget, Game, Outcome};
//!
//! let puzzle: Puzzle = "goal: eliminate\n 11 03 n1\n 12 04 13".parse()?;
//! let report = solve(&puzzle, &mut Budget::new(STEPS));
//! assert_eq!(report.par, Some(3));
//!
//! let mut game = DiceLab::start(&puzzle.into())?;
//! for attack in &report.solution {
//!     game.play(attack)?;
//! }
//! assert_eq!(game.outcome(), Outcome::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod absorber;
mod attack;
mod broken;
mod draft;
mod drill;
mod faces;
mod faces_trial;
mod generate;
mod labs;
mod plan;
mod play;
mod position;
mod progress;
mod proof;
mod puzzle;
mod read;
mod review;
mod rules;
mod sheet;
mod solve;
mod stack;
mod tile;
mod workshop;

pub use absorber::OrderTrial;
pub use attack::{Attack, Totals};
pub use broken::Dealer;
#[doc(hidden)]
pub use draft::Flaw;
pub use draft::{Draft, Goal, Mechanic};
pub use faces::{Dice, Faces};
#[doc(hidden)]
pub use faces_trial::FacesTrial;
pub use generate::{Brief, Daily, DailySearch, Haste, Order, OrderSearch};
pub use labs::{LABS, Lab, LabPuzzle};
#[doc(hidden)]
pub use plan::{Plan, PlannedAttack};
pub use play::Params;
#[doc(hidden)]
pub use progress::{Climb, LabProgress, Solved};
pub use proof::{Findings, Par, Proof};
pub use puzzle::Puzzle;
pub use read::ReadError;
#[doc(hidden)]
pub use review::Loss;
pub use rules::{DiceLab, Error, Setup};
#[doc(hidden)]
pub use sheet::{Brush, Sheet};
pub use solve::{
    Advice, Branch, Report, Review, STEPS, SimpleRule, advise, branches, review, solve,
};
pub use tile::{Owner, Tile};
#[doc(hidden)]
pub use workshop::Workshop;
