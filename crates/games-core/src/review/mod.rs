//! How a game was played: a line of how it went, the moments that mattered, and a few figures.
//!
//! A game supplies a [`Judge`], which sees only what the player could see. A [`Review`] runs it a
//! slice at a time, and decides the rest alike for all: which moments matter most, and whether the
//! game was clean. A [`Rival`] is the same attempt as something to race.
//!
//! ```
//! use games_core::fifteen::{Fifteen, Setup};
//! use games_core::{Record, review::Review};
//!
//! let setup = Setup { board: "1 2 3  4 5 6  7 _ 8".parse()?, shuffle: None };
//! let review = Review::<Fifteen>::of(Record { setup, moves: vec![5, 5, 8] }.into())?;
//! assert_eq!((review.moments()[0].index, review.moments()[0].better), (0, 8));
//! assert!(!review.is_clean());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This module is shared with the site, and is no part of the crate's stable interface.

mod any_game;
mod judge;
mod race;
mod report;
mod run;
mod seals;
#[cfg(test)]
pub(crate) mod testing;

pub use any_game::{Printed, PrintedMoment, of_line};
pub(crate) use judge::percent_of;
pub use judge::{Conclusion, Figure, Findings, Judge, Judged, Moment, Severity};
pub use race::{Finish, Rival, Stride, challenge, reply};
pub use report::{Report, ReportedMoment};
pub use run::Review;
pub use seals::{known_seal, remember_seal};
