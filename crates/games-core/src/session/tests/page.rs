//! A session with its own store and clock.

use crate::{
    Date, Record,
    session::{Command, Event, Now, Phase, Place, Playable, Session, tests::players::Player},
    store::{
        GameResult, MemoryStorage,
        archive::{Store, without_waiting},
        backup, results,
    },
};

/// A Monday.
pub(super) fn today() -> Date {
    "2027-01-04".parse().unwrap()
}

pub(super) struct Page<G: Playable> {
    pub(super) session: Session<G>,
    pub(super) storage: MemoryStorage,
    pub(super) archive: MemoryStorage,
    pub(super) now: Now,
}

impl<G: Player> Page<G> {
    /// A page with nothing open, on a device with nothing stored. Each seed deals other games.
    pub(super) fn blank(seed: u64) -> Self {
        let now = Now { clock_ms: 0, unix_ms: 1_800_000_000_000, today: today() };
        let (storage, archive) = Default::default();
        Self { session: Session::new(seed, now), storage, archive, now }
    }

    pub(super) fn at(place: Place) -> Self {
        let mut page = Self::blank(1);
        page.open(place);
        page
    }

    pub(super) fn of_link(setup: G::Setup) -> Self {
        let mut page = Self::blank(1);
        page.run(Command::OpenRecord(Record::new(setup)));
        page
    }

    /// Gives a command, a second after the last.
    pub(super) fn send(&mut self, command: Command<G>) -> Vec<Event<G>> {
        self.now.clock_ms += 1_000;
        self.now.unix_ms += 1_000;
        self.session.apply(command, self.now, &mut self.storage)
    }

    /// Gives a command that must be accepted, and does the solver's part in it.
    pub(super) fn run(&mut self, command: Command<G>) {
        for event in self.send(command) {
            match event {
                Event::Refused(refusal) => panic!("{refusal}"),
                Event::SearchWanted(request) => {
                    let board = G::search(request.clone()).flatten().next();
                    self.run(Command::Searched(request, board));
                }
                Event::EvidenceWanted(setup) => {
                    if let Some(evidence) = G::examine(&setup) {
                        self.run(Command::Examined(setup, evidence));
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn open(&mut self, place: Place) {
        self.run(Command::Open(place, G::Params::default()));
    }

    pub(super) fn reload(&mut self) {
        let place = self.session.place().clone();
        self.session = Session::new(self.now.clock_ms, self.now);
        self.open(place);
    }

    /// Makes so many good moves.
    pub(super) fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            self.run(Command::Play(G::good_moves(self.session.history()).remove(0)));
        }
    }

    pub(super) fn win(&mut self) {
        while self.session.phase() == Phase::Playing {
            let moves = G::good_moves(self.session.history());
            assert!(!moves.is_empty(), "there is no way to win");
            moves.into_iter().for_each(|step| self.run(Command::Play(step)));
        }
        assert!(self.session.standing().won);
    }

    pub(super) fn moves(&self) -> Vec<G::Move> {
        self.session.record().moves.clone()
    }

    pub(super) fn results(&self) -> Vec<GameResult> {
        results(&self.storage, G::ID)
    }

    pub(super) fn leave_room(&mut self, bytes: usize) {
        self.storage.limit_to(self.storage.bytes() + bytes);
    }

    pub(super) fn free_storage(&mut self) {
        self.storage.limit_to(usize::MAX);
    }

    /// Does some work on both the desk and the archive.
    pub(super) fn with_store<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Store<&mut MemoryStorage>) -> T,
    ) -> T {
        without_waiting(work(&mut Store::new(
            &mut self.storage,
            Some(&mut self.archive),
            self.now.today,
        )))
    }

    pub(super) fn file(&mut self) {
        self.with_store(async |store| store.file().await).unwrap();
    }

    pub(super) fn export(&mut self) -> String {
        self.with_store(async |store| store.export().await).unwrap().concat()
    }

    pub(super) fn import(&mut self, file: &str) -> backup::Report {
        self.with_store(async |store| store.import(file.as_bytes(), async |_| ()).await).unwrap()
    }

    pub(super) fn wait_days(&mut self, days: u32) {
        self.now.today = self.now.today.plus_days(days as i32);
        self.now.unix_ms += u64::from(days) * 86_400_000;
    }

    /// Loads a page afresh, which first asks the archive for its game.
    pub(super) fn visit(&mut self, place: Place) {
        if place.may_be_archived(&self.storage, G::ID, self.now.today) {
            let slot = place.slot_name().unwrap();
            self.with_store(async |store| store.recall(G::ID, &slot).await).unwrap();
        }
        self.session = Session::new(self.session.random.seed(), self.now);
        self.open(place);
    }

    pub(super) fn import_from(&mut self, other: &Self) {
        backup::import(&mut self.storage, backup::export(&other.storage).as_bytes()).unwrap();
    }
}
