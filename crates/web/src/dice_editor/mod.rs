//! Dice Lab's editor: paint a map or paste its text, and hear from the solver as you go.

mod bindings;
mod form;
mod verdict;
mod widget;

use crate::shell::notice;

pub fn start() {
    notice::install();
    widget::mount();
}
