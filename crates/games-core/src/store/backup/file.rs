//! What a backup file holds, and why one may be refused.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    RecordError,
    record::Written,
    store::{GameResult, Progress, StoreError},
};

/// The largest file that [`import`](super::import) reads. A browser stores about 5 MB for a site.
pub const MAX_BYTES: usize = 32_000_000;

pub(super) const KIND: &str = "fairground-backup";

/// Why a backup was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The file is over [`MAX_BYTES`].
    #[error("it is larger than {} MB", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// The file is something else.
    #[error("it is not a Fairground backup")]
    NotABackup,
    /// The file is damaged, or from a later release.
    #[error(transparent)]
    Unreadable(#[from] RecordError),
    /// The storage would not take it.
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Backup {
    pub(super) kind: String,
    pub(super) version: u32,
    /// By `SCOPE:NAME`.
    pub(super) settings: BTreeMap<String, String>,
    /// By game.
    pub(super) results: BTreeMap<String, Vec<GameResult>>,
    pub(super) saves: Vec<Save>,
    /// Entries that this release cannot read, word for word.
    pub(super) aside: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    pub(super) slot: String,
    pub(super) progress: Progress,
    pub(super) record: Written<Value, Vec<Value>>,
    /// The milliseconds before each of the record's last so many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) times: Vec<u32>,
}
