//! Trying again: by the restart key, after a finesse fault, or by redoing a piece.

use games_core::{session::Command, store::Origin};

use super::choice;
use crate::{
    games::blocks::{bindings::FINESSE_SWITCH, jobs::Table, wording},
    shell::notice,
};

/// A daily says why not, and so does a shared board, which a new game would take off the table.
pub(crate) fn can_restart(table: &Table) -> bool {
    let why_not = match table.origin() {
        _ if table.is_at_drill() => return false,
        Origin::Daily(_) => wording::ONE_TRY,
        Origin::Link if !table.can_rematch() => wording::FINISH_FIRST,
        _ => return true,
    };
    notice::flash(why_not);
    false
}

/// The new game waits for its first key, and until then the last can be brought back.
pub(crate) fn restart(table: &mut Table) {
    if !table.apply(Command::Rematch) {
        table.new_game(choice::params(table));
    }
}

/// A fault never ends a game for points, or one that was sent by a friend.
pub(crate) fn minds_finesse(table: &Table) -> bool {
    table.is_playing()
        && (table.can_withdraw() || table.can_undo())
        && table.controls().is_on(FINESSE_SWITCH)
}

/// Practice takes the piece back, and a game against the clock starts again, uncounted.
pub(crate) fn after_fault(advice: String, table: &mut Table) {
    table.apply(if table.can_undo() { Command::Undo } else { Command::Withdraw });
    table.tell(advice);
}

/// Undo takes back a whole piece, so this plays one.
pub(crate) fn redo_piece(table: &mut Table) {
    let placed = table.game().placed();
    while table.game().placed() == placed && table.apply(Command::Redo) {}
}
