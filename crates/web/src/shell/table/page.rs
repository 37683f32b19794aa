//! A view and its table as one widget: the browser's events go in, and the session's come out.

use games_core::{
    Attempt, Game, link,
    link::LinkError,
    session::{Command, Event, Place, Playable, Refusal},
    store::Origin,
};
use gloo_timers::callback::Interval;

use super::{
    Change, Table, View,
    arrival::{Arrival, NO_SUCH_GAME},
    bindings::FAULT,
    context::{Deliver, Delivery, Pending},
    ending,
    view::TableOf,
};
use crate::shell::{
    Stage, address, archive, clock, dom, links, notice,
    sound::{self, Cue},
    storage,
};

const CLOCK_TICK_MS: u32 = 250;

pub(super) struct GamePage<V: View> {
    pub(super) view: V,
    pub(super) table: TableOf<V>,
    /// Keeps the clock on the page current while it runs.
    ticker: Option<Interval>,
}

impl<V: View> GamePage<V> {
    pub(super) fn new(stage: Stage, deliver: Deliver<V::Game, V::Message>) -> Self {
        let table = Table::new(stage, deliver);
        let mut page = Self { view: V::default(), table, ticker: None };
        page.view.mounted(&mut page.table);
        page
    }

    /// Opens what the page's address asks for.
    pub(super) fn open_address(&mut self) {
        let table = &mut self.table;
        match Arrival::read(V::Game::ID, table.stage()) {
            Arrival::Demo { is_broken } => {
                table.controls().set(FAULT, if is_broken { "on" } else { "off" });
                table.new_game(V::example_params(table));
            }
            Arrival::Link(fragment) => {
                let deliver = table.deliver.clone();
                links::read(&fragment, move |json| deliver(Delivery::Link(json)));
            }
            Arrival::Home if V::home() != Place::Free => self.go_home(),
            Arrival::Home => self.open(Place::Free),
            Arrival::At(place)
                if place.may_be_archived(&storage::local(), V::Game::ID, clock::today()) =>
            {
                let (deliver, slot) =
                    (table.deliver.clone(), place.slot_name().unwrap_or_default());
                archive::recall(V::Game::ID, &slot, move || {
                    deliver(Delivery::Recalled(place.clone()))
                });
            }
            Arrival::At(place) => self.open(place),
            Arrival::Drill => {}
            Arrival::Nowhere => self.refuse_address(),
        }
    }

    fn open(&mut self, place: Place) {
        match self.table.apply(Command::Open(place, V::params(&self.table))) {
            true => self.table.run_replay(),
            false => self.refuse_address(),
        }
    }

    fn open_link(&mut self, json: Result<String, LinkError>) {
        let opened = json.and_then(|json| {
            match self.table.try_apply(Command::OpenAttempt(Attempt::from_json(&json)?)) {
                Err(Refusal::Record(cause)) => Err(cause.into()),
                _ => Ok(()),
            }
        });
        match opened {
            Ok(()) => self.table.run_replay(),
            Err(cause) => {
                links::report(&cause);
                self.go_home();
            }
        }
    }

    /// Any other fragment is a heading on an explainer.
    fn is_entering_or_leaving_link(&self) -> bool {
        link::is_link(&address::fragment()) || self.table.origin() == Origin::Link
    }

    fn refuse_address(&mut self) {
        notice::show(NO_SUCH_GAME);
        self.go_home();
    }

    fn go_home(&mut self) {
        self.table.open_place(V::home(), V::params(&self.table));
    }

    pub(super) fn receive(&mut self, delivery: Delivery<V::Game, V::Message>) {
        match delivery {
            Delivery::Message(message) => {
                // It was meant for the position before the other tab's move.
                if !self.catch_up() {
                    self.table.then(message);
                }
            }
            Delivery::Command(command) => _ = self.table.apply(command),
            Delivery::ReplayStep(played) => {
                self.table.apply(Command::Seek(played));
                self.table.run_replay();
            }
            Delivery::Recalled(place) => self.open(place),
            Delivery::Link(json) => self.open_link(json),
            Delivery::AddressChanged if self.is_entering_or_leaving_link() => self.open_address(),
            // A hidden tab catches up once, when it is shown.
            Delivery::StorageChanged if !dom::document().hidden() => _ = self.catch_up(),
            Delivery::AddressChanged | Delivery::StorageChanged => {}
        }
        self.settle();
    }

    /// Takes up what another tab has done, so that input meets the game that is really there.
    /// True if that changed the position.
    pub(super) fn catch_up(&mut self) -> bool {
        self.table.apply(Command::Sync);
        let is_start = |next: &_| matches!(next, Pending::Event(Event::Started));
        let has_changed = self.table.pending.iter().any(is_start);
        self.settle();
        has_changed
    }

    /// Handles all that commands have led to, and all that this leads to in turn.
    pub(super) fn settle(&mut self) {
        while let Some(next) = self.table.pending.pop_front() {
            match next {
                Pending::Event(event) => self.handle(event),
                Pending::Message(message) => self.view.receive(message, &mut self.table),
            }
        }
        if self.table.is_clock_running() != self.ticker.is_some() {
            let stage = self.table.stage().clone();
            let ticker = || Interval::new(CLOCK_TICK_MS, move || stage.show());
            self.ticker = self.table.is_clock_running().then(ticker);
        }
    }

    fn handle(&mut self, event: Event<V::Game>) {
        let Self { view, table, .. } = self;
        // Games that need no solver never ask for one, and so their pages leave the asking out.
        let has_solver = <V::Game as Playable>::NEEDS_SOLVER;
        match event {
            Event::Started => {
                table.look_for_race();
                view.changed(Change::Started, table);
            }
            Event::Moved(effect) => view.changed(Change::Moved(effect), table),
            Event::Jumped => view.changed(Change::Jumped, table),
            Event::Resumed => view.changed(Change::Resumed, table),
            Event::GoalReached => {
                sound::play(Cue::Won(V::FANFARE));
                archive::file_game();
                view.changed(Change::GoalReached, table);
            }
            Event::Ended => {
                archive::file_game();
                view.changed(Change::Ended, table);
                ending::announce(view, table);
            }
            Event::Discarded => {
                archive::file_game();
                notice::say("New game. Undo brings back the last.");
            }
            Event::Continued => notice::flash("Here is the game that you had in progress."),
            Event::SearchWanted(request) if has_solver => {
                table.search(request);
                view.changed(Change::Dealing, table);
            }
            Event::EvidenceWanted(setup) if has_solver => table.examine(setup),
            Event::DealFailed => notice::say(ending::NO_BOARD),
            Event::SaveFailed(error) => storage::report_failure(&error),
            Event::SaveRecovered => storage::report_recovery(),
            Event::SaveDamaged(cause) => notice::show(&format!(
                "The saved game could not be opened: {cause}. It has been set aside, and is in any \
                 backup that you export."
            )),
            // A refusal went back to whoever gave the command.
            Event::Refused(_) | Event::SearchWanted(_) | Event::EvidenceWanted(_) => {}
        }
    }
}
