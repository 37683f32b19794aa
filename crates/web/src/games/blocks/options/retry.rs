//! Trying again: by the restart key, after a finesse fault, or by redoing a piece.

use games_core::session::{Command, Place};

use super::choice;
use crate::{
    games::blocks::{bindings::FINESSE_SWITCH, jobs::Table, wording},
    shell::notice,
};

/// A daily says why not.
pub(crate) fn can_restart(table: &Table) -> bool {
    let is_daily = table.place().date().is_some();
    if is_daily {
        notice::flash(wording::ONE_TRY);
    }
    !is_daily && !table.is_at_drill()
}

/// The new game waits for its first key, and until then the last can be brought back.
pub(crate) fn restart(table: &mut Table) {
    if !table.apply(Command::Rematch) {
        table.new_game(choice::params(table));
    }
}

/// A fault never ends a game for points, or one that was sent by a friend.
pub(crate) fn minds_finesse(table: &Table) -> bool {
    let is_own_sprint = table.game().mode().is_against_the_clock() && *table.place() == Place::Free;
    table.is_playing()
        && (is_own_sprint || table.can_undo())
        && table.controls().is_on(FINESSE_SWITCH)
}

/// Practice takes the piece back, and a game against the clock starts again.
pub(crate) fn after_fault(advice: String, table: &mut Table) {
    if table.can_undo() {
        table.apply(Command::Undo);
    } else {
        restart(table);
    }
    table.tell(advice);
}

/// Undo takes back a whole piece, so this plays one.
pub(crate) fn redo_piece(table: &mut Table) {
    let placed = table.game().placed();
    while table.game().placed() == placed && table.apply(Command::Redo) {}
}
