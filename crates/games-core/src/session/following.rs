//! Two tabs with one game. Each takes up the other's moves before it makes its own.

use super::{Playable, Session};
use crate::store::{SavedGame, Slot, Storage};

impl<G: Playable> Session<G> {
    /// Takes up whatever another tab, or an import, has saved. True if the position changed.
    pub(super) fn follow_other_tabs(&mut self, storage: &mut dyn Storage) -> bool {
        let has_changed = |slot: &Slot| slot.changed_elsewhere(storage);
        if !(self.is_kept() && self.writer.slot.as_ref().is_some_and(has_changed)) {
            return false;
        }
        // A game that was not written back still has moves to lose.
        let was_unstored = self.writer.slot.as_ref().is_some_and(Slot::was_empty);
        self.writer.game_is_due |= was_unstored && self.own.progress.begun;
        let loaded = self.writer.slot.as_mut().map(|slot| slot.load_with_times(storage));
        // Whatever this tab saved is no longer known to be there.
        self.own.history.saved_moves = 0;
        let Some(mut theirs) = loaded.and_then(|loaded| self.report_damage(loaded)) else {
            // A finished game may have been removed on purpose, and saving it would count it again.
            self.writer.game_is_due |= self.own.progress.is_under_way();
            return false;
        };

        let has_unsaved_moves = self.writer.game_is_due && self.own.progress.begun;
        let is_same_game = theirs.progress.id == self.own.progress.id;
        let is_saved_as_helped = theirs.progress.helped;
        self.own.progress.absorb(&theirs.progress);
        theirs.progress.absorb(&self.own.progress);
        let moves_ahead = moves_ahead(&self.own, &theirs).filter(|_| is_same_game);
        let has_moved_on = match moves_ahead {
            Some(0) => {
                // They may have taken a move back and made it again, at another time.
                self.own.times = theirs.times;
                self.own.progress.played_at = theirs.progress.played_at;
                self.own.progress.elapsed_ms = theirs.progress.elapsed_ms;
                false
            }
            // Fewer moves in the other tab mean an undo there, unless ours were never saved.
            Some(_) if has_unsaved_moves => return false,
            _ => {
                if theirs.progress.begun {
                    self.discarded = None;
                }
                if has_unsaved_moves || !is_same_game {
                    self.discard();
                }
                self.take_up(theirs, storage);
                true
            }
        };
        // Writing it back for nothing would only set the other tab off in turn.
        self.writer.game_is_due = self.own.progress.helped && !is_saved_as_helped;
        has_moved_on
    }
}

/// How many more moves our game has than theirs, if it has all of theirs.
fn moves_ahead<G: Playable>(ours: &SavedGame<G>, theirs: &SavedGame<G>) -> Option<usize> {
    let (ours, theirs) = (ours.history.record(), theirs.history.record());
    let further = ours.moves.strip_prefix(&theirs.moves[..])?;
    (ours.setup == theirs.setup).then_some(further.len())
}
