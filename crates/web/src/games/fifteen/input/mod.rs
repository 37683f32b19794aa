//! From taps, swipes, keys and a pointer that leads the gap, to the tiles that they mean.

mod intent;
mod trail;

pub(super) use intent::{Intent, intent};
pub(super) use trail::Trail;
