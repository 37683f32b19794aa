//! Choosing a game: its level, or a puzzle from elsewhere.

mod import;
pub(super) mod import_keys;

use games_core::sudoku::Params;
pub(super) use import::Import;

use super::{bindings::LEVEL, jobs::Table};

pub(super) fn params(table: &Table) -> Params {
    let mut params = Params::default();
    params.level = table.controls().chosen(LEVEL).unwrap_or(params.level);
    params
}

/// Makes the list of levels describe the game on the table, if that has one.
pub(super) fn show_choice(table: &Table) {
    if let Some(level) = table.setup().level {
        table.controls().choose(LEVEL, level);
    }
}
