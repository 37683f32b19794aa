//! A saved game of any kind as one value, which is how the archive and a backup hold it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    MoveTimes, Progress, Slot, Storage, StoreError,
    keys::{self, SAVE},
    origin::home_of,
    saves::Contents,
};
use crate::{Notes, json, record::Written};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Save {
    pub(super) slot: String,
    pub(super) progress: Progress,
    pub(super) record: Written<Value, Vec<Value>>,
    /// The milliseconds before each of the record's last so many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) times: Vec<u32>,
}

/// The JSON of the [`Attempt`](crate::Attempt) in a slot.
pub fn attempt_in(storage: &dyn Storage, game: &str, slot: &str) -> Option<String> {
    Save::read(storage, game, slot).map(|save| save.attempt())
}

impl Save {
    /// What is in a slot, if it can be read.
    pub(super) fn read(storage: &dyn Storage, game: &str, slot: &str) -> Option<Self> {
        let Contents { version, setup, moves, times, progress } =
            Slot::new(game, slot).read(storage).ok()??;
        let times = times.gaps(0..moves.len(), moves.len());
        let record = Written { version, game: game.into(), setup, moves };
        Some(Self { slot: slot.into(), progress, record, times })
    }

    /// Every readable save of a game.
    pub(super) fn read_all(storage: &dyn Storage, game: &str) -> Vec<Self> {
        let heads = storage.keys(&format!("{SAVE}{game}:"));
        heads.iter().filter_map(|key| Self::read(storage, game, keys::part(key, 2))).collect()
    }

    pub(super) fn write(&self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let (Written { version, setup, moves, .. }, times) = (&self.record, self.times.clone());
        self.its_slot().write(
            storage,
            (*version, setup),
            moves,
            &MoveTimes::from_gaps(times),
            &self.progress,
            0,
        )
    }

    pub(super) fn its_slot(&self) -> Slot {
        Slot::new(&self.record.game, &self.slot)
    }

    /// The slot that it would be in, if that were vacant.
    pub(super) fn home(&self) -> &str {
        home_of(&self.slot)
    }

    pub(super) fn is_best(&self) -> bool {
        self.slot.starts_with(Slot::BEST)
    }

    pub(super) fn is_past(&self) -> bool {
        self.slot.starts_with(Slot::PAST)
    }

    /// Whether it can be opened and played on, unlike a best or a past game.
    pub(super) fn is_playable(&self) -> bool {
        !(self.is_best() || self.is_past())
    }

    /// Whether it is the same game, and has every move of the other.
    pub(super) fn extends(&self, other: &Self) -> bool {
        // A game can be dealt again before its first move, so copies may differ in their boards.
        let has_same_board =
            other.record.moves.is_empty() || self.record.setup == other.record.setup;
        self.progress.id == other.progress.id
            && has_same_board
            && self.record.moves.starts_with(&other.record.moves)
    }

    /// The JSON of its [`Attempt`](crate::Attempt).
    pub(super) fn attempt(&self) -> String {
        let Progress { helped, retries, .. } = self.progress;
        Notes { times: self.times.clone(), helped, retries }.beside(json::to_string(&self.record))
    }

    /// The same for the same board and moves.
    pub(super) fn fingerprint(&self) -> u64 {
        keys::hash(&json::to_string(&self.record))
    }
}
