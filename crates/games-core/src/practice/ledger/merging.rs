//! The ledger in a backup: text under keys, which is checked and then merged.

use std::collections::BTreeMap;

use super::{
    answers::{self, Answers},
    entry::{self, Entry, PRACTICE},
    mistakes::{self, MOST_DRILL_BYTES, Mistake, drop_earliest},
    rounds::{self, Year},
};
use crate::{
    RecordError, json,
    practice::{Topic, check_drill},
    store::{Storage, StoreError},
};

const MOST_TASK_BYTES: usize = 300;

/// An entry that has passed its checks.
enum Checked {
    Answers(Answers),
    Mistake(Mistake),
    Year(Year),
}

impl Checked {
    /// `name` is a key without its prefix.
    fn of(name: &str, text: &str) -> Result<Self, RecordError> {
        let (key, parts) = (format!("{PRACTICE}{name}"), Vec::from_iter(name.splitn(3, ':')));
        let checked = match parts[..] {
            [answers::KIND, game, topic] if Topic::named(game, topic).is_some() => {
                Some(Self::Answers(json::from_str(text)?))
            }
            [rounds::KIND, _] => {
                let year: Year = json::from_str(text)?;
                year.belongs_under(&key).then_some(Self::Year(year))
            }
            [mistakes::KIND, ..] => {
                let mistake: Mistake = json::from_str(text)?;
                if mistake.drill.len() > MOST_DRILL_BYTES || mistake.task.len() > MOST_TASK_BYTES {
                    return Err(RecordError::Malformed("it is too long".into()));
                }
                check_drill(&mistake.game, &mistake.drill)?;
                (mistake.key() == key).then_some(Self::Mistake(mistake))
            }
            _ => None,
        };
        checked.ok_or(RecordError::Malformed("it is not what its name says".into()))
    }
}

/// Whether what is stored under a key of the ledger would be taken from a backup.
pub(crate) fn is_readable(name: &str, text: &str) -> bool {
    Checked::of(name, text).is_ok()
}

/// Merges all that is sound, and tells `refuse` of the rest. Returns how many entries grew.
pub(crate) fn merge(
    storage: &mut dyn Storage,
    incoming: &BTreeMap<String, String>,
    mut refuse: impl FnMut(&str, RecordError),
) -> Result<usize, StoreError> {
    fn add(storage: &mut dyn Storage, name: &str, entry: impl Entry) -> Result<bool, StoreError> {
        entry::add(storage, &format!("{PRACTICE}{name}"), entry)
    }
    let mut grown = Vec::new();
    for (name, text) in incoming {
        let has_grown = match Checked::of(name, text) {
            Ok(Checked::Answers(entry)) => add(storage, name, entry)?,
            Ok(Checked::Mistake(entry)) => add(storage, name, entry)?,
            Ok(Checked::Year(entry)) => add(storage, name, entry)?,
            Err(cause) => {
                refuse(name, cause);
                false
            }
        };
        grown.extend(has_grown.then_some(name));
    }
    drop_earliest(storage);
    Ok(grown.iter().filter(|name| storage.get(&format!("{PRACTICE}{name}")).is_some()).count())
}
