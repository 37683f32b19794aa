use super::{Setup, Twenty48};
use crate::{
    Game,
    session::{Seal, Verdict},
};

/// Whether every tile has merged at most once a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// None has merged twice, and none can.
    MergedOnce {
        /// The merges so far.
        merges: u32,
    },
    /// None has merged twice yet, but the rules would let one.
    MayMergeTwice {
        /// The merges so far.
        merges: u32,
    },
    /// Some have.
    MergedTwice {
        /// The merges so far.
        merges: u32,
        /// Those that took a tile which the same move had made.
        repeats: u32,
    },
}

impl Proof {
    pub(super) fn of(game: &Twenty48, setup: &Setup) -> Self {
        match (game.merges(), game.repeat_merges()) {
            (merges, 0) if Twenty48::is_broken(setup) => Self::MayMergeTwice { merges },
            (merges, 0) => Self::MergedOnce { merges },
            (merges, repeats) => Self::MergedTwice { merges, repeats },
        }
    }
}

impl Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::MergedOnce { .. } => Seal::Kept,
            Self::MayMergeTwice { .. } | Self::MergedTwice { .. } => Seal::Broken,
        }
    }
}
