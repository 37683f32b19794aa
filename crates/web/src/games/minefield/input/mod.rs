//! From taps, clicks and keys to digs, flags and movements of the camera.

mod controller;
mod gestures;
mod queue;
mod whole_board;

pub(super) use controller::{Controller, action_of_key};
pub(super) use queue::lay_mines;
