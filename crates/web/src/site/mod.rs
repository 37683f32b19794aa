//! The pages that belong to no one game, which learn what games there are from their own HTML.
//! Also the parts of a game's page that a first move does not need, such as the calendar.

mod calendar;
pub(crate) mod catalogue;
mod daily_map;
pub(crate) mod forms;
mod home;
mod midnight;
mod reminder;
mod results;
pub(crate) mod round;
mod settings;
mod today;
pub(crate) mod wording;

pub(crate) use catalogue::Listed;
pub use daily_map::mount as start_daily_map;

use crate::shell::notice;

pub fn start() {
    notice::install();
    home::mount();
    today::mount();
    round::mount();
    results::mount();
    settings::mount();
    reminder::mount();
    calendar::mount();
    daily_map::mount();
}
