//! Choosing a game, and trying one again.

mod choice;
pub(super) mod retry;

pub(super) use choice::{Colours, params, show_choice};
