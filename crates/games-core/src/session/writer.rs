//! What is still to be stored. A write that fails stays due, so nothing is lost while the page
//! lives, and all is stored as soon as there is room.

use crate::{
    Game,
    store::{GameResult, SavedGame, Slot, Storage, StoreError, add_result},
};

pub(super) struct Writer<G: Game> {
    /// Where the player's game is saved, if anywhere.
    pub(super) slot: Option<Slot>,
    /// Whether that game has changed since it was.
    pub(super) game_is_due: bool,
    pub(super) results: Vec<GameResult>,
    /// Copies of games that are bests, each with its slot.
    pub(super) bests: Vec<(Slot, SavedGame<G>)>,
    /// Whether the last try failed.
    pub(super) is_failing: bool,
}

impl<G: Game> Writer<G> {
    pub(super) fn new() -> Self {
        let (results, bests) = (Vec::new(), Vec::new());
        Self { slot: None, game_is_due: false, results, bests, is_failing: false }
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
        self.results.retain(|result| failed(add_result(storage, G::ID, result.clone()).map(drop)));
        // What another tab has saved must be taken up first, not overwritten.
        if let Some(slot) = &mut self.slot
            && self.game_is_due
            && !slot.changed_elsewhere(storage)
        {
            self.game_is_due = failed(save(slot, game, storage));
        }
        self.bests.retain_mut(|(slot, best)| failed(save(slot, best, storage)));
        outcome
    }
}

fn save<G: Game>(
    slot: &mut Slot,
    game: &mut SavedGame<G>,
    storage: &mut dyn Storage,
) -> Result<(), StoreError> {
    slot.save_with_times(storage, &mut game.history, &game.times, &game.progress)
}
