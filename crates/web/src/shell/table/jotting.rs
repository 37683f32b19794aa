//! What a view keeps across a reload, beside the game's moves.

use games_core::session::Playable;

use super::Table;
use crate::shell::storage;

impl<G: Playable, Message> Table<G, Message> {
    /// Keeps some text with this game. Empty text forgets it.
    pub fn remember(&self, name: &str, text: &str) {
        self.jot(&mut storage::local(), name, text);
    }

    /// What was kept with this game, or nothing.
    pub fn recall(&self, name: &str) -> String {
        self.jotted(&storage::local(), name)
    }
}
