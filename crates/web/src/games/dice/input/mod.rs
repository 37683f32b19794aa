//! Choosing a stack and aiming it, to attack or only to plan.

mod hand;
mod planner;

pub(super) use hand::{Hand, Intent};
pub(super) use planner::Planner;
