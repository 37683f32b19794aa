//! The fair shuffle, and the choice between it and the broken ones.

use serde::{Deserialize, Serialize};

use super::broken;
use crate::random::fisher_yates;

/// A way to put things in a random order. Only the first is fair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shuffle {
    /// Swap each item `i` with one drawn from `[0, i]`.
    FisherYates,
    /// Broken: the same loop, drawing from `[0, i)`.
    Sattolo,
    /// Broken: swap each item with any item at all.
    AnyIndex,
    /// Broken: sort, answering each comparison with a coin toss.
    CoinSort,
}

impl Shuffle {
    /// The numbers below `count`, shuffled. `below(n)` must give a number below `n`: a random
    /// one to deal, or a chosen one to study the shuffle.
    pub fn order(self, count: u8, below: impl FnMut(usize) -> usize) -> Vec<u8> {
        let mut items: Vec<u8> = (0..count).collect();
        match self {
            Self::FisherYates => fisher_yates(&mut items, below),
            Self::Sattolo => broken::off_by_one(&mut items, below),
            Self::AnyIndex => broken::swap_with_any(&mut items, below),
            Self::CoinSort => broken::sort_by_coin(&mut items, below),
        }
        items
    }
}
