//! Games in progress.
//!
//! A save is written after every move, so it must not grow with the game. Moves are sealed into
//! runs that are written once; only the head, with the moves since the last run, is rewritten.
//! A write that fails halfway is taken back, which leaves the previous save whole.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    MoveTimes, Progress,
    keys::{DEVICE, MOVES, SAVE},
    storage::{Storage, StoreError, set_all, set_aside},
};
use crate::{
    Attempt, Date, Game, History, Notes, Record, RecordError, json,
    record::{Label, MAX_MOVES},
};

const RUN_LENGTH: usize = 256;
/// How long the board of a finished daily, puzzle or link stays in its slot.
const FINISHED_BOARDS_KEPT_DAYS: i32 = 14;

#[derive(Serialize, Deserialize)]
struct Head<Setup, Moves> {
    version: u32,
    progress: Progress,
    runs: usize,
    setup: Setup,
    moves: Moves,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    untimed: Option<usize>,
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    times: Vec<u32>,
}

/// The last two keys of a head. They are read apart, so that damage to them does not cost the game.
#[derive(Deserialize)]
struct Timing {
    /// How many moves at the start of the game have no time. Release 1 wrote no times, and drops
    /// this key when it saves, so without it the runs' times are not believed.
    untimed: usize,
    #[serde(default)]
    times: Vec<u32>,
}

/// What a slot holds, before the rules have checked it.
pub(super) struct Contents<Setup, Move> {
    pub(super) version: u32,
    pub(super) setup: Setup,
    pub(super) moves: Vec<Move>,
    pub(super) times: MoveTimes,
    pub(super) progress: Progress,
}

/// A game, with all that is saved of it.
#[derive(Clone)]
pub(crate) struct SavedGame<G: Game> {
    pub(crate) history: History<G>,
    pub(crate) times: MoveTimes,
    pub(crate) progress: Progress,
}

impl<G: Game> SavedGame<G> {
    pub(crate) fn attempt(&self) -> Attempt<G> {
        let (played, Progress { helped, retries, .. }) = (self.history.played(), &self.progress);
        let times = self.times.gaps(0..played, played);
        let notes = Notes { times, helped: *helped, retries: *retries };
        Attempt { record: self.history.record().clone(), notes }
    }

    /// A copy for another slot. Even if the game goes on, this copy of it never will.
    pub(crate) fn final_copy(&self) -> Self {
        let mut copy = self.clone();
        (copy.progress.finished, copy.history.saved_moves) = (true, 0);
        copy
    }
}

/// The part of a head that can be read without knowing the game.
#[derive(Deserialize)]
struct Stamp {
    progress: Progress,
    runs: usize,
}

impl Stamp {
    fn read(head: &str) -> Result<Self, RecordError> {
        Label::read(head)?;
        let stamp: Self = json::from_str(head)?;
        if stamp.runs > MAX_MOVES / RUN_LENGTH { Err(RecordError::TooLong) } else { Ok(stamp) }
    }
}

/// A named place for one game, such as `free` or `daily-2027-01-04`.
#[derive(Clone, Debug)]
pub struct Slot {
    /// What its keys begin with.
    scope: &'static str,
    /// `GAME:SLOT`.
    place: String,
    /// The head as this value last read or wrote it.
    seen: Option<String>,
}

impl Slot {
    /// The slot that a game's own page opens.
    pub const FREE: &str = "free";

    /// Slots whose names begin with this hold personal bests, and are kept for good.
    pub const BEST: &str = "best-";

    /// Slots whose names begin with this hold games that have ended, until they are archived.
    pub(crate) const PAST: &str = "past-";

    /// The slot `name` of the game whose ID is `game`.
    pub fn new(game: &str, name: &str) -> Self {
        Self { scope: "", place: format!("{game}:{name}"), seen: None }
    }

    /// Where the game that was last discarded from this slot waits. It is in no list or backup.
    pub(crate) fn for_discarded(&self) -> Self {
        Self { scope: DEVICE, place: self.place.clone(), seen: None }
    }

    /// Whether `name` can name a slot: up to 64 letters, digits and hyphens.
    pub fn is_valid_name(name: &str) -> bool {
        (1..=64).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.place == other.place
    }

    /// Whether it held nothing when this value last looked.
    pub(crate) fn was_empty(&self) -> bool {
        self.seen.is_none()
    }

    /// Whether another tab has saved here since this one last did.
    pub fn changed_elsewhere(&self, storage: &dyn Storage) -> bool {
        storage.get(&self.head_key()) != self.seen
    }

    /// The saved game, replayed through the rules. A damaged one is set aside and reported.
    pub fn load<G: Game>(
        &mut self,
        storage: &mut dyn Storage,
    ) -> Result<Option<(History<G>, Progress)>, StoreError> {
        Ok(self.load_with_times(storage)?.map(|saved| (saved.history, saved.progress)))
    }

    pub(crate) fn load_with_times<G: Game>(
        &mut self,
        storage: &mut dyn Storage,
    ) -> Result<Option<SavedGame<G>>, StoreError> {
        self.seen = storage.get(&self.head_key());
        let replayed = self.read(storage).and_then(|contents| {
            let Some(Contents { setup, moves, times, progress, .. }) = contents else {
                return Ok(None);
            };
            let mut history = History::replay(Record { setup, moves })?;
            history.saved_moves = history.played();
            Ok(Some(SavedGame { history, times, progress }))
        });
        let loaded = replayed.map_err(StoreError::from);
        if let Err(StoreError::Damaged(_)) = loaded {
            let keys = self.keys(storage);
            set_aside(storage, &keys)?;
            self.seen = None;
        }
        loaded
    }

    /// Saves the game, writing only what has changed since `history` was last saved or loaded.
    pub fn save<G: Game>(
        &mut self,
        storage: &mut dyn Storage,
        history: &mut History<G>,
        progress: &Progress,
    ) -> Result<(), StoreError> {
        self.save_with_times(storage, history, &MoveTimes::default(), progress)
    }

    pub(crate) fn save_with_times<G: Game>(
        &mut self,
        storage: &mut dyn Storage,
        history: &mut History<G>,
        times: &MoveTimes,
        progress: &Progress,
    ) -> Result<(), StoreError> {
        let unchanged = if self.changed_elsewhere(storage) { 0 } else { history.saved_moves };
        let record @ Record { setup, moves } = history.record();
        self.write(storage, (record.version(), setup), moves, times, progress, unchanged)?;
        history.saved_moves = history.played();
        Ok(())
    }

    /// The setup of the game here, and its progress. Unlike loading, this never sets anything aside.
    pub(crate) fn peek<G: Game>(&self, storage: &dyn Storage) -> Option<(G::Setup, Progress)> {
        let Contents { setup, progress, .. } = self.read::<G::Setup, G::Move>(storage).ok()??;
        Some((setup, progress))
    }

    /// The progress of the game here, without replaying it.
    pub(crate) fn progress(&self, storage: &dyn Storage) -> Option<Progress> {
        Some(Stamp::read(&storage.get(&self.head_key())?).ok()?.progress)
    }

    pub(super) fn read<Setup: DeserializeOwned, Move: DeserializeOwned>(
        &self,
        storage: &dyn Storage,
    ) -> Result<Option<Contents<Setup, Move>>, RecordError> {
        let Some(text) = storage.get(&self.head_key()) else { return Ok(None) };
        Stamp::read(&text)?;
        let head: Head<Setup, Vec<Move>> = json::from_str(&text)?;
        let (id, mut moves) = (head.progress.id, Vec::new());
        for run in 0..head.runs {
            let text = storage.get(&self.run_key(id, run));
            let text = text.ok_or_else(|| RecordError::Malformed("moves are missing".into()))?;
            moves.append(&mut json::from_str(&text)?);
        }
        moves.extend(head.moves);

        let gaps = self.read_gaps(storage, &text, id, moves.len());
        let times = MoveTimes::from_gaps(gaps.unwrap_or_default());
        let Head { version, setup, progress, .. } = head;
        Ok(Some(Contents { version, setup, moves, times, progress }))
    }

    /// The time before each move that has one, unless there are none or they are damaged.
    fn read_gaps(
        &self,
        storage: &dyn Storage,
        head: &str,
        id: u64,
        played: usize,
    ) -> Option<Vec<u32>> {
        let (Timing { untimed, times }, mut gaps) = (json::from_str(head).ok()?, Vec::new());
        for run in untimed / RUN_LENGTH..played / RUN_LENGTH {
            gaps.append(&mut json::from_str(&storage.get(&self.times_key(id, run))?).ok()?);
        }
        gaps.extend(times);
        (played.checked_sub(untimed)? == gaps.len()).then_some(gaps)
    }

    /// The first `unchanged` moves must be stored here already.
    pub(super) fn write<Move: Serialize>(
        &mut self,
        storage: &mut dyn Storage,
        (version, setup): (u32, &impl Serialize),
        moves: &[Move],
        times: &MoveTimes,
        progress: &Progress,
        unchanged: usize,
    ) -> Result<(), StoreError> {
        let previous = self.stamp_to_replace(storage)?;
        let (id, played, runs) = (progress.id, moves.len(), moves.len() / RUN_LENGTH);
        let mut entries = Vec::new();
        for run in unchanged / RUN_LENGTH..runs {
            let span = run * RUN_LENGTH..(run + 1) * RUN_LENGTH;
            let gaps = times.gaps(span.clone(), played);
            if !gaps.is_empty() {
                entries.push((self.times_key(id, run), json::to_string(&gaps)));
            }
            entries.push((self.run_key(id, run), json::to_string(&&moves[span])));
        }
        let latest = runs * RUN_LENGTH..played;
        let head = json::to_string(&Head {
            version,
            progress: progress.clone(),
            runs,
            setup,
            moves: &moves[latest.clone()],
            untimed: Some(times.untimed(played)).filter(|&untimed| untimed < played),
            times: times.gaps(latest, played),
        });
        // The head goes last, in case the page is killed between two writes.
        entries.push((self.head_key(), head.clone()));
        set_all(storage, &entries)?;
        self.seen = Some(head);

        if let Some(old) = previous {
            let still_used = if old.progress.id == id { runs } else { 0 };
            for run in still_used..old.runs {
                storage.remove(&self.run_key(old.progress.id, run));
                storage.remove(&self.times_key(old.progress.id, run));
            }
        }
        Ok(())
    }

    /// Checks that what is here may be overwritten, setting it aside first if it is damaged.
    fn stamp_to_replace(&self, storage: &mut dyn Storage) -> Result<Option<Stamp>, StoreError> {
        match storage.get(&self.head_key()).map(|head| Stamp::read(&head)).transpose() {
            Ok(stamp) => Ok(stamp),
            Err(RecordError::Newer(_)) => Err(StoreError::Newer),
            Err(_) => {
                let keys = self.keys(storage);
                set_aside(storage, &keys).map(|()| None)
            }
        }
    }

    /// Empties it, and forgets what was discarded from it.
    pub(crate) fn clear(&self, storage: &mut dyn Storage) {
        for slot in [self, &self.for_discarded()] {
            slot.keys(storage).iter().for_each(|key| storage.remove(key));
        }
    }

    /// Every key that belongs to the slot.
    pub(super) fn keys(&self, storage: &dyn Storage) -> Vec<String> {
        let mut keys = storage.keys(&format!("{}{MOVES}{}:", self.scope, self.place));
        keys.push(self.head_key());
        keys
    }

    fn head_key(&self) -> String {
        format!("{}{SAVE}{}", self.scope, self.place)
    }

    fn run_key(&self, id: u64, run: usize) -> String {
        format!("{}{MOVES}{}:{id}:{run}", self.scope, self.place)
    }

    /// Under the run's own key, so that release 1 exports and prunes it with the slot.
    fn times_key(&self, id: u64, run: usize) -> String {
        self.run_key(id, run) + ":times"
    }
}

/// The name and progress of each readable save of a game.
pub fn list_saves(storage: &dyn Storage, game: &str) -> Vec<(String, Progress)> {
    let prefix = format!("{SAVE}{game}:");
    let describe = |key: &String| {
        let stamp = Stamp::read(&storage.get(key)?).ok()?;
        Some((key.strip_prefix(&prefix)?.to_owned(), stamp.progress))
    };
    storage.keys(&prefix).iter().filter_map(describe).collect()
}

/// Makes room by dropping old boards that were finished or never begun, bests apart.
pub fn prune_saves(storage: &mut dyn Storage, game: &str, today: Date) {
    for (name, progress) in list_saves(storage, game) {
        let old = progress.last_opened() < today.plus_days(-FINISHED_BOARDS_KEPT_DAYS);
        let is_copy = name.starts_with(Slot::BEST) || name.starts_with(Slot::PAST);
        let kept = progress.is_wanted() || name == Slot::FREE || is_copy;
        if old && !kept {
            Slot::new(game, &name).clear(storage);
        }
    }
}

#[cfg(test)]
pub(super) mod tests;
