//! Bring your own game: guesses and colours from another site, and Five Letters' advice on them.

mod bindings;
mod check;
mod keeping;
mod reply;
mod tiles;
mod widget;
mod wording;

use crate::shell::notice;

pub fn start() {
    notice::install();
    widget::mount();
}
