//! A tile as the rules hold it.

use super::Error;

/// A tile as its power of two, with 0 for none: 2048 has rank 11.
pub(super) type Rank = u8;

/// Sixteen squares cannot make a tile above 131,072, so no game begins with one.
pub(super) const HIGHEST_DEALT: u32 = 131_072;
/// A link may hold thirty-six of those, and they go on merging.
const HIGHEST_RANK: Rank = 22;

pub(super) fn value_of(rank: Rank) -> u32 {
    if rank == 0 { 0 } else { 1 << rank }
}

pub(super) fn rank_of(value: u32) -> Result<Rank, Error> {
    (0..=HIGHEST_RANK).find(|&rank| value_of(rank) == value).ok_or(Error::NotATile(value))
}

/// A tile after a move, and the places in the row of the tiles that went into it.
#[derive(Clone, Copy)]
pub(super) struct Landed {
    pub(super) rank: Rank,
    /// One bit for each place.
    pub(super) sources: u8,
    pub(super) points: u32,
}

impl Landed {
    pub(super) fn join(self, other: Self) -> Self {
        let (rank, sources) = (self.rank + 1, self.sources | other.sources);
        Self { rank, sources, points: self.points + other.points + value_of(rank) }
    }
}
