//! Commands that change the place, and so the address. A daily has a page of its own, so the way
//! to or from one is to load another page.

use games_core::{
    Record,
    session::{Command, Place, Playable},
    store::Origin,
};

use super::{Table, bindings::FAULT};
use crate::shell::{address, dialog, links, notice};

impl<G: Playable + 'static, Message: 'static> Table<G, Message> {
    /// Deals a game by these options, unless one under way is waiting on the game's own page.
    pub fn new_game(&mut self, params: G::Params) {
        dialog::close_all();
        self.deal(params, Command::New);
    }

    /// Deals a game by options that the player has just chosen. Their dialog stays open, unless
    /// this leads to another address.
    pub fn choose_game(&mut self, params: G::Params) {
        if *self.place() != Place::Free {
            dialog::close_all();
        }
        self.deal(params, Command::Choose);
    }

    /// An explainer's switch, when it is on, deals the broken twin instead.
    fn deal(&mut self, params: G::Params, command: fn(G::Params) -> Command<G>) {
        if self.is_at_daily() {
            address::go(&address::path_of(G::ID, &Place::Free));
        } else if self.controls().is_on(FAULT) {
            self.apply(Command::NewBroken(params));
        } else {
            if matches!(self.place(), Place::Saved(_)) && self.is_playing() && self.is_counted() {
                notice::flash("That game is kept. The home page leads back to it.");
            }
            self.apply_and_show_address(command(params));
        }
    }

    /// Goes to another of this game's places, resuming its save if it has one.
    pub fn open_place(&mut self, place: Place, params: G::Params) {
        dialog::close_all();
        let path = address::path_of(G::ID, &place);
        if self.is_at_daily() || place.date().is_some() {
            address::go(&path);
        } else if self.apply(Command::Open(place, params)) {
            address::replace(&address::of(&path));
        }
    }

    /// Plays a board that was typed in. It is saved apart from the game in progress.
    pub fn open_board(&mut self, setup: G::Setup) {
        dialog::close_all();
        let record = Record::<G>::new(setup);
        if self.is_at_daily() || *self.place() == Place::Demo {
            links::write(&self.own_page(), &record, |path| address::go(&path));
        } else {
            self.apply_and_show_address(Command::OpenRecord(record));
        }
    }

    pub(super) fn apply_and_show_address(&mut self, command: Command<G>) {
        let before = self.place().clone();
        self.apply(command);
        if *self.place() == before {
            return;
        }
        let shown = address::of(&address::path_of(G::ID, self.place()));
        address::replace(&shown);
        // A board's link, unlike its slot, also works in another browser.
        if self.origin() == Origin::Link {
            links::write(&self.own_page(), &Record::<G>::new(self.setup().clone()), move |path| {
                if address::current() == shown {
                    address::replace(&address::of(&path));
                }
            });
        }
    }

    /// The path of the game's own page, from the site's root.
    pub fn own_page(&self) -> String {
        address::path_of(G::ID, &Place::Free)
    }

    pub(super) fn is_at_daily(&self) -> bool {
        self.place().date().is_some()
    }
}
