//! How today's puzzles stand, and a summary of them to share.

mod list;
mod row;
mod summary;

pub(super) fn mount() {
    row::mount();
    list::mount();
    summary::mount(row::ROOT);
}
