use std::collections::BTreeMap;

use super::keys;
use crate::RecordError;

/// Text kept under keys. In a browser it is `localStorage`.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the text under `key`, or leaves it as it was and fails.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    /// Forgets `key`.
    fn remove(&mut self, key: &str);
    /// Every key that begins with `prefix`, in order.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Why something could not be stored or read back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The storage refused a write.
    #[error("the browser's storage is full or blocked")]
    Unavailable,
    /// A later release wrote what is there, so it is left alone.
    #[error("a newer version of Fairground has stored data here")]
    Newer,
    /// What was there could not be read.
    #[error("{0}")]
    Damaged(RecordError),
}

impl From<RecordError> for StoreError {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::Newer(_) => Self::Newer,
            error => Self::Damaged(error),
        }
    }
}

/// Writes every entry, or leaves them all as they were and fails.
pub(super) fn set_all(
    storage: &mut dyn Storage,
    entries: &[(String, String)],
) -> Result<(), StoreError> {
    let mut before: Vec<(&String, Option<String>)> = Vec::new();
    for (key, text) in entries {
        let old = storage.get(key);
        if let Err(error) = storage.set(key, text) {
            while let Some((key, old)) = before.pop() {
                match old {
                    // It had room a moment ago.
                    Some(text) => _ = storage.set(key, &text),
                    None => storage.remove(key),
                }
            }
            return Err(error);
        }
        before.push((key, old));
    }
    Ok(())
}

/// Moves damaged entries out of the way. They stay where they are unless all could be copied.
pub(crate) fn set_aside(storage: &mut dyn Storage, damaged: &[String]) -> Result<(), StoreError> {
    for key in damaged {
        if let Some(text) = storage.get(key) {
            storage.set(&keys::aside(key, &text), &text)?;
        }
    }
    damaged.iter().for_each(|key| storage.remove(key));
    Ok(())
}

/// Changes the entries under some prefixes, all or nothing, by way of a draft of them.
pub(super) fn revise<T, E: From<StoreError>>(
    storage: &mut dyn Storage,
    prefixes: &[&str],
    change: impl FnOnce(&mut MemoryStorage) -> Result<T, E>,
) -> Result<T, E> {
    let before = MemoryStorage::copy_of(storage, prefixes);
    let mut after = before.clone();
    let outcome = change(&mut after)?;
    // Another tab that saw its save vanish for an instant would write it back, so room is freed
    // first only if it must be.
    let written = write_difference(&before, &after, storage).or_else(|_| {
        remove_difference(&before, &after, storage);
        write_difference(&before, &after, storage)
    });
    if let Err(error) = written {
        remove_difference(&after, &before, storage);
        write_difference(&after, &before, storage)?;
        return Err(error.into());
    }
    let gone = before.entries.keys().filter(|key| !after.entries.contains_key(*key));
    gone.for_each(|key| storage.remove(key));
    Ok(outcome)
}

fn remove_difference(from: &MemoryStorage, to: &MemoryStorage, storage: &mut dyn Storage) {
    let old = from.entries.iter().filter(|&(key, text)| to.entries.get(key) != Some(text));
    old.for_each(|(key, _)| storage.remove(key));
}

fn write_difference(
    from: &MemoryStorage,
    to: &MemoryStorage,
    storage: &mut dyn Storage,
) -> Result<(), StoreError> {
    let mut new = to.entries.iter().filter(|&(key, text)| from.entries.get(key) != Some(text));
    new.try_for_each(|(key, text)| storage.set(key, text))
}

/// Storage that lasts as long as the value does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStorage {
    entries: BTreeMap<String, String>,
    capacity: Option<usize>,
}

impl MemoryStorage {
    /// The entries of another storage that are under these prefixes.
    pub(super) fn copy_of(storage: &dyn Storage, prefixes: &[&str]) -> Self {
        let keys = prefixes.iter().flat_map(|prefix| storage.keys(prefix));
        let entries = keys.filter_map(|key| storage.get(&key).map(|text| (key, text))).collect();
        Self { entries, capacity: None }
    }

    /// Refuses, from now on, any write that would take it past `bytes`.
    #[cfg(test)]
    pub(crate) fn limit_to(&mut self, bytes: usize) {
        self.capacity = Some(bytes);
    }

    /// The size of all keys and values.
    pub fn bytes(&self) -> usize {
        self.entries.iter().map(|(key, text)| key.len() + text.len()).sum()
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let freed = self.entries.get(key).map_or(0, |old| key.len() + old.len());
        if self.capacity.is_some_and(|most| self.bytes() - freed + key.len() + text.len() > most) {
            return Err(StoreError::Unavailable);
        }
        self.entries.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let from_prefix = self.entries.range(prefix.to_owned()..).map(|(key, _)| key);
        from_prefix.take_while(|key| key.starts_with(prefix)).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_several_entries_is_all_or_nothing_at_any_capacity() {
        let mut before = MemoryStorage::default();
        before.set("shrinks", "0123456789").unwrap();
        before.set("grows", "0").unwrap();
        let entries = [("shrinks", "a"), ("new", "abcdefgh"), ("grows", "abcdef")]
            .map(|(key, text)| (key.to_owned(), text.to_owned()));
        for room in 0..10 {
            before.limit_to(before.bytes() + room);
            let mut storage = before.clone();
            assert_eq!(set_all(&mut storage, &entries).is_ok(), room >= 7);
            let is_written =
                |(key, text): &(String, String)| storage.get(key).as_ref() == Some(text);
            assert!(if room >= 7 { entries.iter().all(is_written) } else { storage == before });
        }
    }
}
