//! Rows that are copied from a game in progress here. Advice on them is a hint in that game.

use super::game::Game;
use crate::{
    Game as _,
    session::{Command, Now, Place, Session},
    store::{Slot, Storage, list_saves},
    words::{Params, Words},
};

impl Game {
    /// The slots of unhelped games in progress that have just these rows, in any order.
    fn twins(&self, storage: &mut dyn Storage) -> Vec<String> {
        let mut saves = list_saves(storage, Words::ID);
        saves.retain(|(slot, progress)| {
            let is_twin = |game: &Words| {
                game.rows().len() == self.rows.len()
                    && game.rows().iter().all(|row| self.rows.contains(row))
            };
            let mut saved = || Slot::new(Words::ID, slot).load::<Words>(storage).ok().flatten();
            progress.is_under_way()
                && !progress.helped
                && saved().is_some_and(|(history, _)| is_twin(history.game()))
        });
        saves.into_iter().map(|(slot, _)| slot).collect()
    }

    /// Whether [`note_help`](Self::note_help) would mark any game.
    pub fn is_being_played(&self, storage: &mut dyn Storage) -> bool {
        !self.twins(storage).is_empty()
    }

    /// Counts any such game as helped.
    pub fn note_help(&self, now: Now, storage: &mut dyn Storage) {
        for slot in self.twins(storage) {
            // It deals nothing, so any seed will do.
            let mut session = Session::<Words>::new(0, now);
            session.apply(Command::Open(Place::of_slot(&slot), Params::default()), now, storage);
            session.apply(Command::Help, now, storage);
        }
    }
}
