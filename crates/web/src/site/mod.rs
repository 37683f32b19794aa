//! The pages that belong to no one game, and the calendar of a daily's page. They learn which
//! games there are from their own HTML.

mod backup;
mod calendar;
mod catalogue;
// mod daily_map;
mod home;
mod labels;
mod stats;
mod today;

use crate::shell::notice;

pub fn start() {
    notice::install();
    home::mount();
    today::mount();
    stats::mount();
    backup::mount();
    calendar::mount();
    // daily_map::mount();
}
