//! Games that were begun and then left. They would fill the desk, so they wait in the archive
//! until their page is opened again.

use super::store::{Archive, Store};
use crate::{
    Date, json,
    store::{
        Origin, Progress, Slot, StoreError,
        keys::{MOVES, SAVE, SHELF},
        list_saves,
        origin::{SECOND_DAILY_ID, home_of},
        save::Save,
        storage::revise,
        union::{Facts, unite},
    },
};

const DAYS_ON_THE_DESK: i32 = 14;

impl<A: Archive> Store<'_, A> {
    pub(super) async fn shelve(&mut self, game: &str) -> Result<(), StoreError> {
        let mut old = list_saves(self.desk, game);
        old.retain(|(slot, progress)| belongs_on_shelf(slot, progress, self.today));
        let old: Vec<Save> =
            old.iter().filter_map(|(slot, _)| Save::read(self.desk, game, slot)).collect();
        self.write(old.iter().map(|save| (shelf_key(save), Some(json::to_string(save)))).collect())
            .await?;
        old.iter().for_each(|save| self.clear_if_unchanged(save));
        Ok(())
    }

    /// Puts on the desk whatever the archive has for a slot: a game that was left, or else how a
    /// daily ended.
    pub async fn recall(&mut self, game: &str, slot: &str) -> Result<(), StoreError> {
        let shelved = self.shelved_under(&format!("{game}:{slot}:")).await?;
        let (keys, mut copies): (Vec<String>, Vec<Save>) = shelved.into_iter().unzip();
        let origin = Origin::named(slot);
        if let Some(date) = origin.date().filter(|_| copies.is_empty()) {
            let id = (origin == Origin::SecondDaily(date)).then_some(SECOND_DAILY_ID);
            let ending = self.records_of(game, (date, id)).await?.pop();
            copies.extend(ending.map(|(_, record)| Save { slot: slot.into(), ..record }));
        }
        if copies.is_empty() {
            return Ok(());
        }
        let today = self.today;
        // Or it would be shelved again, or pruned, before the page had opened it.
        copies.iter_mut().for_each(|copy| copy.progress.open_on(today));
        revise(self.desk, &[&format!("{SAVE}{game}:"), &format!("{MOVES}{game}:")], |desk| {
            if let ([only], None) = (&copies[..], Slot::new(game, slot).progress(desk)) {
                return only.write(desk);
            }
            let mut rivals = Save::read_all(desk, game);
            rivals.retain(|save| save.home() == home_of(slot));
            rivals.iter().for_each(|save| save.its_slot().clear(desk));
            copies.append(&mut rivals);
            // Telling a win takes the rules. The game that was asked for is the unfinished one anyway.
            unite(copies, &Facts { is_blocked: &|_| false, is_won: &|_| false })
                .iter()
                .try_for_each(|save| save.write(desk))
        })?;
        self.write(keys.into_iter().map(|key| (key, None)).collect()).await
    }

    /// The shelved games whose keys go on with `GAME:` or `GAME:SLOT:`, each with its key.
    pub(in crate::store) async fn shelved_under(
        &mut self,
        place: &str,
    ) -> Result<Vec<(String, Save)>, StoreError> {
        let stored = self.entries(&format!("{SHELF}{place}")).await?;
        Ok(stored
            .into_iter()
            .filter_map(|(key, text)| Some((key, json::from_str(&text).ok()?)))
            .collect())
    }

    /// A tab may have played on while the archive was being written.
    pub(in crate::store) fn clear_if_unchanged(&mut self, save: &Save) {
        if Save::read(self.desk, &save.record.game, &save.slot).as_ref() == Some(save) {
            save.its_slot().clear(self.desk);
        }
    }
}

/// A game's own page and its named puzzles open without waiting, and are few.
pub(in crate::store) fn belongs_on_shelf(slot: &str, progress: &Progress, today: Date) -> bool {
    let opens_at_once = slot == Slot::FREE || matches!(Origin::named(slot), Origin::Puzzle(_));
    let is_old = progress.last_opened() < today.plus_days(-DAYS_ON_THE_DESK);
    is_old && progress.is_wanted() && !opens_at_once
}

pub(in crate::store) fn shelf_key(save: &Save) -> String {
    format!("{SHELF}{}:{}:{:x}", save.record.game, save.slot, save.fingerprint())
}
