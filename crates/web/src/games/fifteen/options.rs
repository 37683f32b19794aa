//! Choosing a game: the size, the shuffle, or a position that is typed in.

use games_core::{
    fifteen::{Board, Params, Setup},
    session::Place,
};

use super::{
    bindings::{POSITION, SHUFFLE, SIZE},
    jobs::Table,
    wording,
};
use crate::shell::format;

pub(super) fn params(table: &Table) -> Params {
    let (controls, mut params) = (table.controls(), Params::default());
    params.size = controls.chosen(SIZE).unwrap_or(params.size);
    params.shuffle = controls.chosen(SHUFFLE).unwrap_or(params.shuffle);
    params
}

/// Makes the list of sizes describe the player's own game.
pub(super) fn show_choice(table: &Table) {
    if *table.place() == Place::Free {
        table.controls().choose(SIZE, table.setup().board.size());
    }
}

/// The position that is typed in, or a sentence on what is wrong with it.
fn typed_board(table: &Table) -> Result<Board, String> {
    table.controls().text(POSITION).parse().map_err(format::sentence)
}

pub(super) fn judge_typed(table: &Table) -> String {
    typed_board(table).map_or_else(|cause| cause, |board| wording::solvability(&board).into())
}

pub(super) fn open_typed(table: &mut Table) -> Result<(), String> {
    typed_board(table).map(|board| table.open_board(Setup { board, shuffle: None }))
}
