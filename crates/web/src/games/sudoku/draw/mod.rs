//! The grid: in pixels and in labelled cells.

mod board;
pub(crate) mod colours;
mod labels;
mod marks;
mod motion;
pub(crate) mod outline;
mod sheet;
mod squares;

pub(super) use board::{Highlight, board, paused};
pub(super) use labels::{grid, paused_grid};
pub(super) use motion::Motion;
pub(super) use sheet::Sheet;
pub(super) use squares::Squares;
