//! What is stored, for a player to look through.

use std::{cmp::Reverse, collections::BTreeSet};

use super::store::{Archive, Store};
use crate::{
    json,
    store::{
        Entry, GameResult, Progress, StoreError, Summary, games_in_progress,
        keys::{self, ASIDE, DAILY_RECORD, RECORD, RESULT, SHELF},
        results::{read, unfiled_keys},
    },
};

/// How much there is of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    /// Results.
    pub results: usize,
    /// Games begun and not finished.
    pub in_progress: usize,
    /// Games that have ended and can be watched again.
    pub records: usize,
    /// Entries that were found damaged.
    pub set_aside: usize,
}

/// A result, with its game if that has been kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// How it went.
    pub result: GameResult,
    /// The JSON of its record, with the [`Notes`](crate::Notes) on it.
    pub record: Option<String>,
}

impl<A: Archive> Store<'_, A> {
    /// Counts what is stored.
    pub async fn holdings(&mut self) -> Result<Holdings, StoreError> {
        let mut holdings = Holdings::default();
        let mut games = self.games().await?;
        games.extend(self.keys(SHELF).await?.iter().map(|key| keys::part(key, 1).to_owned()));
        for game in games {
            holdings.results += Summary::of(self.desk, &game).played() as usize;
            holdings.in_progress += self.in_progress(&game).await?.len();
        }
        let records = [self.keys(DAILY_RECORD).await?, self.keys(RECORD).await?].concat();
        let games = records.iter().map(|key| [1, 2, 3].map(|part| keys::part(key, part)));
        holdings.records = games.collect::<BTreeSet<_>>().len();
        let aside = [self.keys(ASIDE).await?, self.desk.keys(ASIDE)].concat();
        holdings.set_aside = aside.iter().collect::<BTreeSet<_>>().len();
        Ok(holdings)
    }

    /// The slot and the progress of each game under way, the last played first.
    pub async fn in_progress(&mut self, game: &str) -> Result<Vec<(String, Progress)>, StoreError> {
        #[derive(serde::Deserialize)]
        struct Shelved {
            slot: String,
            progress: Progress,
        }
        let shelved = self.entries(&format!("{SHELF}{game}:")).await?;
        let shelved = shelved.iter().filter_map(|(_, text)| json::from_str::<Shelved>(text).ok());
        let mut games = games_in_progress(self.desk, game);
        games.extend(shelved.map(|Shelved { slot, progress }| (slot, progress)));
        games.retain(|(_, progress)| progress.is_under_way());
        games.sort_by_key(|(_, progress)| Reverse(progress.recency()));
        Ok(games)
    }

    /// Up to `count` of a game's results, the latest first. The loss of a game that has been taken
    /// up again is left out, since its review would give that game away.
    pub async fn past_games(
        &mut self,
        game: &str,
        count: usize,
    ) -> Result<Vec<PastGame>, StoreError> {
        let mut under_way = games_in_progress(self.desk, game);
        // A daily's first try stands, whatever follows it.
        under_way.retain(|(_, progress)| !progress.is_any_daily());
        let mut entries = match self.has_archive() {
            true => self.latest_days(game, count + under_way.len()).await?,
            false => read(self.desk, &unfiled_keys(self.desk, game)),
        };
        entries.retain(|Entry { result, .. }| {
            result.won || !under_way.iter().any(|(_, progress)| result.is_of(progress))
        });
        entries.sort_by_key(|entry| Reverse(entry.order()));
        let mut past = Vec::new();
        for entry in entries.into_iter().take(count) {
            let mut endings = self.records_of(game, entry.name()).await?;
            // The ending that was counted, if it can be told from the others.
            let counted = endings.iter().position(|(_, save)| save.progress.played_at == entry.at);
            let ending = counted.map(|index| endings.remove(index)).or(endings.pop());
            let record = ending.map(|(_, save)| save.attempt());
            past.push(PastGame { result: entry.result, record });
        }
        Ok(past)
    }

    /// The results of as many whole days as it takes to make `at_least`.
    async fn latest_days(&mut self, game: &str, at_least: usize) -> Result<Vec<Entry>, StoreError> {
        let keys = self.keys(&format!("{RESULT}{game}:")).await?;
        let days: BTreeSet<&str> =
            keys.iter().rev().take(at_least).map(|key| keys::part(key, 2)).collect();
        let mut entries = Vec::new();
        for day in days {
            entries.append(&mut self.results_under(&format!("{RESULT}{game}:{day}:")).await?);
        }
        Ok(entries)
    }
}
