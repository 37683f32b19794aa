use serde::{Deserialize, Serialize};

use super::{Laying, Logic, Setup, Verdict};
use crate::session::{self, Seal};

/// What the solver made of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub(super) verdict: Verdict,
    /// Known only for a board that has just been dealt, so a link can claim nothing.
    pub(super) effort: Option<SearchEffort>,
    #[serde(default)]
    pub(super) proved: [u32; 3],
}

impl Evidence {
    /// How many safe squares the solver found by this logic, when no lesser one would do.
    #[doc(hidden)]
    pub fn proved_by(&self, logic: Logic) -> u32 {
        self.proved[logic as usize]
    }
}

/// What it took to find a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SearchEffort {
    /// How many layouts were tried.
    pub attempts: u32,
    /// Whether mines were moved after they were laid.
    pub repaired: bool,
}

/// Whether the board can be cleared without a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The mines wait for the first dig.
    Unlaid,
    /// The solver has not answered yet.
    Checking,
    /// It can.
    NoGuess {
        /// The least logic that clears it.
        needs: Logic,
        /// The logic that was asked for, if the search had to settle for another.
        instead_of: Option<Logic>,
        /// What it took to find, if it has just been dealt.
        effort: Option<SearchEffort>,
    },
    /// The mines are laid without the solver, and nothing is known of them yet.
    Unchecked,
    /// They were laid without the solver, and happen to need no guess.
    NoGuessByLuck,
    /// They were laid without the solver, and need a guess.
    UncheckedGuess,
    /// The search ran out of steps, and its last layout needs a guess.
    NoFairLayoutFound,
    /// It claims to be fair, and needs a guess.
    NotFair,
    /// The solver ran out of steps.
    Unproved,
}

impl Proof {
    pub(super) fn of(setup: &Setup, evidence: Option<&Evidence>) -> Self {
        let asked = match setup.laying() {
            Laying::Fair(logic) => Some(logic),
            Laying::Unchecked | Laying::Blind => None,
        };
        let Some(&Evidence { verdict, effort, .. }) = evidence else {
            return match (asked, setup.first()) {
                (None, _) => Self::Unchecked,
                (_, None) => Self::Unlaid,
                (_, Some(_)) => Self::Checking,
            };
        };
        match (verdict, asked) {
            (Verdict::Unknown, _) => Self::Unproved,
            (Verdict::Needs(_), None) => Self::NoGuessByLuck,
            (Verdict::Guess, None) => Self::UncheckedGuess,
            (Verdict::Guess, Some(_)) if effort.is_some() => Self::NoFairLayoutFound,
            (Verdict::Guess, Some(_)) => Self::NotFair,
            (Verdict::Needs(needs), Some(asked)) => {
                let instead_of = Some(asked).filter(|_| asked != needs && effort.is_some());
                Self::NoGuess { needs, instead_of, effort }
            }
        }
    }
}

impl session::Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::NoGuess { .. } => Seal::Kept,
            Self::Unlaid | Self::Checking => Seal::Pending,
            Self::Unchecked
            | Self::NoGuessByLuck
            | Self::UncheckedGuess
            | Self::NoFairLayoutFound
            | Self::NotFair
            | Self::Unproved => Seal::Broken,
        }
    }
}
