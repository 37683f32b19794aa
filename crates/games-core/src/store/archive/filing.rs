//! Moving to the archive what the games have left on the desk. Release 1's storage is a desk that
//! was never filed, so this is its migration too.

use std::collections::BTreeSet;

use super::{
    results::summary_prefix,
    store::{Archive, Store},
};
use crate::{
    RecordError,
    store::{
        Slot, StoreError,
        entry::read_list,
        keys::{self, MONTH, RESULT, SAVE, SUMMARY},
        list_saves,
        results::{read, unfiled_keys},
        save::Save,
        storage::set_aside,
    },
};

const DAYS_A_RECORD_WAITS: i32 = 14;

impl<A: Archive> Store<'_, A> {
    /// Files everything that is due. A failure with one game does not hold up the others.
    pub async fn file(&mut self) -> Result<(), StoreError> {
        let filed =
            if self.is_cut_off() { Err(StoreError::Unavailable) } else { self.file_games().await };
        filed.inspect_err(|_| self.drop_stale_records())
    }

    /// Records that wait for ever would leave no room for the games in progress.
    fn drop_stale_records(&mut self) {
        for key in self.desk.keys(SAVE) {
            let (game, name) = (keys::part(&key, 1), keys::part(&key, 2));
            let (slot, limit) = (Slot::new(game, name), self.today.plus_days(-DAYS_A_RECORD_WAITS));
            let is_stale =
                || slot.progress(self.desk).is_some_and(|game| game.last_opened() < limit);
            if name.starts_with(Slot::PAST) && is_stale() {
                slot.clear(self.desk);
            }
        }
    }

    async fn file_games(&mut self) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        for game in self.games().await? {
            let records = self.file_records(&game).await;
            let results = self.file_results(&game).await;
            let shelved = if self.has_archive() { self.shelve(&game).await } else { Ok(()) };
            outcome = outcome.and(records).and(results).and(shelved);
        }
        outcome
    }

    /// The games that have a result, or anything on the desk.
    pub(in crate::store) async fn games(&mut self) -> Result<BTreeSet<String>, StoreError> {
        let mut keys = self.keys(SUMMARY).await?;
        keys.extend(
            [SAVE, RESULT, MONTH, SUMMARY].iter().flat_map(|prefix| self.desk.keys(prefix)),
        );
        Ok(keys.iter().map(|key| keys::part(key, 1).to_owned()).collect())
    }

    async fn file_results(&mut self, game: &str) -> Result<(), StoreError> {
        let mut keys = unfiled_keys(self.desk, game);
        if !self.has_archive() {
            // Only release 1's months have anywhere to go.
            keys.retain(|key| key.starts_with(MONTH));
        }
        let (mut filed, mut entries, mut outcome) = (Vec::new(), Vec::new(), Ok(()));
        if self.has_archive() && self.keys(&summary_prefix(game)).await?.is_empty() {
            // If the browser has cleared the archive alone, the desk's copy is all that is left.
            entries = read(self.desk, &[keys::notable(game)]);
        }
        for key in keys {
            let Some(text) = self.desk.get(&key) else { continue };
            match read_list(&text) {
                Ok(mut list) => {
                    entries.append(&mut list);
                    filed.push((key, text));
                }
                Err(RecordError::Newer(_)) => {}
                Err(_) => outcome = set_aside(self.desk, &[key]),
            }
        }
        self.merge_results(game, entries).await?;
        if !self.has_archive() {
            filed.iter().for_each(|(key, _)| self.desk.remove(key));
        }
        self.copy_summary(game, &filed).await.and(outcome)
    }

    async fn file_records(&mut self, game: &str) -> Result<(), StoreError> {
        // Release 1 left no copy of a finished game, so the game itself is copied.
        let is_migrating = !self.desk.keys(&format!("{MONTH}{game}:")).is_empty();
        let mut due = list_saves(self.desk, game);
        due.retain(|(slot, progress)| {
            let is_from_release_1 = progress.played_at == 0 && !slot.starts_with(Slot::BEST);
            slot.starts_with(Slot::PAST) || (is_migrating && is_from_release_1 && progress.finished)
        });
        let due: Vec<Save> =
            due.iter().filter_map(|(slot, _)| Save::read(self.desk, game, slot)).collect();
        if !self.add_records(due.clone()).await?.is_empty() {
            self.drop_old_records().await?;
        }
        due.iter().filter(|save| save.is_past()).for_each(|save| save.its_slot().clear(self.desk));
        Ok(())
    }
}
