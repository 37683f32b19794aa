use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(super) const NUMBERS: RangeInclusive<u8> = 4..=25;
pub(super) const STRIKES: u8 = 3;
pub(super) const FLASH_ROUNDS: u8 = 10;
const FLASH_NUMBERS: u8 = 5;
/// How long a sequence gives each square, and for how much of that it is lit.
pub(super) const STEP_MS: u32 = 800;
pub(super) const LIT_MS: u32 = 620;
const PATTERN_MS: u32 = 2_000;
/// Layouts to replace rounds that are voided.
const SPARE_LAYOUTS: u8 = 3;

/// What is shown, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// One round on a full grid, against the clock.
    Classic {
        /// From 4 to 25.
        tiles: u8,
        /// How long they are shown.
        show_ms: u32,
    },
    /// Four scattered numbers, hidden at the first tap, then one more each round, until three
    /// strikes. Recalling eight is a win.
    Ladder,
    /// Ten rounds of five scattered numbers. Eight right is a win.
    Flash {
        /// How long they are shown.
        show_ms: u32,
    },
    /// Three of sixteen squares light up in turn, and are tapped in that order. Then one more each
    /// round, until three strikes. Repeating seven is a win.
    Sequence,
    /// Four of thirty-six squares light up at once, and are tapped in any order. Then one more each
    /// round, until three strikes. Recalling ten is a win.
    Pattern,
}

impl Mode {
    /// Classic, shown for ten seconds in every nine tiles.
    pub const fn classic(tiles: u8) -> Self {
        Self::Classic { tiles, show_ms: tiles as u32 * 10_000 / 9 }
    }

    /// How long a showing lasts, unless it waits for the first tap. A sequence takes this long
    /// for each of its squares.
    pub fn show_ms(self) -> Option<u32> {
        match self {
            Self::Classic { show_ms, .. } | Self::Flash { show_ms } => Some(show_ms),
            Self::Ladder => None,
            Self::Sequence => Some(STEP_MS),
            Self::Pattern => Some(PATTERN_MS),
        }
    }

    /// Whether squares light up, in place of showing numbers. Every square can then be tapped.
    pub fn has_lights(self) -> bool {
        matches!(self, Self::Sequence | Self::Pattern)
    }

    /// The least that wins: the squares of one round, or in Flash the rounds that are right.
    pub fn goal(self) -> u8 {
        match self {
            Self::Classic { tiles, .. } => tiles,
            Self::Ladder | Self::Flash { .. } => 8,
            Self::Sequence => 7,
            Self::Pattern => 10,
        }
    }

    /// The squares that a number may be on, in rows of [`columns`](Self::columns).
    pub fn squares(self) -> usize {
        match self {
            Self::Classic { tiles, .. } => tiles.into(),
            Self::Ladder | Self::Flash { .. } => 30,
            Self::Sequence => 16,
            Self::Pattern => 36,
        }
    }

    /// The squares in a row.
    pub fn columns(self) -> usize {
        self.squares().isqrt()
    }

    /// How many numbers the first round has, and the most that any can.
    pub(super) fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Classic { tiles, .. } => tiles..=tiles,
            Self::Ladder => NUMBERS,
            Self::Flash { .. } => FLASH_NUMBERS..=FLASH_NUMBERS,
            Self::Sequence => 3..=16,
            // Beyond half the grid, it would be easier to learn the dark squares.
            Self::Pattern => 4..=18,
        }
    }

    /// How many numbers a round has, after so many were cleared.
    pub(super) fn numbers(self, cleared: u8) -> u8 {
        self.range().start().saturating_add(cleared).min(*self.range().end())
    }

    /// How many layouts a game may need.
    pub(super) fn layouts(self) -> u8 {
        SPARE_LAYOUTS
            + match self {
                Self::Classic { .. } => 1,
                Self::Flash { .. } => FLASH_ROUNDS,
                Self::Ladder | Self::Sequence | Self::Pattern => {
                    self.range().len() as u8 + STRIKES - 1
                }
            }
    }

    /// The king's moves from one square to another.
    pub(super) fn distance(self, one: u8, other: u8) -> u8 {
        let columns = self.columns() as u8;
        (one % columns).abs_diff(other % columns).max((one / columns).abs_diff(other / columns))
    }
}
