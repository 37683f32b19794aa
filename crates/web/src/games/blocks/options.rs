//! Choosing a game: its mode.

use games_core::blocks::Params;

use super::{bindings::MODE, jobs::Table};

pub(super) fn params(table: &Table) -> Params {
    let mut params = Params::default();
    params.mode = table.controls().chosen(MODE).unwrap_or(params.mode);
    params
}
