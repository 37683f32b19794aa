//! Choosing a game: its mode, and the time to look.

use games_core::{
    memory::{Mode, Params},
    session::{Command, Place},
};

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

/// Makes the list of modes name the player's own game, which may have been brought back.
pub(super) fn show_choice(table: &Table) {
    if *table.place() == Place::Free {
        let mode = match table.setup().mode {
            Mode::Classic { tiles, .. } => Mode::classic(tiles),
            other => other,
        };
        table.controls().choose(MODE, mode);
    }
}

/// The time to look never ends a game: it applies to one that has not begun, or else to the next.
pub(super) fn choose_showing(table: &mut Table) {
    if *table.place() == Place::Free && matches!(table.setup().mode, Mode::Classic { .. }) {
        table.apply(Command::Revise(params(table)));
    }
}
