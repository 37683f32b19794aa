//! Turns taps, keys and the keypad into moves, cell first or digit first.

mod entry;
pub(super) mod keys;
mod pause;
mod selection;

pub(super) use entry::Entry;
pub(super) use pause::Pause;
