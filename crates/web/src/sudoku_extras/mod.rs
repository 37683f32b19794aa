//! The parts of Sudoku's page that a first move does not need. They are a bundle of their own,
//! fetched once the board is up, so that the browser's own Print finds them there.

mod aids;
mod import;
mod print;

use crate::shell::notice;

pub fn start() {
    notice::install();
    aids::mount();
    import::mount();
}
