use std::collections::BTreeSet;

use super::file::{Backup, KIND, Save};
use crate::{
    json,
    record::{FORMAT_VERSION, Written},
    store::{
        Slot, Storage,
        results::{RESULTS, read_month},
        saves::{Contents, SAVE},
        storage::{ASIDE, SETTING, aside_key},
    },
};

/// The backup file for everything in `storage`, damaged and newer entries included.
pub fn export(storage: &dyn Storage) -> String {
    let mut backup = Backup { kind: KIND.into(), version: FORMAT_VERSION, ..Backup::default() };
    let mut in_saves = BTreeSet::new();
    for key in storage.keys(SAVE) {
        let Some((game, name)) = key[SAVE.len()..].split_once(':') else { continue };
        let slot = Slot::new(game, name);
        if let Ok(Some(Contents { setup, moves, times, progress })) = slot.read(storage) {
            let times = times.gaps(0..moves.len(), moves.len());
            let record = Written { version: FORMAT_VERSION, game: game.into(), setup, moves };
            backup.saves.push(Save { slot: name.into(), progress, record, times });
            in_saves.extend(slot.keys(storage));
        }
    }
    for key in storage.keys("").into_iter().filter(|key| !in_saves.contains(key)) {
        let text = storage.get(&key).unwrap_or_default();
        if let Some(name) = key.strip_prefix(SETTING) {
            backup.settings.insert(name.into(), text);
        } else if let Some((game, _)) = key.strip_prefix(RESULTS).and_then(|k| k.split_once(':'))
            && let Ok(results) = read_month(&text)
        {
            backup.results.entry(game.into()).or_default().extend(results);
        } else {
            let key = if key.starts_with(ASIDE) { key } else { aside_key(&key, &text) };
            backup.aside.insert(key[ASIDE.len()..].into(), text);
        }
    }
    json::to_string(&backup)
}

/// How many damaged entries have been set aside. They are part of every backup.
pub fn set_aside_count(storage: &dyn Storage) -> usize {
    storage.keys(ASIDE).len()
}
