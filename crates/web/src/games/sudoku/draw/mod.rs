//! The grid: in pixels, in labelled cells and on paper.

mod board;
mod motion;
pub(super) mod print;
mod sheet;

pub(super) use board::{Highlight, board, grid};
pub(super) use motion::Motion;
pub(super) use sheet::Sheet;
