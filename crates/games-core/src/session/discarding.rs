//! The way back from New, a restart or another tab's New. It is open until the next move.

use super::{
    Event, Playable, Session,
    event::{Handled, only_if},
};
use crate::store::{SavedGame, Slot, Storage};

impl<G: Playable> Session<G> {
    /// Keeps a copy of the player's game, which is about to be replaced, if it is worth having.
    pub(super) fn discard(&mut self) {
        // The copy from before a restart would otherwise come back without the help taken since.
        if let Some(earlier) = &mut self.discarded {
            earlier.progress.absorb(&self.own.progress);
            self.writer.discarded_is_due = true;
        }
        if self.is_kept() && self.own.progress.begun && self.own.history.played() > 0 {
            self.replace_discarded(Some(self.own.clone()));
            if !self.own.progress.finished {
                self.events.push(Event::Discarded);
            }
        }
    }

    pub(super) fn bring_back(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.can_bring_back())?;
        // Behind a deal that has not come, the game has not even been replaced yet.
        let is_waiting = !self.shows_own_game() && self.own.progress.begun;
        let discarded = if is_waiting { None } else { self.replace_discarded(None) };
        let mut game = discarded.unwrap_or_else(|| self.own.clone());
        if !is_waiting {
            self.discard();
        }
        if !G::is_broken(&game.history.record().setup) {
            self.writer.take_back();
        }
        game.progress.absorb(&self.own.progress);
        game.progress.play_at(self.clock.now.unix_ms);
        game.history.saved_moves = 0;
        self.take_up(game, storage);
        Ok(())
    }

    /// Gives the game that could be brought back until now.
    pub(super) fn replace_discarded(&mut self, game: Option<SavedGame<G>>) -> Option<SavedGame<G>> {
        self.writer.discarded_is_due |= game.is_some() || self.discarded.is_some();
        std::mem::replace(&mut self.discarded, game)
    }

    /// Stores the discarded game for a reload. Without room it lasts only as long as the page.
    pub(super) fn store_discarded(&mut self, storage: &mut dyn Storage) {
        if std::mem::take(&mut self.writer.discarded_is_due)
            && let Some(mut slot) = self.writer.slot.as_ref().map(Slot::for_discarded)
        {
            slot.clear(storage);
            if let Some(SavedGame { history, times, progress }) = &mut self.discarded {
                history.saved_moves = 0;
                let _ = slot.save_with_times(storage, history, times, progress);
            }
        }
    }
}

/// The game that was discarded from a slot, unless the `present` one has been played since.
pub(super) fn load_discarded<G: Playable>(
    slot: &Slot,
    present: Option<&SavedGame<G>>,
    storage: &mut dyn Storage,
) -> Option<SavedGame<G>> {
    let mut slot = slot.for_discarded();
    if present.is_none_or(|game| game.history.played() > 0) {
        slot.clear(storage);
    }
    slot.load_with_times(storage).ok()?
}
