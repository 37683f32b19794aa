//! Practice: the page of topics and mistakes, and what runs a drill on a game's table. It is one
//! bundle for all the games.

mod drill;
mod map;
mod mistakes;
mod scenes;
mod source;
mod wording;

use crate::{shell::notice, site};

pub fn start() {
    notice::install();
    site::round::mount();
    mistakes::mount();
    map::mount();
    drill::mount();
}
