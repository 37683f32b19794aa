use super::{Memory, Mode, Setup};
use crate::{
    Game,
    session::{Seal, Verdict},
    store::Origin,
};

/// Whether every layout was as likely as any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It was dealt here, by the fair shuffle.
    Fair {
        /// What its layouts are: of numbers, sequences or patterns.
        mode: Mode,
        /// How many layouts it could have been.
        layouts: u128,
    },
    /// It came in a link, and nobody can vouch for its shuffle.
    Unchecked {
        /// How many layouts it could have been.
        layouts: u128,
    },
    /// It was dealt by a biased shuffle.
    Biased {
        /// How many layouts the game was dealt.
        dealt: usize,
        /// How many numbers in them stayed where they began.
        unmoved: usize,
    },
}

impl Proof {
    pub(super) fn of(game: &Memory, setup: &Setup, origin: &Origin) -> Self {
        if Memory::is_broken(setup) {
            let places = setup.layouts.iter().flat_map(|layout| (0..).zip(layout));
            let unmoved = places.filter(|&(home, &square)| home == square).count();
            Self::Biased { dealt: setup.layouts.len(), unmoved }
        } else if *origin == Origin::Link {
            Self::Unchecked { layouts: game.possible_layouts() }
        } else {
            Self::Fair { mode: setup.mode, layouts: game.possible_layouts() }
        }
    }
}

impl Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::Fair { .. } => Seal::Kept,
            Self::Unchecked { .. } => Seal::Pending,
            Self::Biased { .. } => Seal::Broken,
        }
    }
}
