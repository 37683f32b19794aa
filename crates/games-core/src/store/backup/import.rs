use std::collections::{BTreeMap, BTreeSet};

use super::{
    check::{Fault, Item, Trust, check_result, read_game},
    file::{Backup, BackupError, read_result, text_of},
    settings::merge_settings,
};
use crate::practice::ledger;
use crate::store::{
    Entry, Slot, Storage, StoreError,
    archive::{Archive, Store, without_waiting},
    entry::PlacesInDay,
    keys::ASIDE,
    save::Save,
    storage::revise,
};

/// How many results, and how many games, are read before the page is given a turn.
const RESULTS_AT_ONCE: usize = 2_000;
const GAMES_AT_ONCE: usize = 50;
/// Each copy of a game is compared with the others.
const MOST_COPIES: usize = 100;
const MOST_FAULTS_NAMED: usize = 20;

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Results that were new, or better than the ones here.
    pub results: usize,
    /// Saved games that were new, or further on than the ones here.
    pub saves: usize,
    /// Settings that had not been chosen here.
    pub settings: usize,
    /// Topics, mistakes and years of daily rounds that had something new.
    pub practice: usize,
}

/// All that came of an import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// What was added.
    pub imported: Imported,
    /// Records of finished games that were added.
    pub records: usize,
    /// Records that there is no archive to keep.
    pub records_unkept: usize,
    /// How many things were left out.
    pub left_out: usize,
    /// The first few of those.
    pub faults: Vec<Fault>,
}

impl Report {
    /// Gives back what is sound, and notes what is not.
    fn sift<T>(&mut self, checked: Result<T, Fault>) -> Option<T> {
        let note = |fault| {
            self.left_out += 1;
            if self.faults.len() < MOST_FAULTS_NAMED {
                self.faults.push(fault);
            }
        };
        checked.map_err(note).ok()
    }
}

/// Merges a backup file into `storage`, all or nothing. The records of past games are left out,
/// since only an archive has room for them.
pub fn import(storage: &mut dyn Storage, file: &[u8]) -> Result<Imported, BackupError> {
    revise(storage, &[""], |draft| {
        let mut store = Store::of_desk(draft);
        let report = without_waiting(store.import(file, async |_| ()))?;
        match report.faults.first() {
            Some(fault) => Err(BackupError::Impossible(fault.to_string())),
            None => Ok(report.imported),
        }
    })
}

impl<A: Archive> Store<'_, A> {
    /// Merges all that is sound in a backup file. `on_progress` hears the percentage done.
    ///
    /// A file that cannot be read changes nothing. If storage fails part way, what had been added
    /// stays, and importing again adds the rest.
    pub async fn import(
        &mut self,
        file: &[u8],
        on_progress: impl AsyncFnMut(usize),
    ) -> Result<Report, BackupError> {
        let text = text_of(file)?;
        Ok(self.merge(Backup::read(&text)?, Trust::None, on_progress).await?)
    }

    pub(super) async fn merge(
        &mut self,
        backup: Backup<'_>,
        trust: Trust,
        mut on_progress: impl AsyncFnMut(usize),
    ) -> Result<Report, StoreError> {
        let results = backup.results.iter().flat_map(|(_, results)| results);
        let total = bytes(results.chain(&backup.records).chain(&backup.saves)).max(1);
        let mut done = 0;
        let mut passed = async |batch: &[&str]| {
            done += bytes(batch.iter());
            on_progress((done * 100 / total) as usize).await;
        };

        // What cannot be filed stays on the desk, and is merged when it can be.
        let _ = self.file().await;
        let mut report = Report::default();
        let mut saves = BTreeMap::<String, Vec<Save>>::new();
        for (game, results) in &backup.results {
            let (mut places, mut has_any) = (PlacesInDay::default(), false);
            for batch in results.chunks(RESULTS_AT_ONCE) {
                let read = |text: &&str| report.sift(sound_result(game, text, &mut places, trust));
                let entries: Vec<Entry> = batch.iter().filter_map(read).collect();
                has_any |= !entries.is_empty();
                report.imported.results += self.merge_results(game, entries).await?;
                passed(batch).await;
            }
            if has_any {
                self.copy_summary(game, &[]).await?;
                // A game in progress here may have ended there.
                saves.entry(game.clone()).or_default();
            }
        }

        let (mut added, mut copies) = (BTreeSet::new(), BTreeMap::new());
        for batch in backup.records.chunks(GAMES_AT_ONCE) {
            let records: Vec<Save> =
                batch.iter().filter_map(|text| report.sift(sound_record(text, trust))).collect();
            report.records_unkept += if self.has_archive() { 0 } else { records.len() };
            added.extend(self.add_records(records).await?);
            passed(batch).await;
        }
        // One at a time, since a daily's board may have to be searched for.
        for text in &backup.saves {
            if let Some(save) = report.sift(sound_save(text, trust, &mut copies)) {
                // Release 1 kept no record of a finished game but the game itself.
                if save.is_playable() && save.progress.finished && save.progress.played_at == 0 {
                    added.extend(self.add_records(vec![save.clone()]).await?);
                }
                saves.entry(save.record.game.clone()).or_default().push(save);
            }
            passed(&[text]).await;
        }
        for (game, saves) in saves {
            report.imported.saves += self.merge_games(&game, saves).await?;
            self.copy_summary(&game, &[]).await?;
        }
        self.drop_old_records().await?.iter().for_each(|key| _ = added.remove(key));
        report.records = added.len();

        report.imported.settings = merge_settings(self.desk, &backup.settings)?;
        report.imported.practice = ledger::merge(self.desk, &backup.practice, |name, cause| {
            let game = name.split(':').nth(1).unwrap_or_default();
            report.sift::<()>(Err(Fault::new(game, Item::Practice, None, cause)));
        })?;
        let aside =
            backup.aside.into_iter().map(|(name, text)| (format!("{ASIDE}{name}"), Some(text)));
        self.write(aside.collect()).await.map(|()| report)
    }
}

fn bytes<'a>(texts: impl Iterator<Item = &'a &'a str>) -> u64 {
    texts.map(|text| text.len() as u64).sum()
}

fn sound_result(
    game: &str,
    text: &str,
    places: &mut PlacesInDay,
    trust: Trust,
) -> Result<Entry, Fault> {
    let entry =
        read_result(text, places).map_err(|error| Fault::new(game, Item::Result, None, error))?;
    if trust == Trust::None {
        check_result(game, &entry)?;
    }
    Ok(entry)
}

fn sound_record(text: &str, trust: Trust) -> Result<Save, Fault> {
    match read_game(text, trust)? {
        record if record.is_past() => Ok(record),
        save => Err(Fault::of_game(&save, "it is listed among finished games, but is not one")),
    }
}

/// `copies` counts those so far of each slot, and of each game.
fn sound_save(
    text: &str,
    trust: Trust,
    copies: &mut BTreeMap<String, usize>,
) -> Result<Save, Fault> {
    let save = read_game(text, trust)?;
    let mut is_one_too_many = |name: &dyn std::fmt::Display| {
        let count = copies.entry(format!("{}:{name}", save.record.game)).or_default();
        *count += 1;
        *count > MOST_COPIES
    };
    if save.slot.starts_with(Slot::PAST) {
        Err(Fault::of_game(&save, "it is listed among saved games, but is not one"))
    } else if is_one_too_many(&save.slot) || is_one_too_many(&save.progress.id) {
        Err(Fault::of_game(&save, format!("the file has over {MOST_COPIES} copies of it")))
    } else {
        Ok(save)
    }
}
