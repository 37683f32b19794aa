//! The map, in pixels and in labelled cells, and the text around it.

pub(crate) mod art;
mod board;
mod land;
pub(crate) mod layout;
mod motion;
pub(super) mod panel;
mod stack;

pub(crate) use board::{Selection, board, grid};
pub(crate) use motion::Motion;
