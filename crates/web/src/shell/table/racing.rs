//! The table's part in a race: saying that one is on, and what there is to race. The rest is in the review's bundle.

use games_core::session::{Place, Playable};

use super::Table;
use crate::shell::{address, dom, settings};

/// The query that says whose game is after the `#`.
pub(crate) const RACE: &str = "race";
/// The setting that keeps the latest race, for a game that is opened again without its link. It
/// begins with the game's slot and a space.
pub(crate) const LAST_RACE: &str = "rival";

impl<G: Playable + 'static, Message: 'static> Table<G, Message> {
    /// Another game is on the table.
    pub(super) fn look_for_race(&mut self) {
        let last = settings::get(G::ID, LAST_RACE).unwrap_or_default();
        let is_raced =
            |slot: &String| address::query(RACE).is_some() || last.starts_with(&format!("{slot} "));
        let slot =
            self.place().slot_name().filter(|_| *self.place() != Place::Free).filter(is_raced);
        self.is_racing = slot.is_some();
        let board = Place::of_named_board(&self.origin()).unwrap_or(Place::Free);
        let root = self.stage().root();
        dom::set_attribute(root, "data-race", slot.as_deref());
        dom::set_attribute(root, "data-board", Some(&address::path_of(G::ID, &board)));
        dom::set_attribute(root, "data-linked", (*self.place() == Place::Replay).then_some(""));
        dom::set_attribute(root, "data-mode", Some(self.mode_key().as_str()));
    }
}
