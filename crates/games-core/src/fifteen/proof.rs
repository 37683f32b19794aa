use super::{Fifteen, Parity, Setup, Shuffle};
use crate::session::{Seal, Verdict};

/// Whether the tray can be solved, with the parity that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It is even.
    Solvable(Parity),
    /// It is even, but the shuffle never checked.
    SolvableByLuck(Parity),
    /// It is odd.
    Impossible(Parity),
}

impl Proof {
    pub(super) fn of(game: &Fifteen, setup: &Setup) -> Self {
        match game.board().parity() {
            parity if !parity.is_even() => Self::Impossible(parity),
            parity if setup.shuffle == Some(Shuffle::Array) => Self::SolvableByLuck(parity),
            parity => Self::Solvable(parity),
        }
    }
}

impl Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::Solvable(_) => Seal::Kept,
            Self::SolvableByLuck(_) | Self::Impossible(_) => Seal::Broken,
        }
    }
}
