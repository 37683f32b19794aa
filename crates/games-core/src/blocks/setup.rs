//! What is chosen before a game.

use serde::{Deserialize, Serialize};

use super::Dealer;
use crate::{Date, Random};

/// The milliseconds that a piece takes to fall one row, at each level.
const FALL_MS: [u32; 15] = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];
const LINES_A_LEVEL: u32 = 10;
pub(super) const RUBBISH_ROWS: u32 = 10;

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// 150 lines, faster after every ten.
    Marathon,
    /// 40 lines, against the clock.
    Sprint,
    /// Two minutes, for points.
    Attack,
    /// Up to 1,000 lines. A piece stays where it is until it is dropped.
    Practice,
    /// 20 lines, against the clock.
    Sprint20,
    /// 100 lines, against the clock.
    Sprint100,
    /// Ten rows of rubbish, against the clock. No other lines count.
    Dig,
}

impl Mode {
    /// The lines that win, if lines do.
    pub fn goal(self) -> Option<u32> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            Self::Attack => None,
            Self::Practice => Some(1_000),
            Self::Sprint20 => Some(20),
            Self::Sprint100 => Some(100),
            Self::Dig => Some(RUBBISH_ROWS),
        }
    }

    /// Whether it is ranked by time, and not by points.
    pub fn is_against_the_clock(self) -> bool {
        matches!(self, Self::Sprint | Self::Sprint20 | Self::Sprint100 | Self::Dig)
    }

    /// The milliseconds that it lasts, if it has a limit.
    pub fn limit_ms(self) -> Option<u32> {
        (self == Self::Attack).then_some(120_000)
    }

    /// Whether pieces fall and lock by themselves.
    pub fn has_gravity(self) -> bool {
        self != Self::Practice
    }

    pub(super) fn level(self, lines: u32) -> u32 {
        match self {
            Self::Marathon | Self::Attack => (1 + lines / LINES_A_LEVEL).min(FALL_MS.len() as u32),
            Self::Sprint | Self::Sprint20 | Self::Sprint100 | Self::Dig | Self::Practice => 1,
        }
    }

    pub(super) fn fall_ms(self, lines: u32) -> u32 {
        FALL_MS[self.level(lines) as usize - 1]
    }
}

/// A game before its first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// What it is played for.
    pub mode: Mode,
    /// How its pieces are chosen.
    pub dealer: Dealer,
    /// Fixes every piece, and any rubbish. It has at most 53 bits.
    pub seed: u64,
}

impl Setup {
    /// A new game.
    pub fn deal(mode: Mode, dealer: Dealer, random: &mut Random) -> Self {
        Self { mode, dealer, seed: random.seed() }
    }

    /// The game of a date: two minutes, with the same pieces for everyone.
    pub fn daily(date: Date) -> Self {
        Self::deal(Mode::Attack, Dealer::Bag, &mut date.random("blocks"))
    }
}
