//! Removing things, with a way back: what goes is first put in a bin, as a backup of its own.

use serde::{Deserialize, Serialize};

use super::{
    check::Trust,
    file::{Backup, BackupError, Writer},
};
use crate::{
    Date, json,
    store::{
        GameResult, StoreError,
        archive::{Archive, Store},
        entry::read_list,
        keys::{self, ASIDE, BIN, DAILY_RECORD, RECORD, RESULT, SHELF, SUMMARY},
        save::Save,
    },
};

const DAYS_IN_THE_BIN: i32 = 7;

/// Something that was removed, and can still be put back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    /// Counts up from one removal to the next.
    pub number: u32,
    /// What the player knows it as.
    pub label: String,
    /// The day on which it was removed.
    pub date: Date,
}

impl<A: Archive> Store<'_, A> {
    /// Removes the game in progress in a slot.
    pub async fn remove_game(
        &mut self,
        game: &str,
        slot: &str,
        label: String,
    ) -> Result<(), StoreError> {
        let on_desk = Save::read(self.desk, game, slot);
        let shelved = self.shelved_under(&format!("{game}:{slot}:")).await?;
        let mut file = Writer::default();
        file.add_saves(
            on_desk.iter().chain(shelved.iter().map(|(_, save)| save)).map(json::to_string),
        );
        self.put_in_bin(label, file.finish()).await?;

        on_desk.iter().for_each(|save| self.clear_if_unchanged(save));
        self.write(shelved.into_iter().map(|(key, _)| (key, None)).collect()).await
    }

    /// Removes a result, with the finished copies of its game, which would only be counted again.
    pub async fn remove_result(
        &mut self,
        game: &str,
        result: &GameResult,
        label: String,
    ) -> Result<(), StoreError> {
        self.file().await?;
        let stored = self.get(&keys::result(game, result.date, result.id)).await?;
        let Some(entry) = stored.and_then(|text| read_list(&text).ok()?.pop()) else {
            return Ok(());
        };
        let records = self.records_of(game, entry.name()).await?;
        let mut saves = Save::read_all(self.desk, game);
        saves.retain(|save| {
            save.progress.finished && result.is_of(&save.progress) && !save.is_past()
        });

        let mut file = Writer::default();
        file.add_results(game, vec![entry.clone()]);
        file.add_saves(saves.iter().map(json::to_string));
        file.add_records(records.iter().map(|(_, record)| json::to_string(record)));
        self.put_in_bin(label, file.finish()).await?;

        saves.iter().for_each(|save| self.clear_if_unchanged(save));
        self.write(records.into_iter().map(|(key, _)| (key, None)).collect()).await?;
        self.remove_entry(game, &entry).await
    }

    /// Removes every result, game and setting.
    pub async fn remove_everything(&mut self, label: String) -> Result<(), StoreError> {
        // Only what is as it was when the backup was begun is sure to be in it.
        let on_desk: Vec<_> =
            self.desk.keys("").into_iter().map(|key| (self.desk.get(&key), key)).collect();
        let everything = self.export().await?;
        self.put_in_bin(label, everything).await?;

        let mut gone = Vec::new();
        if self.has_archive() {
            for prefix in [RESULT, SUMMARY, RECORD, DAILY_RECORD, SHELF, ASIDE] {
                gone.extend(self.keys(prefix).await?.into_iter().map(|key| (key, None)));
            }
        }
        self.write(gone).await?;
        for (text, key) in on_desk {
            if !key.starts_with(BIN) && self.desk.get(&key) == text {
                self.desk.remove(&key);
            }
        }
        Ok(())
    }

    /// What can be put back, the latest first. Whatever has been there too long goes for good.
    pub async fn removals(&mut self) -> Result<Vec<Removal>, StoreError> {
        let mut removals = Vec::new();
        for (_, text) in self.entries(&label_key("")).await?.iter().rev() {
            match json::from_str::<Removal>(text) {
                Ok(old) if old.date < self.today.plus_days(-DAYS_IN_THE_BIN) => {
                    self.forget(old.number).await?
                }
                removal => removals.extend(removal),
            }
        }
        Ok(removals)
    }

    /// Merges a removal with whatever has been played since.
    pub async fn put_back(&mut self, number: u32) -> Result<(), BackupError> {
        let pieces = self.entries(&pieces_prefix(number)).await?;
        let text: String = pieces.into_iter().map(|(_, piece)| piece).collect();
        if !text.is_empty() {
            self.merge(Backup::read(&text)?, Trust::Own, async |_| ()).await?;
        }
        Ok(self.forget(number).await?)
    }

    /// Deletes for good all that has been removed.
    pub async fn empty_bin(&mut self) -> Result<(), StoreError> {
        self.remove_all(BIN).await
    }

    async fn put_in_bin(&mut self, label: String, pieces: Vec<String>) -> Result<(), StoreError> {
        let number = self.removals().await?.first().map_or(0, |latest| latest.number + 1);
        let removal = Removal { number, label, date: self.today };
        let piece = |(index, text)| (format!("{}{index:06}", pieces_prefix(number)), Some(text));
        let mut changes: Vec<_> = pieces.into_iter().enumerate().map(piece).collect();
        changes.push((label_key(&padded(number)), Some(json::to_string(&removal))));
        self.write(changes).await
    }

    async fn forget(&mut self, number: u32) -> Result<(), StoreError> {
        let keys = self
            .keys(&pieces_prefix(number))
            .await?
            .into_iter()
            .chain([label_key(&padded(number))]);
        self.write(keys.map(|key| (key, None)).collect()).await
    }
}

fn padded(number: u32) -> String {
    format!("{number:010}")
}

fn label_key(number: &str) -> String {
    format!("{BIN}label:{number}")
}

fn pieces_prefix(number: u32) -> String {
    format!("{BIN}file:{}:", padded(number))
}
