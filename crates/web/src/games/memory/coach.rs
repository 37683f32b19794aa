//! Hints, and how earlier games of the same mode have gone.

use games_core::{
    Game,
    memory::{Memory, Phase},
    session::{Command, Playable},
    store::{Totals, results},
};

use super::{
    bindings::{BEST, TREND},
    jobs::Table,
    wording,
};
use crate::shell::{Hud, Node, storage, trend};

#[derive(Default)]
pub(super) struct Coach {
    /// The square to point at.
    hinted: Option<u8>,
    best: String,
    /// Only at an ending.
    trend: Option<Node>,
}

impl Coach {
    pub(super) fn offers_hint(table: &Table) -> bool {
        table.is_playing() && table.game().phase() == Phase::Recalling
    }

    pub(super) fn hinted(&self) -> Option<u8> {
        self.hinted
    }

    pub(super) fn forget_position(&mut self) {
        self.hinted = None;
    }

    pub(super) fn hint(&mut self, table: &mut Table) {
        if Self::offers_hint(table) && table.apply(Command::Help) {
            let game = table.game();
            let (number, square) = (game.found() + 1, game.layout()[usize::from(game.found())]);
            self.hinted = Some(square);
            table.tell(wording::hint(number, square, table.setup().mode));
        }
    }

    /// Reads from storage, so it is for the start and the end of a game.
    pub(super) fn read_results(&mut self, table: &Table) {
        // Not the session's key, under which all linked games are one mode, timed or not.
        let key = Memory::mode_key(table.setup(), &table.origin());
        let all = results(&storage::local(), Memory::ID);
        let alike = || all.iter().filter(|result| result.mode == key.as_str());
        self.best = wording::best(Totals::of(alike()).best);
        self.trend = if table.has_ended() { trend(alike()) } else { None };
    }

    pub(super) fn show(&self, hud: &mut Hud) {
        hud.text(BEST, &self.best);
        hud.nodes(TREND, self.trend.iter().cloned().collect());
    }
}
