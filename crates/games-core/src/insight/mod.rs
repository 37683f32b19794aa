//! What the site tells a player from their results: how a game compares with their others, whether
//! they are improving, and how their day stands. It serves the site's pages, and may change.

mod comparison;
mod day;
mod difficulty;
#[cfg(test)]
mod tests;
mod trend;

pub use comparison::Comparison;
pub use day::{Daily, DailyState, Day};
pub use difficulty::Difficulty;
pub use trend::{Direction, Mark, Trend};
