//! The latest answers to each topic.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::entry::{self, Entry, PRACTICE};
use crate::{
    practice::Topic,
    store::{Storage, StoreError},
};

pub(super) const KIND: &str = "topic";
const MOST_KEPT: usize = 10;

/// Each a time in milliseconds since 1970, and whether it was right.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Answers {
    latest: Vec<(u64, bool)>,
}

impl Entry for Answers {
    fn union(self, other: Self) -> Self {
        let all: BTreeSet<_> = self.latest.into_iter().chain(other.latest).collect();
        Self { latest: all.iter().copied().skip(all.len().saturating_sub(MOST_KEPT)).collect() }
    }
}

fn key(topic: &Topic) -> String {
    format!("{PRACTICE}{KIND}:{}:{}", topic.game, topic.key)
}

/// The earliest first.
pub(in crate::practice) fn answers(storage: &dyn Storage, topic: &Topic) -> Vec<(u64, bool)> {
    entry::read(storage, &key(topic)).map_or(Vec::new(), |Answers { latest }| latest)
}

/// It counts as the latest even if the clock has been put back.
pub fn note_answer(
    storage: &mut dyn Storage,
    topic: &Topic,
    unix_ms: u64,
    is_right: bool,
) -> Result<(), StoreError> {
    let after = answers(storage, topic).last().map_or(0, |&(ms, _)| ms.saturating_add(1));
    entry::add(storage, &key(topic), Answers { latest: vec![(unix_ms.max(after), is_right)] })
        .map(drop)
}
