//! The map, in pixels and in labelled cells, and the panel under it.

pub(crate) mod art;
mod board;
pub(crate) mod layout;
pub(super) mod panel;

pub(super) use board::{Motion, Selection, board, grid};
