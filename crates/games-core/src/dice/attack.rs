//! An attack, and its arithmetic.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One stack falling on one tile. Tiles are numbered from 0 in reading order, without the holes,
/// and an attack is stored as `[from, to]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Attack {
    from: u8,
    to: u8,
}

impl Attack {
    /// The attack from one tile on another. A number that is on no map makes one that is refused.
    #[inline]
    pub fn new(from: usize, to: usize) -> Self {
        let [from, to] = [from, to].map(|tile| tile.try_into().unwrap_or(u8::MAX));
        Self { from, to }
    }

    /// The tile of the attacking stack.
    #[inline]
    pub fn from(self) -> usize {
        self.from.into()
    }

    /// The tile attacked.
    #[inline]
    pub fn to(self) -> usize {
        self.to.into()
    }
}

impl From<[u8; 2]> for Attack {
    fn from([from, to]: [u8; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Attack> for [u8; 2] {
    fn from(attack: Attack) -> Self {
        [attack.from, attack.to]
    }
}

/// The two sides of an attack. It prints as "4 + 2 against 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The attacker's dice, and what Vanguard adds.
    pub attack: (u8, u8),
    /// The defender's dice, and what a fortress adds.
    pub defence: (u8, u8),
    /// What each side's dice count for: their number, or the sum of their faces.
    pub(super) strengths: [u16; 2],
}

impl Totals {
    /// What the attacker and the defender each count for, and what a mechanic adds to that.
    pub fn sides(self) -> [(u16, u8); 2] {
        [(self.strengths[0], self.attack.1), (self.strengths[1], self.defence.1)]
    }

    /// The higher side wins; a tie goes to the defender.
    pub fn wins(self) -> bool {
        let [attack, defence] = self.sides().map(|(strength, extra)| strength + u16::from(extra));
        attack > defence
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for ((strength, extra), before) in self.sides().into_iter().zip(["", " against "]) {
            write!(out, "{before}{strength}")?;
            if extra > 0 {
                write!(out, " + {extra}")?;
            }
        }
        Ok(())
    }
}
