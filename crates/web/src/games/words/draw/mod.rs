//! The board and the keyboard under it.

mod board;
mod keyboard;

pub(super) use board::{Moment, Motion, board, grid};
pub(super) use keyboard::keyboard;
