//! Two tabs with one game. Each takes up the other's moves before it makes its own.

use super::{Phase, Playable, Session};
use crate::store::{SavedGame, Storage};

impl<G: Playable> Session<G> {
    pub(super) fn slot_changed_elsewhere(&self, storage: &dyn Storage) -> bool {
        self.writer.slot.as_ref().is_some_and(|slot| slot.changed_elsewhere(storage))
    }

    /// Takes up whatever another tab, or an import, has saved. True if the position changed.
    pub(super) fn follow_other_tabs(&mut self, storage: &mut dyn Storage) -> bool {
        if self.phase() == Phase::Replaying
            || !self.is_kept()
            || !self.slot_changed_elsewhere(storage)
        {
            return false;
        }
        let loaded = self.writer.slot.as_mut().map(|slot| slot.load_with_times(storage));
        // Whatever this tab saved is no longer known to be there.
        self.own.history.saved_moves = 0;
        let Some(mut theirs) = loaded.and_then(|loaded| self.report_damage(loaded)) else {
            self.writer.game_is_due |= self.own.progress.begun;
            return false;
        };

        let has_unsaved_moves = self.writer.game_is_due && self.own.progress.begun;
        let their_help_is_behind = self.own.progress.helped && !theirs.progress.helped;
        let is_same_game = theirs.progress.id == self.own.progress.id;
        self.own.absorb_progress_of(&theirs);
        if is_same_game && is_level_or_ahead(&self.own, &theirs, has_unsaved_moves) {
            self.writer.game_is_due |= their_help_is_behind;
            return false;
        }

        if theirs.progress.begun {
            self.discarded = None;
        }
        if has_unsaved_moves || !is_same_game {
            self.discard();
        }
        theirs.absorb_progress_of(&self.own);
        self.take_up(theirs, storage);
        // Writing it back for nothing would only set the other tab off in turn.
        self.writer.game_is_due = is_same_game && their_help_is_behind;
        true
    }
}

/// Fewer moves in the other tab mean an undo there, unless the later ones were never saved.
fn is_level_or_ahead<G: Playable>(
    ours: &SavedGame<G>,
    theirs: &SavedGame<G>,
    has_unsaved_moves: bool,
) -> bool {
    let (ours, theirs) = (ours.history.record(), theirs.history.record());
    ours.setup == theirs.setup
        && ours.moves.starts_with(&theirs.moves)
        && (has_unsaved_moves || ours.moves.len() == theirs.moves.len())
}
