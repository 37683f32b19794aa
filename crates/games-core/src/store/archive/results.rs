//! The archive's results, one to a key, and the summaries that go with them.

use std::collections::{BTreeMap, btree_map};

use super::store::{Archive, Change, Store, entries, write};
use crate::{
    RecordError,
    store::{
        Entry, MemoryStorage, Storage, StoreError, Summary,
        entry::{read_list, write_list},
        keys::{self, RESULT, SUMMARY},
    },
};

impl<A: Archive> Store<'_, A> {
    /// Merges results into the archive, and returns how many were news. The desk's copy of the
    /// summary is then behind, until [`copy_summary`](Self::copy_summary).
    pub(in crate::store) async fn merge_results(
        &mut self,
        game: &str,
        incoming: Vec<Entry>,
    ) -> Result<usize, StoreError> {
        let incoming = by_key(game, incoming);
        let mut stored = BTreeMap::new();
        // A month at a time, so that little is read but what is to be merged.
        let month =
            |(_, entry): &(_, &Entry)| (entry.result.date.year(), entry.result.date.month());
        for alike in Vec::from_iter(&incoming).chunk_by(|one, next| month(one) == month(next)) {
            stored.extend(self.entries(common_prefix(alike[0].0, alike[alike.len() - 1].0)).await?);
        }

        let (mut changes, mut news) = (Vec::new(), Vec::new());
        for (key, entry) in incoming {
            let old = match stored.get(&key).map(|text| (read_list(text), text)) {
                Some((Ok(old), _)) => old.into_iter().next(),
                Some((Err(RecordError::Newer(_)), _)) => return Err(StoreError::Newer),
                Some((Err(_), text)) => {
                    changes.push((keys::aside(&key, text), Some(text.clone())));
                    None
                }
                None => None,
            };
            let new = old.as_ref().unwrap_or(&entry).merged(&entry);
            if old.as_ref() != Some(&new) {
                changes.push((key, Some(write_list(std::slice::from_ref(&new)))));
                news.push((old, new));
            }
        }
        let count = news.len();
        if self.has_archive() && count > 0 {
            changes.append(&mut self.summary_changes(game, news).await?);
        }
        self.write(changes).await.map(|()| count)
    }

    /// What becomes of a game's summary, given each result as it was and as it will be.
    async fn summary_changes(
        &mut self,
        game: &str,
        news: Vec<(Option<Entry>, Entry)>,
    ) -> Result<Vec<Change>, StoreError> {
        let stored = self.stored_summary(game).await?;
        let is_simple = |summary: &Summary| {
            news.iter().all(|(old, new)| {
                old.as_ref().is_none_or(|old| Summary::can_replace(old, new))
                    && summary.forms.can_change(old.as_ref(), new)
            })
        };
        let mut summary = match Summary::load(&stored, game).filter(is_simple) {
            Some(summary) => summary,
            None => sum_up(game, self.all_results(game).await?),
        };
        for (old, new) in news {
            match old {
                Some(old) => summary.replace(&old, new),
                None => summary.add(new),
            }
        }
        Ok(difference(&stored, game, summary.stored(game)))
    }

    /// Removes a result, and works its game's summary out afresh.
    pub(in crate::store) async fn remove_entry(
        &mut self,
        game: &str,
        removed: &Entry,
    ) -> Result<(), StoreError> {
        let mut changes = vec![(removed.key(game), None)];
        if self.has_archive() {
            let mut rest = self.all_results(game).await?;
            rest.retain(|entry| entry.name() != removed.name());
            let stored = self.stored_summary(game).await?;
            changes.append(&mut difference(&stored, game, sum_up(game, rest).stored(game)));
        }
        self.write(changes).await?;
        self.copy_summary(game, &[]).await
    }

    /// Brings the desk's copy of a summary up to date, in exchange for entries that it now sums
    /// up. One that has changed since it was read stays, to be filed again.
    pub(in crate::store) async fn copy_summary(
        &mut self,
        game: &str,
        filed: &[(String, String)],
    ) -> Result<(), StoreError> {
        if !self.has_archive() {
            return Ok(());
        }
        let summary = self.entries(&summary_prefix(game)).await?;
        // They go first, since the desk may be too full for both.
        let is_unchanged =
            |(key, text): &&(String, String)| self.desk.get(key).as_ref() == Some(text);
        let filed: Vec<_> = filed.iter().filter(is_unchanged).collect();
        filed.iter().for_each(|(key, _)| self.desk.remove(key));
        let changes = difference(self.desk, game, summary);
        write(self.desk, changes)
            .inspect_err(|_| filed.iter().for_each(|(key, text)| _ = self.desk.set(key, text)))
    }

    pub(in crate::store) async fn all_results(
        &mut self,
        game: &str,
    ) -> Result<Vec<Entry>, StoreError> {
        self.results_under(&format!("{RESULT}{game}:")).await
    }

    pub(in crate::store) async fn results_under(
        &mut self,
        prefix: &str,
    ) -> Result<Vec<Entry>, StoreError> {
        let stored = self.entries(prefix).await?;
        Ok(stored.iter().filter_map(|(_, text)| read_list(text).ok()).flatten().collect())
    }

    async fn stored_summary(&mut self, game: &str) -> Result<MemoryStorage, StoreError> {
        let mut stored = MemoryStorage::default();
        for (key, text) in self.entries(&summary_prefix(game)).await? {
            stored.set(&key, &text)?;
        }
        Ok(stored)
    }
}

pub(super) fn summary_prefix(game: &str) -> String {
    format!("{SUMMARY}{game}:")
}

/// Each game once, however often it is listed.
pub(in crate::store) fn by_key(game: &str, entries: Vec<Entry>) -> BTreeMap<String, Entry> {
    let mut by_key = BTreeMap::<String, Entry>::new();
    for entry in entries {
        match by_key.entry(entry.key(game)) {
            btree_map::Entry::Occupied(mut other) => _ = other.insert(other.get().merged(&entry)),
            btree_map::Entry::Vacant(place) => _ = place.insert(entry),
        }
    }
    by_key
}

fn sum_up(game: &str, entries: Vec<Entry>) -> Summary {
    let mut summary = Summary::new(game);
    entries.into_iter().for_each(|entry| summary.add(entry));
    summary
}

/// The changes that make a game's summary in `storage` into `wanted`.
fn difference(storage: &dyn Storage, game: &str, wanted: Vec<(String, String)>) -> Vec<Change> {
    let mut present: BTreeMap<_, _> = entries(storage, &summary_prefix(game)).into_iter().collect();
    let differing =
        wanted.into_iter().filter(|(key, text)| present.remove(key).as_ref() != Some(text));
    let mut changes: Vec<Change> = differing.map(|(key, text)| (key, Some(text))).collect();
    changes.extend(present.into_keys().map(|key| (key, None)));
    changes
}

fn common_prefix<'a>(one: &'a str, other: &str) -> &'a str {
    let shared = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    one.get(..shared).unwrap_or_default()
}
