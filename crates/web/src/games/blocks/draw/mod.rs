//! The well and the trays beside it.

mod layout;
mod marks;
mod motion;
mod pieces;
mod scene;
mod stopwatch;
mod trays;
mod well;

pub(super) use layout::Layout;
pub(super) use marks::{Marks, Place};
pub(super) use motion::Motion;
pub(super) use pieces::colour;
pub(super) use stopwatch::Stopwatch;
pub(super) use trays::draw as trays;
pub(super) use well::draw as well;
