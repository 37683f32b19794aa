use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Error, Merge, Size,
    size::MOST_SQUARES,
    tile::{Rank, rank_of, value_of},
};
use crate::Direction;

/// The squares, row by row. It is stored as their values, with 0 for an empty one, and their
/// number tells its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>", into = "Vec<u32>")]
pub struct Board {
    size: Size,
    /// Any beyond its size are 0.
    ranks: [Rank; MOST_SQUARES],
}

/// The tiles pushed one way, before a new one appears.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shift {
    /// The board that they were on.
    pub before: Board,
    /// The board that they make.
    pub after: Board,
    /// The [`destination`](Self::destination) of each of the first sixteen squares.
    pub destinations: [Option<usize>; 16],
    /// The value of every tile made by a merge.
    pub points: u32,
    journeys: [Option<u8>; MOST_SQUARES],
}

impl Shift {
    /// Where the tile on a square of `before` went, if it had one.
    pub fn destination(&self, square: usize) -> Option<usize> {
        self.journeys[square].map(usize::from)
    }

    /// How many tiles ended on a square: two where there was a merge.
    pub fn arrivals(&self, square: usize) -> usize {
        self.before.squares().filter(|&from| self.destination(from) == Some(square)).count()
    }
}

impl Board {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, ranks: [0; MOST_SQUARES] }
    }

    pub(super) fn of_ranks(size: Size, mut rank: impl FnMut(usize) -> Rank) -> Self {
        let empty = Self::empty(size);
        empty.squares().fold(empty, |board, square| board.with(square, rank(square)))
    }

    pub(super) fn with(mut self, square: usize, rank: Rank) -> Self {
        self.ranks[square] = rank;
        self
    }

    pub(super) fn ranks(&self) -> &[Rank] {
        &self.ranks[self.squares()]
    }

    /// How large it is.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of each square.
    pub fn squares(self) -> Range<usize> {
        0..self.size.squares()
    }

    /// The value on a square, or 0.
    pub fn tile(self, square: usize) -> u32 {
        value_of(self.ranks[square])
    }

    /// The greatest value.
    pub fn best_tile(self) -> u32 {
        value_of(self.ranks.into_iter().max().unwrap_or(0))
    }

    /// The squares that have no tile.
    #[doc(hidden)]
    pub fn blanks(self) -> impl Iterator<Item = usize> {
        self.squares().filter(move |&square| self.ranks[square] == 0)
    }

    /// What a move would do, or `None` if it would change nothing.
    pub fn shift(self, direction: Direction, merge: Merge) -> Option<Shift> {
        let side = self.size.side();
        let (mut after, mut journeys, mut points) =
            (Self::empty(self.size), [None; MOST_SQUARES], 0);
        for line in 0..side {
            let square = |place| square_from_wall(direction, side, line, place);
            let landed = merge.push((0..side).map(|place| self.ranks[square(place)]));
            for (to, tile) in (0..side).map(square).zip(landed) {
                after.ranks[to] = tile.rank;
                points += tile.points;
                for place in (0..side).filter(|place| tile.sources >> place & 1 == 1) {
                    journeys[square(place)] = Some(to as u8);
                }
            }
        }
        let destinations = std::array::from_fn(|square| journeys[square].map(usize::from));
        (after != self).then_some(Shift { before: self, after, destinations, points, journeys })
    }

    pub(super) fn can_move(self) -> bool {
        let moves = |way| self.shift(way, Merge::Once).is_some();
        self.ranks().contains(&0) || Direction::ALL.into_iter().any(moves)
    }
}

/// A square of a row or column, counting from the wall that the tiles move toward.
fn square_from_wall(direction: Direction, side: usize, line: usize, place: usize) -> usize {
    match direction {
        Direction::Left => line * side + place,
        Direction::Right => line * side + side - 1 - place,
        Direction::Up => place * side + line,
        Direction::Down => (side - 1 - place) * side + line,
    }
}

/// An empty 4 × 4.
impl Default for Board {
    fn default() -> Self {
        Self::empty(Size::Four)
    }
}

impl TryFrom<Vec<u32>> for Board {
    type Error = Error;

    fn try_from(values: Vec<u32>) -> Result<Self, Error> {
        let size = Size::ALL.into_iter().find(|size| size.squares() == values.len());
        let mut board = Self::empty(size.ok_or(Error::Squares(values.len()))?);
        for (rank, value) in board.ranks.iter_mut().zip(values) {
            *rank = rank_of(value)?;
        }
        Ok(board)
    }
}

impl TryFrom<[u32; 16]> for Board {
    type Error = Error;

    fn try_from(values: [u32; 16]) -> Result<Self, Error> {
        Vec::from(values).try_into()
    }
}

impl From<Board> for Vec<u32> {
    fn from(board: Board) -> Self {
        board.squares().map(|square| board.tile(square)).collect()
    }
}

/// The first sixteen squares, which are the whole of a 4 × 4.
impl From<Board> for [u32; 16] {
    fn from(board: Board) -> Self {
        std::array::from_fn(|square| board.tile(square))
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
    fn a_long_row_or_column_merges_in_pairs_from_the_wall() {
        let line = [1, 1, 2, 2, 2, 0];
        let row = Board::of_ranks(Size::Six, |at| if at / 6 == 5 { line[at % 6] } else { 0 });
        let shift = row.shift(Direction::Right, Merge::Once).unwrap();
        assert_eq!(Vec::from(shift.after)[30..], [0, 0, 0, 4, 4, 8]);
        assert_eq!((shift.destination(30), shift.arrivals(35), shift.points), (Some(33), 2, 12));
        let column = Board::of_ranks(Size::Five, |at| if at % 5 == 4 { line[at / 5] } else { 0 });
        let after = column.shift(Direction::Up, Merge::Once).unwrap().after;
        assert_eq!([4, 9, 14, 19].map(|square| after.tile(square)), [4, 8, 4, 0]);
    }

    #[test]
    fn the_number_of_values_tells_the_size() {
        assert_eq!(Board::try_from(vec![2; 9]).map(Board::size), Ok(Size::Three));
        for squares in [0, 4, 15, 49] {
            assert_eq!(Board::try_from(vec![2; squares]), Err(Error::Squares(squares)));
        }
    }

    #[test]
    fn only_powers_of_two_are_tiles() {
        for value in [1, 3, 1 << 23] {
            assert_eq!(Board::try_from([value; 16]), Err(Error::NotATile(value)));
        }
    }
}
