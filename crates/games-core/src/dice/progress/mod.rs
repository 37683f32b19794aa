//! How far a player has got. It is all worked out from their results, so it needs no merging.

mod climb;
mod labs;

pub use climb::Climb;
pub use labs::{LabProgress, Solved};
