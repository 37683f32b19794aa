//! The pages that belong to no one game, which learn what games there are from their own HTML.
//! Also two dialogs that a first move does not need: the calendar, and the map of the dice labs.

mod calendar;
mod catalogue;
mod daily_map;
mod home;
pub(crate) mod labels;
mod reminder;
mod settings;
mod stats;
mod today;

pub(crate) use catalogue::Listed;
pub use daily_map::mount as start_daily_map;

use crate::{games::dice, shell::notice};

pub fn start() {
    notice::install();
    home::mount();
    today::mount();
    stats::mount();
    settings::mount();
    reminder::mount();
    calendar::mount();
    daily_map::mount();
    dice::start_labs_map();
}
