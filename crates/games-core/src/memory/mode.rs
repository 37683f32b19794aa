use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(super) const NUMBERS: RangeInclusive<u8> = 4..=25;
pub(super) const STRIKES: u8 = 3;
pub(super) const FLASH_ROUNDS: u8 = 10;
const FLASH_NUMBERS: u8 = 5;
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
}

impl Mode {
    /// Classic, shown for ten seconds in every nine tiles.
    pub const fn classic(tiles: u8) -> Self {
        Self::Classic { tiles, show_ms: tiles as u32 * 10_000 / 9 }
    }

    /// How long a showing lasts, unless it waits for the first tap.
    pub fn show_ms(self) -> Option<u32> {
        match self {
            Self::Classic { show_ms, .. } | Self::Flash { show_ms } => Some(show_ms),
            Self::Ladder => None,
        }
    }

    /// The squares that a number may be on, in rows of [`columns`](Self::columns).
    pub fn squares(self) -> usize {
        if let Self::Classic { tiles, .. } = self { tiles.into() } else { 30 }
    }

    /// The squares in a row.
    pub fn columns(self) -> usize {
        self.squares().isqrt()
    }

    /// How many numbers a round has, after so many were cleared.
    pub(super) fn numbers(self, cleared: u8) -> u8 {
        match self {
            Self::Classic { tiles, .. } => tiles,
            Self::Ladder => NUMBERS.start().saturating_add(cleared).min(*NUMBERS.end()),
            Self::Flash { .. } => FLASH_NUMBERS,
        }
    }

    /// How many layouts a game may need.
    pub(super) fn layouts(self) -> u8 {
        SPARE_LAYOUTS
            + match self {
                Self::Classic { .. } => 1,
                Self::Ladder => NUMBERS.len() as u8 + STRIKES - 1,
                Self::Flash { .. } => FLASH_ROUNDS,
            }
    }
}
