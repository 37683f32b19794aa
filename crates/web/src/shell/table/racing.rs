//! The table's part in a race: starting one, and saying that one is on. The rest is in the site's
//! bundle.

use games_core::{
    Attempt,
    review::{self, Judged},
    session::Place,
};

use super::Table;
use crate::shell::{address, dom, links, notice, settings, storage};

/// The query that says whose game is after the `#`, and its values.
pub(crate) const RACE: &str = "race";
pub(crate) const FRIEND: &str = "friend";
pub(crate) const OWN: &str = "own";
/// The setting that keeps the latest race, for a game that is opened again without its link. It
/// begins with the game's slot and a space.
pub(crate) const LAST_RACE: &str = "rival";

impl<G: Judged + 'static, Message: 'static> Table<G, Message> {
    /// The page on which someone else would race the game on the table.
    pub(super) fn race_page(&self, whose: &str) -> String {
        match Place::of_named_board(&self.origin()) {
            Some(place) => format!("{}&{RACE}={whose}", address::path_of(G::ID, &place)),
            None => self.race_on_own_page(whose),
        }
    }

    fn race_on_own_page(&self, whose: &str) -> String {
        format!("{}?{RACE}={whose}", self.own_page())
    }

    pub(super) fn race_watched_game(&self) {
        let is_friends = *self.place() == Place::Replay && address::query("review").is_none();
        self.race(self.attempt(), if is_friends { FRIEND } else { OWN });
    }

    pub(super) fn race_best(&self) {
        self.race(self.best_attempt(&mut storage::local()), OWN);
    }

    fn race(&self, rival: Option<Attempt<G>>, whose: &str) {
        dom::close_dialogs();
        let Some(rival) = rival else { return notice::flash("You have no best in this mode yet.") };
        let go = Box::new(|path: String| address::go(&path));
        links::write_json(self.race_on_own_page(whose), &review::challenge(rival), go);
    }

    /// Another game is on the table.
    pub(super) fn look_for_race(&mut self) {
        let last = settings::get(G::ID, LAST_RACE).unwrap_or_default();
        let is_raced =
            |slot: &String| address::query(RACE).is_some() || last.starts_with(&format!("{slot} "));
        let slot =
            self.place().slot_name().filter(|_| *self.place() != Place::Free).filter(is_raced);
        self.is_racing = slot.is_some();
        let race = slot.map(|slot| format!("{slot} {}", self.race_page(FRIEND)));
        dom::set_attribute(self.stage().root(), "data-race", race.as_deref());
    }
}
