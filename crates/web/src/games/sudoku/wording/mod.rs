//! All that is said about a game.

mod board;
mod hint;
mod label;
mod verdict;

pub(super) use board::*;
pub(super) use hint::*;
pub(super) use label::*;
pub(super) use verdict::*;
