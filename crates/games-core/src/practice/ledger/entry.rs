//! One stored value that only ever grows.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    json,
    store::{Storage, StoreError, set_aside},
};

/// Every key of the ledger begins with this.
pub(crate) const PRACTICE: &str = "practice:";

pub(super) trait Entry: Clone + PartialEq + Serialize + DeserializeOwned {
    /// The two together, whichever comes first and however often.
    fn union(self, other: Self) -> Self;
}

pub(super) fn read<E: Entry>(storage: &dyn Storage, key: &str) -> Option<E> {
    json::from_str(&storage.get(key)?).ok()
}

/// Merges a value with the one under its key. True if that added anything.
pub(super) fn add<E: Entry>(
    storage: &mut dyn Storage,
    key: &str,
    new: E,
) -> Result<bool, StoreError> {
    let old = read::<E>(storage, key);
    if old.is_none() {
        set_aside(storage, &[key.into()])?;
    }
    let both = old.clone().unwrap_or_else(|| new.clone()).union(new);
    let has_grown = old.as_ref() != Some(&both);
    if has_grown {
        storage.set(key, &json::to_string(&both))?;
    }
    Ok(has_grown)
}
