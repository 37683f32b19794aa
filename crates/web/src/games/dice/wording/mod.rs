//! All that is said about a game.

mod board;
mod hint;
mod puzzle;
mod verdict;

pub(crate) use board::*;
pub(crate) use hint::*;
pub(crate) use puzzle::*;
pub(crate) use verdict::*;
