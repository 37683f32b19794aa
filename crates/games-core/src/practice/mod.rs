//! Drills: a position, a one-line task, and the answers that a solver has proved right.
//!
//! A game supplies its [`Topic`]s, a way to pose each, and a [`Task`] that marks moves. A drill is
//! played on a [`Session`](crate::session::Session) like any game. The [`ledger`] keeps what a
//! player has answered, and the mistakes that are to come back.
//!
//! ```
//! use games_core::fifteen::Fifteen;
//! use games_core::practice::{Drill, Topic};
//! use games_core::{Game, History};
//!
//! let topic = Topic::named("fifteen", "finish").unwrap();
//! let drill = Drill::<Fifteen>::deal(topic, 1).unwrap();
//! let mut game = History::replay(drill.record.clone())?.game().clone();
//! assert!(game.play(&drill.answers()[0]).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This module is shared with the site, and is no part of the crate's stable interface.

mod any_game;
mod catalogue;
mod drill;
mod exchange;
pub mod ledger;
mod line;
mod mastery;
mod round;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod topic;

pub(crate) use any_game::check_drill;
pub use any_game::{Printed, series};
pub use catalogue::GAMES;
pub use drill::{Drill, Drilled, Mark, Task};
pub use exchange::{Answer, Found, Lapse, Posed, Question, Shown, answer};
pub use line::{Line, Scene};
pub use mastery::{Mastery, next_to_learn};
pub use round::{ROUND_LENGTH, Round, Slot};
pub use topic::Topic;
