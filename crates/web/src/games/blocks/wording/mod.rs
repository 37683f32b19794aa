//! All that is said about a game.

mod controls;
mod play;
mod status;

pub(super) use controls::{PRESS_A_KEY, advice, command, key};
pub(super) use play::{NOT_POSSIBLE, PAUSED, SINGLE, event, feats, piece, survey};
pub(super) use status::{aim, best, ending, lines, prompt, proof, time};
