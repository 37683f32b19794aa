//! A draft that has passed the checks, and so can be played.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Draft, Mechanic, ReadError, read};

/// A draft that the rules accept. That says nothing of whether it can be won.
///
/// It is read from a puzzle file with [`str::parse`], and stored as the text of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Puzzle(pub(super) Draft);

impl Puzzle {
    /// The same puzzle with a mechanic switched off.
    pub fn without(&self, mechanic: Mechanic) -> Self {
        let mut draft = self.0.clone();
        draft.remove(mechanic);
        Self(draft)
    }

    /// The same map and the same numbers of dice, played with lab dice.
    pub fn with_lab_dice(&self) -> Self {
        Self(self.0.with_lab_dice())
    }
}

impl Deref for Puzzle {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read::playable_draft(text).map(Self)
    }
}

impl TryFrom<String> for Puzzle {
    type Error = ReadError;

    fn try_from(text: String) -> Result<Self, ReadError> {
        text.parse()
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
