//! One row, pushed toward its start. Every move, on a board of any size, is a few of these.

use serde::{Deserialize, Serialize};

use super::{
    Error, broken,
    tile::{Landed, Rank, rank_of, value_of},
};

/// When equal tiles join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Merge {
    /// Each tile at most once a move.
    Once,
    /// Broken: a tile that has just been made may merge again.
    Repeatedly,
}

impl Merge {
    /// A row of tile values, with 0 for an empty square, after a move to the left.
    pub fn row(self, tiles: [u32; 4]) -> Result<[u32; 4], Error> {
        let [a, b, c, d] = tiles.map(rank_of);
        Ok(self.ranks([a?, b?, c?, d?]).map(value_of))
    }

    pub(super) fn ranks<const N: usize>(self, row: [Rank; N]) -> [Rank; N] {
        let landed = self.push(row);
        std::array::from_fn(|place| landed.get(place).map_or(0, |tile| tile.rank))
    }

    pub(super) fn push(self, row: impl IntoIterator<Item = Rank>) -> Vec<Landed> {
        let tile = |(place, rank): (u8, Rank)| Landed { rank, sources: 1 << place, points: 0 };
        let tiles = (0..).zip(row).filter(|&(_, rank)| rank != 0).map(tile);
        match self {
            Self::Once => merge_once(tiles),
            Self::Repeatedly => broken::merge_repeatedly(tiles),
        }
    }
}

fn merge_once(tiles: impl Iterator<Item = Landed>) -> Vec<Landed> {
    let (mut tiles, mut row) = (tiles.peekable(), Vec::new());
    while let Some(tile) = tiles.next() {
        // Only the next tile is a candidate, and both are used up.
        match tiles.next_if(|next| next.rank == tile.rank) {
            Some(twin) => row.push(tile.join(twin)),
            None => row.push(tile),
        }
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merges_from_the_wall_outward() {
        for (before, after) in [
            ([2, 2, 4, 0], [4, 4, 0, 0]),
            ([4, 2, 2, 0], [4, 4, 0, 0]),
            ([2, 2, 2, 2], [4, 4, 0, 0]),
            ([2, 0, 2, 2], [4, 2, 0, 0]),
            ([2, 4, 2, 0], [2, 4, 2, 0]),
            ([0, 65_536, 0, 65_536], [131_072, 0, 0, 0]),
        ] {
            assert_eq!(Merge::Once.row(before), Ok(after));
        }
    }

    #[test]
    fn in_every_row_no_tile_is_made_of_more_than_two_and_nothing_is_lost() {
        for digits in 0..6u32.pow(4) {
            let row = [1, 6, 36, 216].map(|place| (digits / place % 6) as Rank);
            assert!(Merge::Once.push(row).iter().all(|tile| tile.sources.count_ones() <= 2));
            let total = |row: [Rank; 4]| row.map(value_of).iter().sum::<u32>();
            assert_eq!(total(Merge::Once.ranks(row)), total(row));
        }
    }
}
