//! A player's own mistakes, which come back as drills until they are answered right.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::entry::{self, Entry, PRACTICE};
use crate::{
    Date, Random,
    store::{Storage, StoreError},
};

pub(super) const KIND: &str = "mistake";
/// A longer drill is not kept, so that mistakes never crowd games out of storage.
pub const MOST_DRILL_BYTES: usize = 6_000;
/// The earliest go when there are more, settled or not.
const MOST_KEPT: usize = 60;
const MOST_TRIES_KEPT: usize = 8;
/// The days until it comes back, by how often it has been missed since.
const WAITS: [i32; 5] = [1, 3, 7, 14, 30];

/// A mistake, and what has become of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The ID of its game.
    pub game: String,
    /// The drill, as JSON.
    pub drill: String,
    /// Its task in one line.
    pub task: String,
    /// The day on which it was made.
    pub made: Date,
    /// The latest days on which it was missed again.
    missed: BTreeSet<Date>,
    is_mended: bool,
    /// How often it has been dismissed or brought back. While that is odd, it is dismissed.
    toggles: u32,
}

impl Entry for Mistake {
    fn union(self, other: Self) -> Self {
        let missed = self.missed.union(&other.missed).copied().collect::<Vec<_>>();
        Self {
            made: self.made.min(other.made),
            task: self.task.max(other.task),
            missed: missed.into_iter().rev().take(MOST_TRIES_KEPT).collect(),
            is_mended: self.is_mended || other.is_mended,
            toggles: self.toggles.max(other.toggles),
            ..self
        }
    }
}

impl Mistake {
    /// What tells it from the others, in a key or an address.
    pub fn name(&self) -> String {
        format!("{:x}", Random::named(&self.drill).seed())
    }

    pub(super) fn key(&self) -> String {
        format!("{PRACTICE}{KIND}:{}:{}", self.game, self.name())
    }

    /// The day from which it is due, unless it has been answered right or dismissed.
    pub fn due(&self) -> Option<Date> {
        let since = self.missed.last().copied().unwrap_or(self.made);
        let wait = WAITS[self.missed.len().min(WAITS.len() - 1)];
        (!self.is_mended && !self.is_dismissed()).then(|| since.plus_days(wait))
    }

    /// Whether it is due on a day.
    pub fn is_due(&self, today: Date) -> bool {
        self.due().is_some_and(|due| due <= today)
    }

    /// Whether the player has put it away.
    pub fn is_dismissed(&self) -> bool {
        self.toggles % 2 == 1
    }

    /// A seed for its disguise, which is another each time that it comes back.
    pub fn seed(&self) -> u64 {
        Random::named(&format!("{} {:?}", self.name(), self.missed.last().map(Date::to_string)))
            .seed()
    }

    /// Stores an answer to it, and gives it as it then stands.
    pub fn answer(
        mut self,
        storage: &mut dyn Storage,
        today: Date,
        is_right: bool,
    ) -> Result<Self, StoreError> {
        self.is_mended |= is_right;
        self.missed.extend((!is_right).then_some(today));
        entry::add(storage, &self.key(), self.clone()).map(|_| self)
    }

    /// Dismisses it, or brings it back.
    pub fn toggle(mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        self.toggles = self.toggles.saturating_add(1);
        entry::add(storage, &self.key(), self).map(drop)
    }
}

/// All that are kept, the latest first.
pub fn mistakes(storage: &dyn Storage) -> Vec<Mistake> {
    let keys = storage.keys(&format!("{PRACTICE}{KIND}:"));
    let mut all: Vec<Mistake> = keys.iter().filter_map(|key| entry::read(storage, key)).collect();
    all.sort_by_key(|mistake| Reverse(mistake.made));
    all
}

/// Keeps a game's drills, each with its task. One that is here already stays as it is.
pub fn keep_mistakes(
    storage: &mut dyn Storage,
    game: &str,
    drills: impl IntoIterator<Item = (String, String)>,
    today: Date,
) -> Result<(), StoreError> {
    for (drill, task) in drills {
        let (missed, is_mended, toggles) = Default::default();
        let mistake =
            Mistake { game: game.into(), drill, task, made: today, missed, is_mended, toggles };
        entry::add(storage, &mistake.key(), mistake)?;
    }
    drop_earliest(storage);
    Ok(())
}

pub(super) fn drop_earliest(storage: &mut dyn Storage) {
    mistakes(storage).iter().skip(MOST_KEPT).for_each(|mistake| storage.remove(&mistake.key()));
}
