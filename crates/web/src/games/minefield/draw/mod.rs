//! The board, for the game and for the explainer's steppers.

mod board;
mod camera;
mod cells;
mod marks;
mod motion;
mod scene;

pub(super) use board::{board, whole_board};
pub(super) use camera::{Camera, Frame, MOST_ON_SMALL_BOARD};
pub(super) use cells::grid;
pub(super) use marks::Marks;
pub(super) use motion::Motion;
pub(super) use scene::Scene;
