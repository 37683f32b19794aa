//! What the player can choose: the size of the board, and autoplay's speed.

use games_core::{session::Place, twenty48::Params};

use super::{
    bindings::{AUTOPLAY_WAIT, SIZE},
    jobs::Table,
};

pub(super) fn params(table: &Table) -> Params {
    let mut params = Params::default();
    params.size = table.controls().chosen(SIZE).unwrap_or(params.size);
    params
}

/// Makes the list of sizes describe the player's own game, which may have been brought back.
pub(super) fn show_choice(table: &Table) {
    if *table.place() == Place::Free {
        table.controls().choose(SIZE, table.setup().board.size());
    }
}

pub(super) fn autoplay_wait_ms(table: &Table) -> u32 {
    table.controls().parse(AUTOPLAY_WAIT).unwrap_or_default()
}
