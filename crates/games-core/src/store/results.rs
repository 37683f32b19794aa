//! The results that can be read at once, without waiting for the archive.
//!
//! Each has a key of its own, so two tabs that finish together cannot overwrite each other. Once
//! it has been filed in the archive, it stays here only if it is one of the notable few.

use super::{
    Details, Entry, GameResult, Progress,
    entry::{read_list, read_one, read_untimed, write_one, write_one_with_details},
    keys::{self, MONTH, RESULT},
    storage::{Storage, StoreError, set_aside},
};
use crate::{Date, RecordError};

/// Counts a result. The same game again changes nothing, and gives false, unless it went better.
pub fn add_result(
    storage: &mut dyn Storage,
    game: &str,
    result: GameResult,
) -> Result<bool, StoreError> {
    let day = read(storage, &keys_of_day(storage, game, result.date));
    let mut day = day.iter().filter(|entry| entry.result.date == result.date);
    let at = day.clone().next_back().map_or(0, |last| last.at + 1);
    let old = day.find(|entry| entry.result.id == result.id);
    if old.is_some_and(|old| old.result.merged(&result) == old.result) {
        return Ok(false);
    }
    let entry = Entry { at: old.map_or(at, |old| old.at), result, details: Details::default() };
    add_entry(storage, game, &entry).map(|()| true)
}

pub(crate) fn add_entry(
    storage: &mut dyn Storage,
    game: &str,
    entry: &Entry,
) -> Result<(), StoreError> {
    let key = entry.key(game);
    let earlier = read_to_replace(storage, &key, read_untimed)?;
    let merged = earlier.first().unwrap_or(&entry.result).merged(&entry.result);
    storage.set(&key, &write_one(&merged, entry.at))
}

/// The same, for a game whose wins have details.
pub(crate) fn add_detailed_entry(
    storage: &mut dyn Storage,
    game: &str,
    entry: &Entry,
) -> Result<(), StoreError> {
    let key = entry.key(game);
    let earlier = read_to_replace(storage, &key, read_one)?;
    storage.set(&key, &write_one_with_details(&earlier.as_ref().unwrap_or(entry).merged(entry)))
}

fn read_to_replace<T: Default>(
    storage: &mut dyn Storage,
    key: &String,
    read: impl Fn(&str) -> Result<T, RecordError>,
) -> Result<T, StoreError> {
    match storage.get(key).map(|text| read(&text)).transpose() {
        Ok(earlier) => Ok(earlier.unwrap_or_default()),
        Err(RecordError::Newer(_)) => Err(StoreError::Newer),
        Err(_) => set_aside(storage, std::slice::from_ref(key)).map(|()| T::default()),
    }
}

/// What [`result_of`] gives, with all that is stored beside it.
pub(crate) fn entry_of(storage: &dyn Storage, game: &str, progress: &Progress) -> Option<Entry> {
    let day = read(storage, &keys_of_day(storage, game, progress.date));
    day.into_iter().find(|entry| entry.result.is_of(progress))
}

/// The result that a game has already, or that its daily has.
pub(crate) fn result_of(
    storage: &dyn Storage,
    game: &str,
    progress: &Progress,
) -> Option<GameResult> {
    let own = keys::result(game, progress.date, progress.result_id());
    let mut endings =
        as_stored(storage, &[keys::notable(game), keys::month(game, progress.date), own]);
    endings.retain(|result| result.is_of(progress));
    endings.into_iter().reduce(|earlier, later| earlier.merged(&later))
}

/// What [`results`] gives, but in no order, and with a game twice if it has just ended again.
pub(crate) fn known_results(storage: &dyn Storage, game: &str) -> Vec<GameResult> {
    as_stored(storage, &all_keys(storage, game))
}

/// The readable results of a game that are in `storage`, oldest first.
///
/// That is all of them, unless the site has filed them in its archive. What then remains is each
/// best, the latest scores of each mode, the latest games and dailies, and the best ending and any
/// first try of each named puzzle.
pub fn results(storage: &dyn Storage, game: &str) -> Vec<GameResult> {
    read(storage, &all_keys(storage, game)).into_iter().map(|entry| entry.result).collect()
}

fn all_keys(storage: &dyn Storage, game: &str) -> Vec<String> {
    let mut keys = unfiled_keys(storage, game);
    keys.push(keys::notable(game));
    keys
}

/// The keys of results that are not in the archive: release 1's months, and single results.
pub(super) fn unfiled_keys(storage: &dyn Storage, game: &str) -> Vec<String> {
    let mut keys = storage.keys(&format!("{MONTH}{game}:"));
    keys.append(&mut storage.keys(&format!("{RESULT}{game}:")));
    keys
}

fn keys_of_day(storage: &dyn Storage, game: &str, date: Date) -> Vec<String> {
    let mut keys = storage.keys(&format!("{RESULT}{game}:{date}:"));
    keys.extend([keys::notable(game), keys::month(game, date)]);
    keys
}

fn as_stored(storage: &dyn Storage, keys: &[String]) -> Vec<GameResult> {
    let mut results = Vec::new();
    for text in keys.iter().filter_map(|key| storage.get(key)) {
        results.append(&mut read_untimed(&text).unwrap_or_default());
    }
    results
}

/// What is readable under these keys, in order, with each game once.
pub(super) fn read(storage: &dyn Storage, keys: &[String]) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for mut entry in keys.iter().filter_map(|key| read_list(&storage.get(key)?).ok()).flatten() {
        let date = entry.result.date;
        let first = entries.partition_point(|other| other.result.date < date);
        let mut day = entries.iter().skip(first).take_while(|other| other.result.date == date);
        if let Some(index) = day.position(|other| other.name() == entry.name()) {
            entry = entries.remove(first + index).merged(&entry);
        }
        entries.insert(entries.partition_point(|other| other.order() < entry.order()), entry);
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{MemoryStorage, result::tests::daily};

    #[test]
    fn a_game_that_ends_several_times_counts_once() {
        let mut storage = MemoryStorage::default();
        for (won, helped) in [(false, false), (true, true), (false, true), (true, true)] {
            add_result(&mut storage, "tally", daily(0, won, helped)).unwrap();
        }
        assert_eq!(results(&storage, "tally"), [daily(0, true, true)]);
    }

    #[test]
    fn the_results_of_one_day_stay_in_the_order_of_play() {
        let mut storage = MemoryStorage::default();
        let played = [7, 3, 5].map(|id| GameResult { id: Some(id), ..daily(0, true, false) });
        played.iter().for_each(|result| _ = add_result(&mut storage, "tally", result.clone()));
        assert_eq!(results(&storage, "tally"), played);
    }

    #[test]
    fn a_damaged_result_is_set_aside_and_a_newer_one_left_alone() {
        let mut storage = MemoryStorage::default();
        storage.set("result:tally:2027-01-01:daily", "{oops").unwrap();
        storage.set("result:tally:2027-01-02:daily", r#"{"version":3}"#).unwrap();
        add_result(&mut storage, "tally", daily(0, true, false)).unwrap();
        assert_eq!(storage.get(&storage.keys("aside:")[0]).unwrap(), "{oops");
        let refused = add_result(&mut storage, "tally", daily(1, true, false));
        assert_eq!(refused, Err(StoreError::Newer));
        assert_eq!(results(&storage, "tally").len(), 1);
    }
}
