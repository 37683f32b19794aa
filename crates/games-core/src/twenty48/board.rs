use serde::{Deserialize, Serialize};

use super::{
    Error, Merge,
    tile::{Rank, rank_of, value_of},
};
use crate::Direction;

/// Sixteen squares, row by row. It is stored as their values, with 0 for an empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 16]", into = "[u32; 16]")]
pub struct Board(pub(super) [Rank; 16]);

/// The tiles pushed one way, before a new one appears.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shift {
    /// The board that they were on.
    pub before: Board,
    /// The board that they make.
    pub after: Board,
    /// For each square of `before` that had a tile, the square where it went.
    pub destinations: [Option<usize>; 16],
    /// The value of every tile made by a merge.
    pub points: u32,
}

impl Shift {
    /// How many tiles ended on a square: two where there was a merge.
    pub fn arrivals(&self, square: usize) -> usize {
        self.destinations.iter().filter(|&&to| to == Some(square)).count()
    }
}

impl Board {
    /// The value on a square, or 0.
    pub fn tile(self, square: usize) -> u32 {
        value_of(self.0[square])
    }

    /// The greatest value.
    pub fn best_tile(self) -> u32 {
        value_of(self.0.into_iter().max().unwrap_or(0))
    }

    /// The squares that have no tile.
    #[doc(hidden)]
    pub fn blanks(self) -> impl Iterator<Item = usize> {
        (0..16).filter(move |&square| self.tile(square) == 0)
    }

    /// What a move would do, or `None` if it would change nothing.
    pub fn shift(self, direction: Direction, merge: Merge) -> Option<Shift> {
        let mut shift =
            Shift { before: self, after: Self::default(), destinations: [None; 16], points: 0 };
        for line in 0..4 {
            let squares = squares_from_wall(direction, line);
            for (to, tile) in squares.into_iter().zip(merge.push(squares.map(|s| self.0[s]))) {
                shift.after.0[to] = tile.rank;
                shift.points += tile.points;
                for place in (0..4).filter(|place| tile.sources >> place & 1 == 1) {
                    shift.destinations[squares[place]] = Some(to);
                }
            }
        }
        (shift.after != self).then_some(shift)
    }

    pub(super) fn can_move(self) -> bool {
        let moves = |way| self.shift(way, Merge::Once).is_some();
        self.0.contains(&0) || Direction::ALL.into_iter().any(moves)
    }
}

/// The squares of a row or column, starting at the wall that the tiles move toward.
fn squares_from_wall(direction: Direction, line: usize) -> [usize; 4] {
    std::array::from_fn(|place| match direction {
        Direction::Left => line * 4 + place,
        Direction::Right => line * 4 + 3 - place,
        Direction::Up => place * 4 + line,
        Direction::Down => (3 - place) * 4 + line,
    })
}

impl TryFrom<[u32; 16]> for Board {
    type Error = Error;

    fn try_from(values: [u32; 16]) -> Result<Self, Error> {
        let mut board = Self::default();
        for (rank, value) in board.0.iter_mut().zip(values) {
            *rank = rank_of(value)?;
        }
        Ok(board)
    }
}

impl From<Board> for [u32; 16] {
    fn from(board: Board) -> Self {
        board.0.map(value_of)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shift_says_which_tile_went_where() {
        let board = Board::try_from([2, 0, 0, 0, 2, 0, 0, 0, 4, 0, 0, 8, 0, 0, 0, 0]).unwrap();
        let shift = board.shift(Direction::Down, Merge::Once).unwrap();
        assert_eq!([0, 4, 8, 11].map(|from| shift.destinations[from]), [8, 8, 12, 15].map(Some));
        assert_eq!((shift.after.tile(8), shift.arrivals(8), shift.points), (4, 2, 4));
    }

    #[test]
    fn only_powers_of_two_are_tiles() {
        for value in [1, 3, 1 << 23] {
            assert_eq!(Board::try_from([value; 16]), Err(Error::NotATile(value)));
        }
    }
}
