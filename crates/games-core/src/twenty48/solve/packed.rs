//! A 4 × 4 board in 64 bits, four for each rank, so that a move is four table lookups.

use super::judge;
use crate::twenty48::{Board, Merge, tile::Rank};

const TOP_RANK: Rank = 15;
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Packed(u64);

impl Packed {
    /// Packs boards that are to be compared. If a tile is too large to fit, or to fit once it has
    /// merged, the ranks that no tile has are closed up from the top. Tiles keep their order,
    /// and only equal ones are equal.
    pub(super) fn all(boards: &[Board]) -> Vec<Self> {
        let ranks = || boards.iter().flat_map(Board::ranks).copied();
        let top = ranks().max().unwrap_or(0);
        let unused = (1..top).rev().filter(|&rank| ranks().all(|used| used != rank));
        let closed: Vec<Rank> = unused.take(top.saturating_sub(TOP_RANK - 1).into()).collect();
        let lowered = |rank: Rank| rank - closed.iter().filter(|&&gap| gap < rank).count() as Rank;
        let pack = |bits, &rank| bits << 4 | u64::from(lowered(rank).min(TOP_RANK));
        boards.iter().map(|board| Self(board.ranks().iter().rev().fold(0, pack))).collect()
    }

    /// The bit at which each empty square begins.
    pub(super) fn empty_squares(self) -> impl ExactSizeIterator<Item = u32> + use<> {
        let pairs = self.0 | self.0 >> 2;
        let mut empty = !(pairs | pairs >> 1) & LOW_BITS;
        (0..empty.count_ones()).map(move |_| {
            let square = empty.trailing_zeros();
            empty &= empty - 1;
            square
        })
    }

    pub(super) fn with(self, square: u32, rank: u64) -> Self {
        Self(self.0 | rank << square)
    }

    pub(super) fn hash(self, bits: u32) -> usize {
        (self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - bits)) as usize
    }

    /// Columns for rows: swap within each 2x2 block, then swap the two blocks off the diagonal.
    fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Self(swap(swap(self.0, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24))
    }

    fn rows(self) -> [usize; 4] {
        [0, 16, 32, 48].map(|start| usize::from((self.0 >> start) as u16))
    }
}

type Table<T> = Box<[T; 1 << 16]>;

/// What each of the 65,536 rows becomes, and what it is worth. They are filled in by the game's
/// own merge.
pub(super) struct Tables {
    /// Pushed left, and pushed right.
    pushed: Table<[u16; 2]>,
    worth: Table<f32>,
}

fn table<T>(of_row: impl Fn([Rank; 4]) -> T) -> Table<T> {
    let rows = (0..=u16::MAX).map(|bits| of_row([0, 4, 8, 12].map(|at| (bits >> at) as Rank & 15)));
    rows.collect::<Box<[T]>>().try_into().ok().expect("there is one entry for each row")
}

impl Tables {
    pub(super) fn new() -> Self {
        let reversed = |[a, b, c, d]: [Rank; 4]| [d, c, b, a];
        let pack =
            |row| reversed(row).iter().fold(0, |bits, &r| bits << 4 | u16::from(r.min(TOP_RANK)));
        let left = table(|row| Merge::Once.ranks(row));
        // Pushing right is pushing left in a mirror, which halves the merging.
        let pushed = |row| [left[pack(row) as usize], reversed(left[pack(reversed(row)) as usize])];
        Self { pushed: table(|row| pushed(row).map(pack)), worth: table(judge::line_worth) }
    }

    /// The board pushed up, right, down and left.
    #[inline]
    pub(super) fn shifts(&self, board: Packed) -> [Packed; 4] {
        let push = |board: Packed, end: usize| {
            let [a, b, c, d] = board.rows().map(|row| u64::from(self.pushed[row][end]));
            Packed(a | b << 16 | c << 32 | d << 48)
        };
        let turned = board.transposed();
        [push(turned, 0).transposed(), push(board, 1), push(turned, 1).transposed(), push(board, 0)]
    }

    #[inline]
    pub(super) fn worth(&self, board: Packed) -> f32 {
        let sum = |board: Packed| {
            let [a, b, c, d] = board.rows().map(|row| self.worth[row]);
            (a + b) + (c + d)
        };
        sum(board) + sum(board.transposed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, Random, twenty48::Size};

    #[test]
    fn packed_moves_are_the_games_own() {
        let (tables, mut random) = (Tables::new(), Random::new(1));
        for _ in 0..5_000 {
            let ceiling = 2 + random.below(13);
            let board = Board::of_ranks(Size::Four, |_| random.below(ceiling) as Rank);
            let shifted = |way| board.shift(way, Merge::Once).map_or(board, |shift| shift.after);
            let packed = Packed::all(&[board])[0];
            assert_eq!(tables.shifts(packed)[..], Packed::all(&Direction::ALL.map(shifted)));
            assert_eq!(packed.empty_squares().len(), board.blanks().count());
        }
    }

    #[test]
    fn large_tiles_are_lowered_into_the_gaps_below_them() {
        let board =
            |top: [Rank; 4]| Board::of_ranks(Size::Four, |i| top.get(i).copied().unwrap_or(0));
        assert_eq!(Packed::all(&[board([17, 16, 16, 3])]), Packed::all(&[board([14, 13, 13, 3])]));
    }
}
