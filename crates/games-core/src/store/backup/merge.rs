use std::collections::BTreeMap;

use serde_json::Value;

use super::file::{Backup, BackupError, KIND, MAX_BYTES, Save};
use crate::{
    RecordError, json,
    record::{Label, MAX_MOVES},
    store::{
        GameResult, MemoryStorage, MoveTimes, Slot, Storage, StoreError, list_saves,
        results::{merge_month, month_key, results},
        saves::Contents,
        storage::{ASIDE, SETTING},
    },
};

/// Bounds the work of merging, which compares each result with the others of its month.
const MAX_RESULTS_A_MONTH: usize = 20_000;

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
}

/// Merges a backup file into `storage`, all or nothing.
pub fn import(storage: &mut dyn Storage, file: &[u8]) -> Result<Imported, BackupError> {
    let backup = read(file)?;
    let mut draft = MemoryStorage::default();
    copy(storage, &mut draft)?;
    let before = draft.clone();
    let imported = merge(&mut draft, backup)?;
    if let Err(error) = copy(&draft, storage) {
        copy(&before, storage)?;
        return Err(error.into());
    }
    Ok(imported)
}

fn read(file: &[u8]) -> Result<Backup, BackupError> {
    if file.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let text = crate::text::decode(file);
    if !text.contains(KIND) {
        return Err(BackupError::NotABackup);
    }
    Label::read(&text)?;
    Ok(json::from_str(&text).map_err(RecordError::from)?)
}

/// Makes `to` equal to `from`, freeing room before it takes any.
fn copy(from: &dyn Storage, to: &mut dyn Storage) -> Result<(), StoreError> {
    for key in to.keys("") {
        if from.get(&key) != to.get(&key) {
            to.remove(&key);
        }
    }
    for key in from.keys("") {
        if let (None, Some(text)) = (to.get(&key), from.get(&key)) {
            to.set(&key, &text)?;
        }
    }
    Ok(())
}

fn merge(storage: &mut dyn Storage, backup: Backup) -> Result<Imported, BackupError> {
    let mut imported = Imported::default();
    for (name, text) in &backup.settings {
        imported.settings += usize::from(add(storage, &format!("{SETTING}{name}"), text)?);
    }
    for (name, text) in &backup.aside {
        add(storage, &format!("{ASIDE}{name}"), text)?;
    }
    let mut months = BTreeMap::<String, Vec<GameResult>>::new();
    for (game, results) in backup.results {
        check_name(&game)?;
        for result in results {
            months.entry(month_key(&game, result.date)).or_default().push(result);
        }
    }
    for (key, results) in months {
        if results.len() > MAX_RESULTS_A_MONTH {
            let cause = format!("over {MAX_RESULTS_A_MONTH} results of one game in a month");
            return Err(RecordError::Malformed(cause).into());
        }
        imported.results += merge_month(storage, &key, &results)?;
    }
    for save in &backup.saves {
        imported.saves += usize::from(merge_save(storage, save)?);
    }
    Ok(imported)
}

/// Stores `text` unless the key is taken, and says whether it did.
fn add(storage: &mut dyn Storage, key: &str, text: &str) -> Result<bool, StoreError> {
    if storage.get(key).is_some() { Ok(false) } else { storage.set(key, text).map(|()| true) }
}

/// Merges one save, and says whether it brought any move or game that was not here.
fn merge_save(storage: &mut dyn Storage, save: &Save) -> Result<bool, BackupError> {
    let Save { slot, record, times, .. } = save;
    check_name(slot)?;
    check_name(&record.game)?;
    if record.moves.len() > MAX_MOVES {
        return Err(RecordError::TooLong.into());
    }
    let mut progress = save.progress.clone();
    let name = if slot.starts_with(Slot::BEST) {
        is_better_best(storage, save).then(|| slot.clone())
    } else {
        let copies = copies_of(storage, save);
        copies.iter().for_each(|copy| progress.absorb(&copy.contents.progress));
        share_help(storage, save, &copies)?;
        slot_for(storage, save, &copies)
    };
    let Some(name) = name else { return Ok(false) };
    if let Some(replaced) = Slot::new(&record.game, &name).progress(storage)
        && !name.starts_with(Slot::BEST)
    {
        progress.absorb(&replaced);
    }
    if name != *slot {
        // A save of release 1 has only its slot's name to say what it is.
        progress.set_origin(&save.progress.origin(slot));
    }
    let fitting_times = Some(times.clone()).filter(|times| times.len() <= record.moves.len());
    let times = MoveTimes::from_gaps(fitting_times.unwrap_or_default());
    let mut slot = Slot::new(&record.game, &name);
    slot.write(storage, &record.setup, &record.moves, &times, &progress, 0)?;
    Ok(true)
}

/// A copy of an incoming game that is stored here already.
struct StoredCopy {
    slot: String,
    contents: Contents<Value, Value>,
}

impl StoredCopy {
    fn record(&self) -> (&Value, &[Value]) {
        (&self.contents.setup, &self.contents.moves)
    }
}

fn copies_of(storage: &dyn Storage, save: &Save) -> Vec<StoredCopy> {
    let game = &save.record.game;
    let mut saves = list_saves(storage, game);
    saves.retain(|(slot, here)| here.id == save.progress.id && !slot.starts_with(Slot::BEST));
    let read = |(slot, _): (String, _)| {
        Some(StoredCopy { contents: Slot::new(game, &slot).read(storage).ok()??, slot })
    };
    saves.into_iter().filter_map(read).collect()
}

/// Help in the incoming copy of a game was help in the ones here too.
fn share_help(
    storage: &mut dyn Storage,
    save: &Save,
    copies: &[StoredCopy],
) -> Result<(), StoreError> {
    for StoredCopy { slot, contents } in copies {
        let Contents { setup, moves, times, progress } = contents;
        if save.progress.helped && !progress.helped {
            let mut progress = progress.clone();
            progress.helped = true;
            let mut slot = Slot::new(&save.record.game, slot);
            slot.write(storage, setup, moves, times, &progress, moves.len())?;
        }
    }
    Ok(())
}

/// A save replaces a copy that it carries on from. Failing that it takes its own slot, or a spare
/// one if another game holds that.
fn slot_for(storage: &dyn Storage, save: &Save, copies: &[StoredCopy]) -> Option<String> {
    let Save { slot, progress, record, .. } = save;
    // A game can be dealt again before its first move, so copies may differ in their boards.
    let leads_to = |(setup, moves): (&Value, &[Value]),
                    (later_setup, later): (&Value, &[Value])| {
        later.starts_with(moves) && (moves.is_empty() || setup == later_setup)
    };
    let incoming = (&record.setup, &record.moves[..]);
    if copies.iter().any(|copy| leads_to(incoming, copy.record())) {
        return None;
    }
    if let Some(copy) = copies.iter().find(|copy| leads_to(copy.record(), incoming)) {
        return Some(copy.slot.clone());
    }
    let has_room = |name: &String| match Slot::new(&record.game, name).read::<Value, Value>(storage)
    {
        Ok(here) => here.is_none_or(|here| progress.begun && !here.progress.begun),
        Err(_) => false,
    };
    let spare = |number| match number {
        1 => format!("imported-{}", progress.id),
        _ => format!("imported-{}-{number}", progress.id),
    };
    match has_room(slot) {
        true => Some(slot.clone()),
        false if progress.is_under_way() => (1..).map(spare).find(has_room),
        false => None,
    }
}

/// Of two bests the better stays, as the merged results tell.
fn is_better_best(storage: &dyn Storage, save: &Save) -> bool {
    let Save { slot, progress, record, .. } = save;
    match Slot::new(&record.game, slot).read::<Value, Value>(storage) {
        Ok(None) => true,
        Ok(Some(here)) if here.progress.id == progress.id => here.moves.len() < record.moves.len(),
        Ok(Some(here)) => {
            let results = results(storage, &record.game);
            let merit =
                |game| Some(results.iter().find(|r| r.is_of(game))?.unhelped_score()?.merit());
            merit(progress) > merit(&here.progress)
        }
        Err(_) => false,
    }
}

/// Names become parts of keys, so they may not hold the separator.
fn check_name(name: &str) -> Result<(), RecordError> {
    if Slot::is_valid_name(name) {
        return Ok(());
    }
    let shown: String = name.chars().take(40).collect();
    Err(RecordError::Malformed(format!("\"{shown}\" is not the name of a game or a save")))
}
