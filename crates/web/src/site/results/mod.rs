//! Results: how much has been played, and for each game and mode whether it is getting better.

mod charts;
mod overview;
mod section;

pub(super) fn mount() {
    overview::mount(section::ROOT);
    section::mount();
}
