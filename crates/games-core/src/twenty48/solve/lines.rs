//! A board of any size as its rows, five bits for each rank. There are too many long rows to table
//! them all, so each is worked out by the game's own merge when it is met, and remembered.

use std::array::from_fn;

use super::judge;
use crate::twenty48::{Board, Merge, tile::Rank};

const RANK_BITS: usize = 5;
const RANK_MASK: u32 = (1 << RANK_BITS) - 1;
const MEMORY_BITS: u32 = 15;
/// Worths below this are squeezed in above 0, keeping their order.
const POOR: f32 = judge::HEALTHY_BOARD / 4.0;

/// `N` rows of `N` squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rows<const N: usize>([u32; N]);

impl<const N: usize> Rows<N> {
    pub(super) const EMPTY: Self = Self([0; N]);

    pub(super) fn of(board: Board) -> Self {
        Self(from_fn(|row| pack::<N>(from_fn(|column| board.ranks()[row * N + column]))))
    }

    pub(super) fn empty_squares(self) -> impl Iterator<Item = usize> {
        (0..N * N).filter(move |square| rank_at(self.0[square / N], square % N) == 0)
    }

    pub(super) fn with(mut self, square: usize, rank: u32) -> Self {
        self.0[square / N] |= rank << (square % N * RANK_BITS);
        self
    }

    pub(super) fn hash(self, bits: u32) -> usize {
        let mix = |hash: u32, row: u32| (hash.rotate_left(13) ^ row).wrapping_mul(0x9E37_79B9);
        (self.0.into_iter().fold(0, mix) >> (32 - bits)) as usize
    }

    #[inline]
    fn transposed(self) -> Self {
        Self(from_fn(|column| pack(self.0.map(|row| rank_at(row, column)))))
    }
}

#[inline]
fn pack<const N: usize>(line: [Rank; N]) -> u32 {
    line.into_iter().rev().fold(0, |bits, rank| bits << RANK_BITS | u32::from(rank))
}

#[inline]
fn rank_at(line: u32, place: usize) -> Rank {
    (line >> (place * RANK_BITS) & RANK_MASK) as Rank
}

/// What a row or a column becomes, and what it is worth.
#[derive(Clone, Copy)]
struct Line {
    bits: u32,
    /// Toward its start, and toward its end.
    pushed: [u32; 2],
    worth: f32,
}

impl Line {
    #[cold]
    fn of<const N: usize>(bits: u32) -> Self {
        let ranks: [Rank; N] = from_fn(|place| rank_at(bits, place));
        let reversed = |line: [Rank; N]| from_fn(|place| line[N - 1 - place]);
        let pushed = [Merge::Once.ranks(ranks), reversed(Merge::Once.ranks(reversed(ranks)))];
        Self { bits, pushed: pushed.map(pack), worth: judge::line_worth(ranks) }
    }
}

/// The lines that were met lately.
pub(super) struct Lines<const N: usize>(Vec<Line>);

impl<const N: usize> Lines<N> {
    pub(super) fn new() -> Self {
        Self(vec![Line::of::<N>(0); 1 << MEMORY_BITS])
    }

    #[inline]
    fn line(&mut self, bits: u32) -> Line {
        let known = &mut self.0[Rows([bits]).hash(MEMORY_BITS)];
        if known.bits != bits {
            *known = Line::of::<N>(bits);
        }
        *known
    }

    /// The board pushed up, right, down and left.
    pub(super) fn shifts(&mut self, board: Rows<N>) -> [Rows<N>; 4] {
        let mut push = |board: Rows<N>| {
            let pushed = board.0.map(|bits| self.line(bits).pushed);
            [0, 1].map(|end| Rows(pushed.map(|line| line[end])))
        };
        let ([left, right], [up, down]) = (push(board), push(board.transposed()));
        [up.transposed(), right, down.transposed(), left]
    }

    /// On the scale of a 4 × 4, so that a review's shares mean the same.
    pub(super) fn worth(&mut self, board: Rows<N>) -> f32 {
        let mut sum =
            |board: Rows<N>| board.0.iter().map(|&bits| self.line(bits).worth).sum::<f32>();
        let worth = (sum(board) + sum(board.transposed())) * (4.0 / N as f32);
        // Great tiles in disorder can take the sum below 0, which is the worth of a lost game.
        if worth < POOR { POOR * POOR / (2.0 * POOR - worth) } else { worth }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, Random, twenty48::Size};

    fn check<const N: usize>(size: Size) {
        let (mut lines, mut random) = (Lines::<N>::new(), Random::new(1));
        for _ in 0..3_000 {
            let ceiling = 2 + random.below(20);
            let board = Board::of_ranks(size, |_| random.below(ceiling) as Rank);
            let shifted = |way| board.shift(way, Merge::Once).map_or(board, |shift| shift.after);
            assert_eq!(lines.shifts(Rows::of(board)), Direction::ALL.map(shifted).map(Rows::of));
            assert!(Rows::<N>::of(board).empty_squares().eq(board.blanks()));
        }
    }

    #[test]
    fn moves_of_rows_are_the_games_own() {
        check::<3>(Size::Three);
        check::<5>(Size::Five);
        check::<6>(Size::Six);
    }
}
