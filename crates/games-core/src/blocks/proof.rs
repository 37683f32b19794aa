use super::{Blocks, LONGEST_WAIT, Setup};
use crate::{
    Game,
    session::{Seal, Verdict},
};

/// Whether the wait for a shape has a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The bag holds it to [`LONGEST_WAIT`].
    Limited {
        /// The most pieces that have come between two of a shape.
        longest_wait: u32,
    },
    /// Nothing does.
    Unlimited {
        /// The most pieces that have come between two of a shape.
        longest_wait: u32,
    },
}

impl Proof {
    pub(super) fn of(game: &Blocks, setup: &Setup) -> Self {
        let longest_wait = game.droughts().worst();
        if Blocks::is_broken(setup) || longest_wait > LONGEST_WAIT {
            Self::Unlimited { longest_wait }
        } else {
            Self::Limited { longest_wait }
        }
    }
}

impl Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::Limited { .. } => Seal::Kept,
            Self::Unlimited { .. } => Seal::Broken,
        }
    }
}
