//! What is still to be stored. A write that fails stays due, so nothing is lost while the page
//! lives, and all is stored as soon as there is room.

use super::Playable;
use crate::store::{
    Entry, GameResult, Progress, SavedGame, Slot, Storage, StoreError, add_detailed_entry,
    add_entry, result_of,
};

pub(super) struct Writer<G: Playable> {
    /// Where the player's game is saved, if anywhere.
    pub(super) slot: Option<Slot>,
    /// Whether that game has changed since it was.
    pub(super) game_is_due: bool,
    /// Whether the game that can be brought back has.
    pub(super) discarded_is_due: bool,
    pub(super) results: Vec<Entry>,
    /// Games that left the table before they could be saved, each with its slot.
    left_behind: Vec<(Slot, SavedGame<G>)>,
    /// Copies of games that are bests, each with its slot.
    pub(super) bests: Vec<(Slot, SavedGame<G>)>,
    /// Copies of games that have ended, each with the slot where it waits for the archive.
    pub(super) records: Vec<(Slot, SavedGame<G>)>,
    /// Whether the last try failed.
    pub(super) is_failing: bool,
}

impl<G: Playable> Writer<G> {
    pub(super) fn new() -> Self {
        let (slot, game_is_due, results, left_behind, bests, records, is_failing) =
            Default::default();
        let discarded_is_due = false;
        Self {
            slot,
            game_is_due,
            discarded_is_due,
            results,
            left_behind,
            bests,
            records,
            is_failing,
        }
    }

    pub(super) fn due_results(&self) -> impl Iterator<Item = &GameResult> {
        self.results.iter().map(|entry| &entry.result)
    }

    /// Holds on to the player's game, which is leaving the table, if it is still to be saved.
    pub(super) fn leave_behind(&mut self, game: &SavedGame<G>) {
        if std::mem::take(&mut self.game_is_due)
            && let Some(slot) = &self.slot
        {
            self.left_behind.push((slot.clone(), game.clone()));
        }
    }

    /// Takes back the game that was left behind in the present slot, if it is still unsaved.
    pub(super) fn take_back(&mut self) -> Option<SavedGame<G>> {
        let present = self.slot.as_mut()?;
        let index = self.left_behind.iter().position(|(slot, _)| slot.is_same_as(present))?;
        let game;
        (*present, game) = self.left_behind.swap_remove(index);
        Some(game)
    }

    /// Stores all that is due and has room, the most precious first.
    pub(super) fn write(
        &mut self,
        game: &mut SavedGame<G>,
        storage: &mut dyn Storage,
    ) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        let mut failed = |written: Result<(), StoreError>| {
            written.map_err(|error| outcome = Err(error)).is_err()
        };
        let add = if G::KEEPS_DETAILS { add_detailed_entry } else { add_entry };
        self.results.retain(|entry| failed(add(storage, G::ID, entry)));
        // What another tab has saved must be taken up first, not overwritten.
        let mut is_still_due = |slot: &mut Slot, game: &mut SavedGame<G>| {
            slot.changed_elsewhere(storage) || failed(save(slot, game, storage))
        };
        if let (Some(slot), true) = (&mut self.slot, self.game_is_due) {
            self.game_is_due = is_still_due(slot, game);
        }
        self.left_behind.retain_mut(|(slot, game)| is_still_due(slot, game));
        // A best is judged by its result, so it waits for that.
        if self.results.is_empty() {
            self.bests.retain_mut(|(slot, best)| {
                is_still_best(slot, best, storage) && failed(save(slot, best, storage))
            });
        }
        self.records.retain_mut(|(slot, record)| failed(save(slot, record, storage)));
        outcome
    }
}

/// While a best waited for room, another tab may have counted the same daily, or done better.
fn is_still_best<G: Playable>(slot: &Slot, best: &SavedGame<G>, storage: &dyn Storage) -> bool {
    let merit_of =
        |game: &Progress| Some(result_of(storage, G::ID, game)?.unhelped_score()?.merit());
    let merit = Some(best.history.game().standing(best.progress.elapsed_ms).score.merit());
    let rival = slot.progress(storage).filter(|holder| !holder.counts_as(&best.progress));
    merit_of(&best.progress) == merit && rival.is_none_or(|rival| merit_of(&rival) < merit)
}

fn save<G: Playable>(
    slot: &mut Slot,
    game: &mut SavedGame<G>,
    storage: &mut dyn Storage,
) -> Result<(), StoreError> {
    slot.save_with_times(storage, &mut game.history, &game.times, &game.progress)
}
