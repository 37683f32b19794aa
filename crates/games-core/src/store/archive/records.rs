//! The records of games that have ended: every daily's, and those of the latest other games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::store::{Archive, Store};
use crate::{
    Date, json,
    store::{
        Slot, StoreError,
        keys::{self, DAILY_RECORD, RECORD},
        origin::SECOND_DAILY_ID,
        save::Save,
    },
};

/// How many games keep their records, dailies apart.
const GAMES_KEPT: usize = 1_000;

impl<A: Archive> Store<'_, A> {
    /// Adds the records that are not there yet, and returns their keys.
    pub(in crate::store) async fn add_records(
        &mut self,
        records: Vec<Save>,
    ) -> Result<Vec<String>, StoreError> {
        if !self.has_archive() {
            return Ok(Vec::new());
        }
        let mut texts = BTreeMap::<String, String>::new();
        for record in records {
            let (key, text) = (record_key(&record), json::to_string(&as_past(record)));
            let kept = texts.entry(key).or_default();
            *kept = std::mem::take(kept).max(text);
        }
        let mut added: BTreeSet<String> = texts.keys().cloned().collect();
        let months: BTreeSet<String> = added.iter().map(|key| month_prefix(key)).collect();
        for month in months {
            for key in self.keys(&month).await?.into_iter().filter(|key| added.remove(key)) {
                // One game given up on two devices differs in its clock. Either will do, so long
                // as every device keeps the same.
                if self.get(&key).await?.as_ref() >= texts.get(&key) {
                    texts.remove(&key);
                }
            }
        }
        self.write(texts.into_iter().map(|(key, text)| (key, Some(text))).collect()).await?;
        Ok(added.into_iter().collect())
    }

    /// Drops the records of all but the latest games, and returns their keys.
    pub(in crate::store) async fn drop_old_records(&mut self) -> Result<Vec<String>, StoreError> {
        let mut keys = self.keys(RECORD).await?;
        keys.sort_by_cached_key(|key| {
            Reverse([4, 2, 1, 3].map(|part| keys::part(key, part).to_owned()))
        });
        // A game that ended several times, as dice does at each dead end, takes one place.
        let mut kept = BTreeSet::new();
        keys.retain(|key| {
            let game = [1, 2, 3].map(|part| keys::part(key, part).to_owned());
            if kept.len() < GAMES_KEPT {
                kept.insert(game.clone());
            }
            !kept.contains(&game)
        });
        self.write(keys.iter().map(|key| (key.clone(), None)).collect()).await.map(|()| keys)
    }

    /// Every ending of the game that a result names, the latest last, each with its key.
    pub(in crate::store) async fn records_of(
        &mut self,
        game: &str,
        (date, id): (Date, Option<u64>),
    ) -> Result<Vec<(String, Save)>, StoreError> {
        let stored = self.entries(&prefix_of(game, date, id)).await?;
        Ok(stored
            .into_iter()
            .filter_map(|(key, text)| Some((key, json::from_str(&text).ok()?)))
            .collect())
    }

    /// Prefixes that between them cover every record, a month of one game at a time.
    pub(in crate::store) async fn record_months(&mut self) -> Result<BTreeSet<String>, StoreError> {
        let (dailies, others) = (self.keys(DAILY_RECORD).await?, self.keys(RECORD).await?);
        Ok(dailies.iter().chain(&others).map(|key| month_prefix(key)).collect())
    }
}

/// `KIND:GAME:DATE:ID:TIME:HASH`. Each ending of a game has its own, the same on every device.
fn record_key(record: &Save) -> String {
    let progress = &record.progress;
    let prefix = prefix_of(&record.record.game, progress.date, progress.result_id());
    format!("{prefix}{:020}:{:x}", progress.played_at, record.fingerprint())
}

fn prefix_of(game: &str, date: Date, id: Option<u64>) -> String {
    match id {
        Some(SECOND_DAILY_ID) => format!("{DAILY_RECORD}{game}:{date}:second:"),
        Some(id) => format!("{RECORD}{game}:{date}:{id}:"),
        None => format!("{DAILY_RECORD}{game}:{date}:daily:"),
    }
}

fn month_prefix(key: &str) -> String {
    let [kind, game, date] = [0, 1, 2].map(|part| keys::part(key, part));
    format!("{kind}:{game}:{date:.7}")
}

/// It leaves its slot, whose name may be all that says where it came from.
fn as_past(mut record: Save) -> Save {
    record.progress.set_origin(&record.progress.origin(&record.slot));
    record.slot = format!("{}{:x}", Slot::PAST, record.progress.id);
    record
}
