//! How a game is counted.

use crate::store::{OUTSIDE_BOARDS, Origin, SECOND_CHANCES, Score};

/// Names a size, level or variant in stored results. Bests are kept for each.
///
/// Release 1 stored its English labels, so keys read like them. They are frozen: what a player
/// sees is worded elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeKey(String);

impl ModeKey {
    pub(crate) fn new(key: impl Into<String>) -> Self {
        Self(key.into())
    }

    /// The one mode of all boards that were not dealt here.
    pub(crate) fn outside_boards() -> Self {
        Self::new(OUTSIDE_BOARDS)
    }

    /// The mode of every game that came this way, whatever its board.
    pub(crate) fn of_origin(origin: &Origin) -> Option<Self> {
        match origin {
            Origin::Link => Some(Self::outside_boards()),
            Origin::Review => Some(Self::new(SECOND_CHANCES)),
            Origin::Dealt | Origin::Daily(_) | Origin::SecondDaily(_) | Origin::Puzzle(_) => None,
        }
    }

    /// The key as [`GameResult::mode`](crate::store::GameResult::mode) holds it.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// How a game would be counted if it stopped now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Whether the goal has been met. Some games go on past it.
    pub won: bool,
    /// The figure to beat.
    pub score: Score,
}
