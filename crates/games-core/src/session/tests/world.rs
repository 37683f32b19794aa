//! Two devices, their tabs and a clock. Whatever is done here is held against the invariants.

use super::{
    invariants::{clock, identity, moves, results, saves},
    model::{Ledger, TabModel},
    players::Player,
    searches::Searches,
    snapshot::{StoreSnapshot, TabSnapshot},
    step::Step,
    tally::{Tally, count},
};
use crate::{
    Random,
    session::{Command, Event, Now, Request, Session},
    store::{GameResult, MemoryStorage, Slot, backup},
};

/// The device of each tab: two share the first.
const DEVICE_OF_TAB: [usize; 3] = [0, 0, 1];

pub(super) struct World<'a, G: Player> {
    pub(super) random: Random,
    pub(super) now: Now,
    pub(super) searches: &'a mut Searches<G>,
    pub(super) tabs: [Tab<G>; 3],
    /// The tab that the player is at.
    pub(super) current: usize,
    /// What has been done, for reading after a failure.
    pub(super) log: Vec<String>,
    devices: [Device<G>; 2],
    backups: Vec<Backup>,
    ledger: Ledger<G>,
    tally: &'a mut Tally,
}

pub(super) struct Tab<G: Player> {
    pub(super) session: Session<G>,
    /// Every search that it has asked for, the latest last.
    pub(super) requests: Vec<Request<G::Params>>,
    model: TabModel<G>,
    last_command_ms: u64,
    is_failing: bool,
}

struct Device<G: Player> {
    storage: MemoryStorage,
    snapshot: StoreSnapshot<G>,
    has_room: bool,
    /// False once a best may have gone with a closed tab, or been outranked in an import.
    has_every_best: bool,
}

struct Backup {
    device: usize,
    file: String,
    results: Vec<GameResult>,
    has_every_best: bool,
}

impl<G: Player> Tab<G> {
    fn new(seed: u64, now: Now) -> Self {
        let (session, model) = (Session::new(seed, now), TabModel::new());
        let last_command_ms = now.clock_ms;
        Self { session, requests: Vec::new(), model, last_command_ms, is_failing: false }
    }

    /// The player is told once when saving stops, and once when it works again.
    fn note_events(&mut self, events: &[Event<G>]) {
        for event in events {
            match event {
                Event::SearchWanted(request) => self.requests.push(request.clone()),
                Event::SaveFailed(_) => assert!(!std::mem::replace(&mut self.is_failing, true)),
                Event::SaveRecovered => assert!(std::mem::take(&mut self.is_failing)),
                Event::SaveDamaged(cause) => panic!("a save is damaged: {cause}"),
                _ => {}
            }
        }
    }
}

impl<'a, G: Player> World<'a, G> {
    pub(super) fn new(seed: u64, searches: &'a mut Searches<G>, tally: &'a mut Tally) -> Self {
        // The first midnight also ends a month of results.
        let now = Now { clock_ms: 5_000, unix_ms: 0, today: "2027-01-31".parse().unwrap() };
        let mut random = Random::new(seed);
        let tabs = DEVICE_OF_TAB.map(|_| Tab::new(random.seed(), now));
        let devices = std::array::from_fn(|_| Device {
            storage: MemoryStorage::default(),
            snapshot: StoreSnapshot::empty(),
            has_room: true,
            has_every_best: true,
        });
        let (log, backups, ledger) = (Vec::new(), Vec::new(), Ledger::new());
        Self { random, now, searches, tabs, current: 0, log, devices, backups, ledger, tally }
    }

    pub(super) fn session(&self) -> &Session<G> {
        &self.tabs[self.current].session
    }

    /// The names of the slots in use on the current device.
    pub(super) fn slots(&self) -> Vec<String> {
        let slots = self.devices[DEVICE_OF_TAB[self.current]].snapshot.saves.keys();
        slots.filter(|slot| !slot.starts_with(Slot::PAST)).cloned().collect()
    }

    /// Gives the current tab a command, and says whether it was accepted.
    pub(super) fn send(&mut self, command: Command<G>) -> bool {
        let (tab, device) =
            (&mut self.tabs[self.current], &mut self.devices[DEVICE_OF_TAB[self.current]]);
        let before = TabSnapshot::of(&tab.session);
        let head = before.place.slot_name().and_then(|slot| device.snapshot.head(&slot));
        let is_behind = head != tab.model.head;
        self.log.push(format!("tab {}, behind: {is_behind}: {}", self.current, describe(&command)));

        self.now.unix_ms = self.now.clock_ms;
        let events = tab.session.apply(command.clone(), self.now, &mut device.storage);
        let (after, store) =
            (TabSnapshot::of(&tab.session), device.snapshot.updated(&device.storage));
        let (own, place, phase) = (&after.own, &after.place, after.phase);
        self.log.push(format!(
            "    {place:?}, {phase:?}, {} moves, {:?}",
            own.moves.len(),
            own.progress
        ));
        let step = Step {
            command: &command,
            events: &events,
            before: &before,
            after: &after,
            store_before: &device.snapshot,
            store_after: &store,
            today: self.now.today,
            waited_ms: (self.now.clock_ms - tab.last_command_ms) as u32,
            has_room: device.has_room,
            is_behind,
        };
        tab.note_events(&events);
        assert!(!(tab.is_failing && device.has_room), "saving fails, though there is room");
        check_tab(&step, &tab.model);
        identity::check_origin(&step, &self.ledger, self.searches);

        self.ledger.note(&step);
        tab.model.note(&step);
        tab.last_command_ms = self.now.clock_ms;
        count(&step, self.tally);
        let is_accepted = step.is_accepted();
        self.check_store(store, false);
        is_accepted
    }

    /// Throws the current tab's session away, as when its page is closed or killed.
    pub(super) fn close_tab(&mut self) {
        self.log.push(format!("tab {} is closed", self.current));
        let fresh = Tab::new(self.random.seed(), self.now);
        let closed = std::mem::replace(&mut self.tabs[self.current], fresh);
        self.device().has_every_best &= !closed.is_failing;
    }

    /// Leaves so many bytes free on the current device, or with `None` any number.
    pub(super) fn leave_room(&mut self, bytes: Option<usize>) {
        self.log.push(format!("room for tab {}: {bytes:?}", self.current));
        let device = self.device();
        device.has_room = bytes.is_none();
        device.storage.limit_to(bytes.map_or(usize::MAX, |free| device.storage.bytes() + free));
    }

    pub(super) fn export(&mut self) {
        self.log.push(format!("backup {} by tab {}", self.backups.len(), self.current));
        let (device, has_every_best) = (DEVICE_OF_TAB[self.current], self.has_every_best());
        let Device { storage, snapshot, .. } = &self.devices[device];
        let (file, results) = (backup::export(storage), snapshot.results.clone());
        self.backups.push(Backup { device, file, results, has_every_best });
    }

    /// Imports one of the backups so far. No tab is told.
    pub(super) fn import(&mut self) {
        let (number, here) =
            (self.random.index(self.backups.len().max(1)), DEVICE_OF_TAB[self.current]);
        let Some(backup) = self.backups.get(number) else { return };
        self.log.push(format!("import of {number} by tab {}", self.current));
        let is_settled = self.has_every_best();
        let device = &mut self.devices[here];
        let before = device.storage.clone();
        if let Err(error) = backup::import(&mut device.storage, backup.file.as_bytes()) {
            return assert!(
                !device.has_room && device.storage == before,
                "a failed import: {error}"
            );
        }
        let after = device.snapshot.updated(&device.storage);
        saves::check_import(&device.snapshot, &after);
        let agrees = |theirs: &GameResult| {
            device.snapshot.result((theirs.date, theirs.id)).is_none_or(|ours| ours == theirs)
        };
        let is_foreign = backup.device != here;
        let brings_bests = backup.has_every_best && is_settled && backup.results.iter().all(agrees);
        device.has_every_best &= !is_foreign || brings_bests;
        *self.tally.entry(if is_foreign { "foreign import" } else { "import" }).or_default() += 1;
        self.check_store(after, true);
    }

    fn device(&mut self) -> &mut Device<G> {
        &mut self.devices[DEVICE_OF_TAB[self.current]]
    }

    fn has_every_best(&self) -> bool {
        let here = DEVICE_OF_TAB[self.current];
        let mut tabs = self.tabs.iter().zip(DEVICE_OF_TAB).filter(|&(_, device)| device == here);
        self.devices[here].has_every_best && tabs.all(|(tab, _)| !tab.is_failing)
    }

    fn check_store(&mut self, after: StoreSnapshot<G>, is_import: bool) {
        let before = &self.devices[DEVICE_OF_TAB[self.current]].snapshot;
        saves::check_store(before, &after, &self.ledger);
        results::check_store(before, &after, &self.ledger);
        identity::check_store(before, &after, &self.ledger);
        clock::check_store(before, &after, &self.ledger, is_import);
        if self.has_every_best() {
            results::check_bests(&after, &self.ledger);
        }
        self.device().snapshot = after;
    }
}

fn check_tab<G: Player>(step: &Step<G>, tab: &TabModel<G>) {
    moves::check_tab(step, tab);
    saves::check_tab(step, tab);
    results::check_tab(step, tab);
    identity::check_help(step, tab);
    clock::check_tab(step, tab);
}

fn describe<G: Player>(command: &Command<G>) -> String {
    format!("{command:?}").chars().take(100).collect()
}
