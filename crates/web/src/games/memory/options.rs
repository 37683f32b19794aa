//! Choosing a game: its mode, and the time to look.

use games_core::memory::Params;

use super::{
    bindings::{MODE, SHOWING_PERCENT},
    jobs::Table,
};

pub(super) fn params(table: &Table) -> Params {
    let (controls, mut params) = (table.controls(), Params::default());
    params.mode = controls.chosen(MODE).unwrap_or(params.mode);
    params.showing_percent = controls.parse(SHOWING_PERCENT).unwrap_or(params.showing_percent);
    params
}
