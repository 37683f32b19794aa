//! Where moves come from: the player's taps and keys, and the clock that shows and hides.

mod intent;
mod rounds;
mod showing;

pub(super) use intent::{Intent, intent};
pub(super) use rounds::Rounds;
