//! Asking for a board.

use serde::{Deserialize, Serialize};

use crate::{Date, Random};

/// Which board is wanted. The same request gives the same board on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request<Params> {
    /// The player's options. A daily heeds only those that leave its board the same for everyone.
    pub params: Params,
    /// Where the randomness comes from.
    pub source: Source,
}

/// What makes one board differ from another with the same options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A board at random.
    Seed(u64),
    /// The board of a date.
    Daily(Date),
}

impl Source {
    /// Deals from the seed's stream, or else from the date.
    pub(crate) fn deal<T>(
        self,
        at_random: impl FnOnce(&mut Random) -> T,
        daily: impl FnOnce(Date) -> T,
    ) -> T {
        match self {
            Self::Seed(seed) => at_random(&mut Random::new(seed)),
            Self::Daily(date) => daily(date),
        }
    }
}

/// A board that a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt<Setup, Evidence> {
    /// The board.
    pub setup: Setup,
    /// What the search learnt of it, if that saves examining it.
    pub evidence: Option<Evidence>,
}
