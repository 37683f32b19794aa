use std::collections::{BTreeMap, BTreeSet};

use serde::de::IgnoredAny;

use super::file::Writer;
use crate::{
    json,
    practice::ledger::{self, PRACTICE},
    store::{
        Entry, MemoryStorage, Storage, StoreError,
        archive::{Archive, Store, by_key, without_waiting},
        entry::read_list,
        keys::{self, ASIDE, BIN, DEVICE, MONTH, RESULT, SAVE, SETTING, SHELF, SUMMARY},
        save::Save,
    },
};

/// The backup file for everything in `storage`, damaged and newer entries included.
pub fn export(storage: &dyn Storage) -> String {
    let mut desk = MemoryStorage::copy_of(storage, &[""]);
    let mut store = Store::of_desk(&mut desk);
    without_waiting(store.export()).expect("memory can always be read").concat()
}

/// How many damaged entries have been set aside. They are part of every backup.
pub fn set_aside_count(storage: &dyn Storage) -> usize {
    storage.keys(ASIDE).len()
}

impl<A: Archive> Store<'_, A> {
    /// The backup file, in pieces. The same contents give the same file, wherever they are kept.
    pub async fn export(&mut self) -> Result<Vec<String>, StoreError> {
        let mut file = Writer::default();
        let Desk { mut results, mut saves } = read_desk(self.desk, &mut file);
        if self.has_archive() {
            for (key, text) in self.entries(ASIDE).await? {
                set_aside(&mut file, key, text);
            }
            for (key, text) in self.entries(SHELF).await? {
                if is_json(&text) {
                    saves.insert(([1, 2].map(|part| keys::part(&key, part).to_owned()), text));
                } else {
                    set_aside(&mut file, key, text);
                }
            }
        }
        file.add_saves(saves.into_iter().map(|(_, text)| text));

        for game in self.games().await? {
            let mut entries = results.remove(&game).unwrap_or_default();
            for (key, text) in self.entries(&format!("{RESULT}{game}:")).await? {
                match read_list(&text) {
                    Ok(mut list) => entries.append(&mut list),
                    Err(_) => set_aside(&mut file, key, text),
                }
            }
            file.add_results(&game, by_key(&game, entries).into_values().collect());
        }
        for month in self.record_months().await? {
            let (whole, damaged): (Vec<_>, _) =
                self.entries(&month).await?.into_iter().partition(|(_, text)| is_json(text));
            file.add_records(whole.into_iter().map(|(_, text)| text));
            damaged.into_iter().for_each(|(key, text)| set_aside(&mut file, key, text));
        }
        Ok(file.finish())
    }
}

/// What is on the desk and must be put in order with what is in the archive.
#[derive(Default)]
struct Desk {
    results: BTreeMap<String, Vec<Entry>>,
    /// The text of each, after its game and slot.
    saves: BTreeSet<([String; 2], String)>,
}

fn read_desk(storage: &dyn Storage, file: &mut Writer) -> Desk {
    let (mut desk, mut in_saves) = (Desk::default(), BTreeSet::new());
    for key in storage.keys(SAVE) {
        let place = [1, 2].map(|part| keys::part(&key, part).to_owned());
        let Some(save) = Save::read(storage, &place[0], &place[1]) else { continue };
        in_saves.extend(save.its_slot().keys(storage));
        if save.is_past() {
            file.add_records([json::to_string(&save)]);
        } else {
            desk.saves.insert((place, json::to_string(&save)));
        }
    }
    for key in storage.keys("").into_iter().filter(|key| !in_saves.contains(key)) {
        let text = storage.get(&key).unwrap_or_default();
        let game = keys::part(&key, 1);
        let holds_results =
            key.starts_with(RESULT) || key.starts_with(MONTH) || key == keys::notable(game);
        if let Some(name) = key.strip_prefix(SETTING) {
            file.settings.insert(name.into(), text);
        } else if let Some(name) =
            key.strip_prefix(PRACTICE).filter(|name| ledger::is_readable(name, &text))
        {
            file.practice.insert(name.into(), text);
        } else if holds_results && let Ok(mut list) = read_list(&text) {
            desk.results.entry(game.into()).or_default().append(&mut list);
        } else if ![SUMMARY, DEVICE, BIN].iter().any(|prefix| key.starts_with(prefix)) {
            set_aside(file, key, text);
        }
    }
    desk
}

fn is_json(text: &str) -> bool {
    json::from_str::<IgnoredAny>(text).is_ok()
}

fn set_aside(file: &mut Writer, key: String, text: String) {
    let key = if key.starts_with(ASIDE) { key } else { keys::aside(&key, &text) };
    file.aside.insert(key[ASIDE.len()..].into(), text);
}
