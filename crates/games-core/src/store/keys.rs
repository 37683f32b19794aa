//! The keys of everything stored. `docs/formats.md` says what each holds.

use crate::{Date, Random};

pub(super) const SETTING: &str = "setting:";
pub(super) const SAVE: &str = "save:";
pub(super) const MOVES: &str = "moves:";
pub(super) const RESULT: &str = "result:";
/// Release 1 kept a month of results under one key.
pub(super) const MONTH: &str = "results:";
pub(super) const SUMMARY: &str = "summary:";
pub(super) const ASIDE: &str = "aside:";
/// What is true of this browser alone, and so is in no backup.
pub(super) const DEVICE: &str = "device:";

pub(super) const RECORD: &str = "record:";
pub(super) const DAILY_RECORD: &str = "daily:";
pub(super) const SHELF: &str = "shelf:";
pub(super) const BIN: &str = "bin:";

/// The key of a setting. Its scope is a game's ID, or `site`.
pub fn setting_key(scope: &str, name: &str) -> String {
    format!("{SETTING}{scope}:{name}")
}

pub(crate) fn jotting_key(game: &str, name: &str, is_daily: bool) -> String {
    format!("{DEVICE}jotting:{game}:{name}{}", if is_daily { ":daily" } else { "" })
}

pub(crate) fn spoilers_key(game: &str) -> String {
    format!("{DEVICE}{game}:spoilers")
}

/// The key of something that is true of this browser alone.
pub(crate) fn device_key(name: &str) -> String {
    format!("{DEVICE}{name}")
}

pub(super) fn result(game: &str, date: Date, id: Option<u64>) -> String {
    match id {
        Some(id) => format!("{RESULT}{game}:{date}:{id}"),
        None => format!("{RESULT}{game}:{date}:daily"),
    }
}

pub(super) fn month(game: &str, date: Date) -> String {
    format!("{MONTH}{game}:{:04}-{:02}", date.year(), date.month())
}

pub(super) fn notable(game: &str) -> String {
    format!("{SUMMARY}{game}:notable")
}

/// The hash keeps one damaged entry from replacing an earlier one of the same key.
pub(super) fn aside(key: &str, text: &str) -> String {
    format!("{ASIDE}{:x}:{key}", hash(text))
}

pub(super) fn hash(text: &str) -> u64 {
    Random::named(text).seed()
}

/// One of the parts between a key's colons. The game is part 1.
pub(super) fn part(key: &str, index: usize) -> &str {
    key.split(':').nth(index).unwrap_or_default()
}
