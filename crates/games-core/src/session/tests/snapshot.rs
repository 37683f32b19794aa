//! What a game, a tab and a store hold at one moment, in a form that is easy to compare.

use std::{collections::BTreeMap, rc::Rc};

use crate::{
    Date, Outcome,
    session::{Phase, Place, Playable, Session, Standing},
    store::{GameResult, MemoryStorage, Origin, Progress, SavedGame, Slot, Storage, results},
};

/// Names what is counted once: a game by its date and ID, or a daily by its date alone.
pub(super) type Key = (Date, Option<u64>);

pub(super) struct GameSnapshot<G: Playable> {
    pub(super) progress: Progress,
    pub(super) origin: Origin,
    pub(super) setup: G::Setup,
    pub(super) moves: Vec<G::Move>,
    pub(super) times: Vec<u32>,
    pub(super) outcome: Outcome,
    pub(super) standing: Standing,
}

impl<G: Playable> GameSnapshot<G> {
    fn of(SavedGame { history, times, progress }: &SavedGame<G>) -> Rc<Self> {
        Rc::new(Self {
            progress: progress.clone(),
            origin: progress.origin(""),
            setup: history.record().setup.clone(),
            moves: history.record().moves.clone(),
            times: times.readings_ms().to_vec(),
            outcome: history.game().outcome(),
            standing: history.game().standing(progress.elapsed_ms),
        })
    }

    pub(super) fn key(&self) -> Key {
        let is_second_daily = matches!(self.origin, Origin::SecondDaily(_));
        let id = if is_second_daily { u64::MAX } else { self.progress.id };
        (self.progress.date, (!self.progress.daily).then_some(id))
    }

    pub(super) fn mode(&self) -> String {
        match self.origin {
            Origin::Link => "Custom and shared boards".into(),
            _ => G::mode_key(&self.setup, &self.origin).as_str().into(),
        }
    }

    /// Whether it is the same game, and has every move of the other.
    pub(super) fn extends(&self, other: &Self) -> bool {
        (self.progress.id, &self.setup) == (other.progress.id, &other.setup)
            && self.moves.starts_with(&other.moves)
    }

    /// Whether it is the same game, with the same moves made at the same times.
    pub(super) fn is_level_with(&self, other: &Self) -> bool {
        self.extends(other) && (&self.moves, &self.times) == (&other.moves, &other.times)
    }

    /// Whether nothing would be lost by having this in place of the other, but time.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        self.is_level_with(other) && self.progress.helped >= other.progress.helped
    }

    pub(super) fn has_earned_result(&self) -> bool {
        self.progress.begun && (self.outcome.is_over() || self.standing.won)
    }
}

pub(super) struct TabSnapshot<G: Playable> {
    pub(super) place: Place,
    pub(super) phase: Phase,
    /// The player's game, even if it is behind a deal or a replay.
    pub(super) own: Rc<GameSnapshot<G>>,
    pub(super) discarded: Option<Rc<GameSnapshot<G>>>,
    pub(super) to_redo: Option<G::Move>,
}

impl<G: Playable> TabSnapshot<G> {
    pub(super) fn of(session: &Session<G>) -> Self {
        Self {
            place: session.place().clone(),
            phase: session.phase(),
            own: GameSnapshot::of(&session.own),
            discarded: session.discarded.as_ref().map(GameSnapshot::of),
            to_redo: session.own.history.undone().next().cloned(),
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Dealing | Phase::Failed)
    }

    /// Whether there is a game, rather than only the wait for the first at this place.
    pub(super) fn has_game(&self) -> bool {
        !self.is_waiting() || self.own.progress.begun
    }

    /// The slot that the game belongs in, unless it is broken, a demo or only watched.
    pub(super) fn slot(&self) -> Option<String> {
        let is_kept = self.has_game() && !self.place.is_best() && !G::is_broken(&self.own.setup);
        self.place.slot_name().filter(|_| is_kept)
    }
}

pub(super) struct StoreSnapshot<G: Playable> {
    storage: MemoryStorage,
    pub(super) saves: BTreeMap<String, Rc<GameSnapshot<G>>>,
    pub(super) results: Vec<GameResult>,
}

impl<G: Playable> StoreSnapshot<G> {
    /// The boards whose solutions have been read elsewhere.
    pub(super) fn spoilers(&self) -> Option<String> {
        self.storage.get(&crate::store::spoilers_key(G::ID))
    }

    pub(super) fn empty() -> Self {
        Self { storage: MemoryStorage::default(), saves: BTreeMap::new(), results: Vec::new() }
    }

    /// Reads again whatever has changed. Every save must load, and nothing else be left about.
    pub(super) fn updated(&self, storage: &MemoryStorage) -> Self {
        let mut storage = storage.clone();
        let mut unread = storage.keys("");
        let mut is_unchanged = |prefix: &str, storage: &MemoryStorage| {
            unread.retain(|key| !key.starts_with(prefix));
            let keys = storage.keys(prefix);
            keys == self.storage.keys(prefix)
                && keys.iter().all(|key| storage.get(key) == self.storage.get(key))
        };
        let (heads, mut saves) = (format!("save:{}:", G::ID), BTreeMap::new());
        for head in storage.keys(&heads) {
            let (name, runs) = (&head[heads.len()..], head.replacen("save", "moves", 1) + ":");
            let game = if is_unchanged(&head, &storage) & is_unchanged(&runs, &storage) {
                self.saves[name].clone()
            } else {
                let loaded = Slot::new(G::ID, name).load_with_times(&mut storage);
                let game = GameSnapshot::of(&loaded.expect("a save is damaged").unwrap());
                assert_eq!(storage.keys(&runs).len(), game.moves.len() / 256 * 2, "runs of {name}");
                game
            };
            saves.insert(name.to_owned(), game);
        }
        let results = match is_unchanged("result:", &storage) {
            true => self.results.clone(),
            false => results(&storage, G::ID),
        };
        unread.retain(|key| !key.starts_with("device:"));
        assert!(unread.is_empty(), "these belong to no save: {unread:?}");
        Self { storage, saves, results }
    }

    /// The text of a slot's head, which changes with every save that changes anything.
    pub(super) fn head(&self, slot: &str) -> Option<String> {
        self.storage.get(&format!("save:{}:{slot}", G::ID))
    }

    /// The saves that can be played on, which is all but the bests and the past games.
    pub(super) fn games(&self) -> impl Iterator<Item = (&String, &Rc<GameSnapshot<G>>)> {
        let is_copy = |slot: &str| slot.starts_with(Slot::BEST) || slot.starts_with(Slot::PAST);
        self.saves.iter().filter(move |(slot, _)| !is_copy(slot))
    }

    pub(super) fn result(&self, key: Key) -> Option<&GameResult> {
        self.results.iter().find(|result| (result.date, result.id) == key)
    }

    /// Whether any save or result says that this game was helped.
    pub(super) fn records_help(&self, key: Key) -> bool {
        self.result(key).is_some_and(GameResult::was_ever_helped)
            || self.games().any(|(_, game)| game.key() == key && game.progress.helped)
    }
}
