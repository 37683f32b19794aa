//! The lower half of Results: backups, and looking through and removing what is stored. It is a
//! bundle of its own, since checking a backup takes the rules of every game.

mod backup;
mod files;
mod latest;
mod lists;
mod rows;
mod safety;
mod seals;
mod stored;
mod wording;

use crate::shell::notice;

pub fn start() {
    notice::install();
    safety::mount();
    backup::mount();
    stored::mount();
    latest::mount();
}
