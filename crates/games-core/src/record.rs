use serde::{Deserialize, Serialize};

use crate::{Game, json};

/// The version of results and backups. A record or a save has that of its setup and moves.
pub(crate) const FORMAT_VERSION: u32 = 1;
/// The latest version that can be read.
pub(crate) const NEWEST_VERSION: u32 = 2;

/// The most moves in one game. Reaching 65,536 in 2048 takes about 30,000.
pub(crate) const MAX_MOVES: usize = 100_000;

/// A whole game: its setup and its moves.
///
/// As JSON it is `{"version": 1, "game": "fifteen", "setup": …, "moves": […]}`. A record is only
/// a claim; [`History::replay`](crate::History::replay) checks it against the rules.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    /// How the game began.
    pub setup: G::Setup,
    /// What was played, in order.
    pub moves: Vec<G::Move>,
}

/// Why a record could not be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is not a record.
    #[error("it is not in the expected form ({0})")]
    Malformed(String),
    /// It was written in a format from a later release.
    #[error("it was made by a newer version of Fairground (format {0})")]
    Newer(u32),
    /// It belongs to the named game.
    #[error("it belongs to another game ({0})")]
    OtherGame(String),
    /// It has more moves than a record may.
    #[error("it has more than {MAX_MOVES} moves")]
    TooLong,
    /// The rules refuse its setup.
    #[error("its board is not valid: {0}")]
    BadSetup(String),
    /// The rules refuse one of its moves.
    #[error("its move {number} breaks the rules: {cause}")]
    BadMove {
        /// Which move, counting from 1.
        number: usize,
        /// What the rules said.
        cause: String,
    },
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        // The parser quotes what it found, and that may be any length.
        Self::Malformed(error.to_string().chars().take(160).collect())
    }
}

impl From<json::Error> for RecordError {
    fn from(error: json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}

/// A record as it is written down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Written<Setup, Moves> {
    pub(crate) version: u32,
    pub(crate) game: String,
    pub(crate) setup: Setup,
    pub(crate) moves: Moves,
}

/// The fields that every format version keeps, read before anything that a later one may change.
#[derive(Deserialize)]
pub(crate) struct Label {
    pub(crate) version: u32,
    pub(crate) game: Option<String>,
}

impl Label {
    /// Reads the label of a JSON object, and refuses formats from the future.
    pub(crate) fn read(text: &str) -> Result<Self, RecordError> {
        match json::from_str(text)? {
            Self { version, .. } if version > NEWEST_VERSION => Err(RecordError::Newer(version)),
            label => Ok(label),
        }
    }
}

impl<G: Game> Record<G> {
    /// A game in which nothing has been played yet.
    pub fn new(setup: G::Setup) -> Self {
        Self { setup, moves: Vec::new() }
    }

    /// The oldest format version that can hold it.
    pub(crate) fn version(&self) -> u32 {
        G::format_version(&self.setup).max(G::version_of_moves(&self.moves))
    }

    /// The record as one line of JSON.
    pub fn to_json(&self) -> String {
        let Self { setup, moves } = self;
        json::to_string(&Written { version: self.version(), game: G::ID.into(), setup, moves })
    }

    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        if let Some(game) = Label::read(json)?.game.filter(|game| game != G::ID) {
            return Err(RecordError::OtherGame(game.chars().take(40).collect()));
        }
        let Written { setup, moves, .. } = json::from_str(json)?;
        Ok(Self { setup, moves })
    }
}
