//! What a backup file holds, and why one may be refused.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::{
    RecordError, json,
    record::{FORMAT_VERSION, Label},
    store::{Details, Entry, GameResult, StoreError, entry::PlacesInDay},
};

/// The largest file that [`import`](super::import) reads.
pub const MAX_BYTES: usize = 500_000_000;

/// Settings go on the desk, and must leave room there for games.
const MOST_SETTINGS_BYTES: usize = 500_000;

/// So does practice, of which a lifetime's is half of this.
const MOST_PRACTICE_BYTES: usize = 2_000_000;

const KIND: &str = "fairground-backup";

/// Why a backup was not imported.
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
    /// It holds a game or a result that cannot have happened. The text names the first.
    #[error("{0}")]
    Impossible(String),
}

impl From<json::Error> for BackupError {
    fn from(error: json::Error) -> Self {
        Self::Unreadable(error.into())
    }
}

/// A file taken apart. Its results and games are still text, to be read one at a time.
#[derive(Default)]
pub(super) struct Backup<'a> {
    /// By `SCOPE:NAME`.
    pub(super) settings: BTreeMap<String, String>,
    /// By game.
    pub(super) results: Vec<(String, Vec<&'a str>)>,
    pub(super) saves: Vec<&'a str>,
    pub(super) records: Vec<&'a str>,
    /// The ledger of drills, by its keys.
    pub(super) practice: BTreeMap<String, String>,
    /// Entries that this release cannot read, word for word.
    pub(super) aside: BTreeMap<String, String>,
}

impl<'a> Backup<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, BackupError> {
        if !text.contains(KIND) {
            return Err(BackupError::NotABackup);
        }
        let members = json::members(text)?;
        let optional =
            |name: &str| members.iter().find(|member| member.0 == name).map(|member| member.1);
        let member = |name: &str| {
            optional(name).ok_or_else(|| RecordError::Malformed(format!("it has no \"{name}\"")))
        };
        if json::from_str::<String>(member("kind")?)? != KIND {
            return Err(BackupError::NotABackup);
        }
        Label::read(&format!("{{\"version\":{}}}", member("version")?))?;
        let settings: BTreeMap<String, String> = json::from_str(member("settings")?)?;
        // Each has a key, and a mark beside it.
        if settings.iter().map(|(name, text)| 2 * name.len() + text.len() + 64).sum::<usize>()
            > MOST_SETTINGS_BYTES
        {
            let cause = format!("it has over {} KB of settings", MOST_SETTINGS_BYTES / 1_000);
            return Err(RecordError::Malformed(cause).into());
        }
        let practice = optional("practice").unwrap_or("{}");
        if practice.len() > MOST_PRACTICE_BYTES {
            let cause = format!("it has over {} MB of practice", MOST_PRACTICE_BYTES / 1_000_000);
            return Err(RecordError::Malformed(cause).into());
        }
        let of_game = |(game, list)| json::items(list).map(|results| (game, results));
        Ok(Self {
            settings,
            results: json::members(member("results")?)?
                .into_iter()
                .map(of_game)
                .collect::<Result<_, _>>()?,
            saves: json::items(member("saves")?)?,
            records: json::items(optional("records").unwrap_or("[]"))?,
            practice: json::from_str(practice)?,
            aside: json::from_str(member("aside")?)?,
        })
    }
}

/// Tells from a file's size and its first few bytes whether it is worth reading.
pub fn check_beginning(size: usize, beginning: &[u8]) -> Result<(), BackupError> {
    let text = crate::text::decode(beginning);
    match text.trim_start().chars().next() {
        _ if size > MAX_BYTES => Err(BackupError::TooLarge),
        None | Some('{') => Ok(()),
        Some(_) => Err(BackupError::NotABackup),
    }
}

/// A file's text. It is copied only if it is not plain UTF-8, since it may be very long.
pub(super) fn text_of(file: &[u8]) -> Result<Cow<'_, str>, BackupError> {
    check_beginning(file.len(), file.get(..64).unwrap_or(file))?;
    Ok(match str::from_utf8(file) {
        Ok(text) if !file.iter().take(2).any(|&byte| byte == 0) => {
            text.trim_start_matches('\u{FEFF}').into()
        }
        _ => crate::text::decode(file).into(),
    })
}

/// A result in a file. `at` is left out where it is only the result's place within its date.
#[derive(Serialize, Deserialize)]
struct Listed {
    #[serde(flatten)]
    result: GameResult,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<u64>,
    #[serde(default, skip_serializing_if = "Details::is_empty")]
    details: Details,
}

pub(super) fn read_result(text: &str, places: &mut PlacesInDay) -> Result<Entry, RecordError> {
    let Listed { result, at, details } = json::from_str(text)?;
    let place = places.next(result.date);
    Ok(Entry { at: at.unwrap_or(place), result, details })
}

/// A file being put together, as pieces that need never be joined in memory.
#[derive(Default)]
pub(super) struct Writer {
    pub(super) settings: BTreeMap<String, String>,
    pub(super) practice: BTreeMap<String, String>,
    pub(super) aside: BTreeMap<String, String>,
    results: Vec<String>,
    saves: Vec<String>,
    records: Vec<String>,
}

impl Writer {
    pub(super) fn add_results(&mut self, game: &str, mut entries: Vec<Entry>) {
        entries.sort_by_key(Entry::order);
        let mut places = PlacesInDay::default();
        let list = |Entry { at, result, details }: Entry| {
            let place = places.next(result.date);
            Listed { result, at: Some(at).filter(|&at| at != place), details }
        };
        let listed: Vec<Listed> = entries.into_iter().map(list).collect();
        if !listed.is_empty() {
            push(
                &mut self.results,
                [format!("{}:{}", json::to_string(&game), json::to_string(&listed))],
            );
        }
    }

    pub(super) fn add_saves(&mut self, texts: impl IntoIterator<Item = String>) {
        push(&mut self.saves, texts);
    }

    pub(super) fn add_records(&mut self, texts: impl IntoIterator<Item = String>) {
        push(&mut self.records, texts);
    }

    pub(super) fn finish(self) -> Vec<String> {
        let (settings, aside) = (json::to_string(&self.settings), json::to_string(&self.aside));
        let mut pieces = vec![format!(
            r#"{{"kind":"{KIND}","version":{FORMAT_VERSION},"settings":{settings},"results":{{"#
        )];
        pieces.extend(self.results);
        pieces.push(r#"},"saves":["#.into());
        pieces.extend(self.saves);
        pieces.push(r#"],"records":["#.into());
        pieces.extend(self.records);
        pieces
            .push(format!(r#"],"practice":{},"aside":{aside}}}"#, json::to_string(&self.practice)));
        pieces
    }
}

/// Adds items to a list, as one piece.
fn push(pieces: &mut Vec<String>, items: impl IntoIterator<Item = String>) {
    let items: Vec<String> = items.into_iter().collect();
    if !items.is_empty() {
        let comma = if pieces.is_empty() { "" } else { "," };
        pieces.push(format!("{comma}{}", items.join(",")));
    }
}
