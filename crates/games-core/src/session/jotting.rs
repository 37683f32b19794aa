//! What a page notes beside a game and is no move, such as letters that have not been sent.

use super::{Playable, Session};
use crate::store::{Storage, jotting_key};

impl<G: Playable> Session<G> {
    /// Keeps some text with the player's game, in this browser only. A name holds the text of one
    /// daily and one other game. Nothing is said if there is no room: the game is whole without it.
    #[doc(hidden)]
    pub fn jot(&self, storage: &mut dyn Storage, name: &str, text: &str) {
        let key = self.jotting_key(name);
        if self.is_kept() && !text.is_empty() {
            let _ = storage.set(&key, &format!("{} {text}", self.own.progress.id));
        } else if !self.jotted(storage, name).is_empty() {
            storage.remove(&key);
        }
    }

    /// What was last jotted under a name, if that was with this game.
    #[doc(hidden)]
    pub fn jotted(&self, storage: &dyn Storage, name: &str) -> String {
        let stored = storage.get(&self.jotting_key(name)).unwrap_or_default();
        let own = stored.strip_prefix(&format!("{} ", self.own.progress.id));
        own.filter(|_| self.is_kept() && self.shows_own_game()).unwrap_or_default().into()
    }

    fn jotting_key(&self, name: &str) -> String {
        jotting_key(G::ID, name, self.place().date().is_some())
    }
}
