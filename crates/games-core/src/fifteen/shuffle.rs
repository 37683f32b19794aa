//! The ways to mix a board.

use serde::{Deserialize, Serialize};

use super::{Board, Size, broken};
use crate::Random;

const WALK_MOVES: usize = 400;

/// A way to mix the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shuffle {
    /// Four hundred legal moves, none undoing the one before.
    Walk,
    /// Any order, with one pair swapped if it could not be solved. Every solvable board is
    /// equally likely.
    Swap,
    /// Solvable but lazy: four hundred legal moves that may undo each other.
    Wander,
    /// Broken: any order at all.
    Array,
}

impl Shuffle {
    /// A mixed board. It is never the goal itself.
    pub fn board(self, size: Size, random: &mut Random) -> Board {
        // No size lands on the goal more than once in 90,000 tries.
        loop {
            let mut board = Board::solved(size);
            match self {
                Self::Walk => walk(&mut board, random),
                Self::Swap => shuffle_and_mend(&mut board, random),
                Self::Wander => broken::wander(&mut board, WALK_MOVES, random),
                Self::Array => broken::shuffle_array(&mut board, random),
            }
            if !board.is_solved() {
                return board;
            }
        }
    }

    pub(super) fn is_broken(self) -> bool {
        matches!(self, Self::Wander | Self::Array)
    }
}

/// What moves have done, moves can undo.
fn walk(board: &mut Board, random: &mut Random) {
    let mut last = 0;
    for _ in 0..WALK_MOVES {
        let choices: Vec<u8> = board.movable_tiles().filter(|&tile| tile != last).collect();
        last = choices[random.index(choices.len())];
        board.swap(0, last);
    }
}

/// The swap pairs each odd board with one even board, so all even boards stay equally likely.
fn shuffle_and_mend(board: &mut Board, random: &mut Random) {
    random.shuffle(&mut board.tiles);
    if !board.parity().is_even() {
        board.swap(1, 2);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_honest_shuffle_can_be_solved(seed: u64, size in 0..3usize) {
            for shuffle in [Shuffle::Walk, Shuffle::Swap] {
                let board = shuffle.board(Size::ALL[size], &mut Random::new(seed));
                prop_assert!(board.parity().is_even() && !board.is_solved());
            }
        }
    }

    #[test]
    fn a_walk_leaves_the_gap_on_half_the_squares_and_a_swap_on_all() {
        let squares = |shuffle: Shuffle| {
            let mut random = Random::new(1);
            let gaps = (0..400).map(|_| shuffle.board(Size::Four, &mut random).gap());
            gaps.fold(0u16, |seen, gap| seen | 1 << gap).count_ones()
        };
        assert_eq!((squares(Shuffle::Walk), squares(Shuffle::Swap)), (8, 16));
    }
}
