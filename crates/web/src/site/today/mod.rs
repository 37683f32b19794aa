//! How today's puzzles stand, and a summary of them to share.

mod daily;
mod row;
mod summary;

pub(super) fn mount() {
    row::mount();
    summary::mount(row::ROOT);
}
