//! Hints, and the best so far.

use games_core::{
    Game,
    memory::Memory,
    session::{Command, Playable},
    store::{Score, Totals, results},
};

use super::{jobs::Table, wording};
use crate::shell::storage;

#[derive(Default)]
pub(super) struct Coach {
    /// The square to point at.
    pub(super) hinted: Option<u8>,
    pub(super) best: Option<Score>,
}

impl Coach {
    pub(super) fn offers_hint(table: &Table) -> bool {
        table.is_playing() && table.game().hint().is_some()
    }

    pub(super) fn hint(&mut self, table: &mut Table) {
        if let Some(square) = table.game().hint()
            && table.apply(Command::Help)
        {
            self.hinted = Some(square);
            table.give_hint(wording::hint(table.game().found() + 1, square, table.setup().mode));
        }
    }

    /// Reads from storage, so it is for the start and the end of a game.
    pub(super) fn read_best(&mut self, table: &Table) {
        // Not the session's key, under which all linked games are one mode, timed or not.
        let key = Memory::mode_key(table.setup(), &table.origin());
        let all = results(&storage::local(), Memory::ID);
        self.best = Totals::of(all.iter().filter(|result| result.mode == key.as_str())).best;
    }
}
