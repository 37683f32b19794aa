use serde::{Deserialize, Serialize};

use super::Error;
use crate::Direction;

/// How many squares a side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    /// Eight tiles.
    Three = 3,
    /// Fifteen tiles.
    Four,
    /// Twenty-four tiles.
    Five,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    /// The squares along one side.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// The squares in all, the gap among them.
    pub const fn squares(self) -> usize {
        self.side() * self.side()
    }
}

/// An arrangement of the tiles, solvable or not. It is stored as its tiles, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Board {
    size: Size,
    /// Row by row, with 0 for the gap. Always a permutation.
    pub(super) tiles: Vec<u8>,
}

/// The tiles that one move pushed along, each by one square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// The way they went.
    pub direction: Direction,
    /// The tiles, starting with the one that filled the gap.
    pub tiles: Vec<u8>,
}

impl Board {
    /// The goal: the tiles in order, and the gap last.
    pub fn solved(size: Size) -> Self {
        Self { size, tiles: (1..size.squares() as u8).chain([0]).collect() }
    }

    /// How large it is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles row by row, with 0 for the gap.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The square of the gap.
    pub fn gap(&self) -> usize {
        self.square_of(0).expect("a board has a gap")
    }

    pub(super) fn square_of(&self, tile: u8) -> Option<usize> {
        self.tiles.iter().position(|&other| other == tile)
    }

    /// Whether the tile on `square` belongs there.
    pub fn is_home(&self, square: usize) -> bool {
        usize::from(self.tiles[square]) == (square + 1) % self.tiles.len()
    }

    /// The row that a tile belongs in, counted from 0.
    #[doc(hidden)]
    pub fn home_row(&self, tile: u8) -> usize {
        usize::from(tile.saturating_sub(1)) / self.size.side()
    }

    /// Whether every tile is home.
    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len()).all(|square| self.is_home(square))
    }

    /// The steps that the tiles are from home, in total, if they could pass through each other.
    pub fn distance(&self) -> usize {
        let side = self.size.side();
        let steps = |(square, &tile): (usize, &u8)| {
            let home = usize::from(tile).checked_sub(1)?;
            Some((square / side).abs_diff(home / side) + (square % side).abs_diff(home % side))
        };
        self.tiles.iter().enumerate().filter_map(steps).sum()
    }

    /// The tile that would fill the gap by going `direction`.
    pub fn tile_going(&self, direction: Direction) -> Option<u8> {
        let side = self.size.side();
        direction.opposite().step(self.gap(), side, side).map(|square| self.tiles[square])
    }

    /// The tiles next to the gap.
    pub fn movable_tiles(&self) -> impl Iterator<Item = u8> {
        Direction::ALL.into_iter().filter_map(|direction| self.tile_going(direction))
    }

    /// What sliding `tile` would do: it and every tile between it and the gap move up one.
    pub fn slide_of(&self, tile: u8) -> Result<Slide, Error> {
        let (side, gap) = (self.size.side(), self.gap());
        for direction in Direction::ALL {
            let back = |&square: &usize| direction.opposite().step(square, side, side);
            let mut tiles = Vec::new();
            for square in std::iter::successors(back(&gap), back) {
                tiles.push(self.tiles[square]);
                if self.tiles[square] == tile {
                    return Ok(Slide { direction, tiles });
                }
            }
        }
        Err(Error::NotInLine(tile))
    }

    /// Slides `tile` toward the gap.
    pub fn slide(&mut self, tile: u8) -> Result<Slide, Error> {
        let slide = self.slide_of(tile)?;
        for &tile in &slide.tiles {
            self.swap(0, tile);
        }
        Ok(slide)
    }

    /// Lifts two tiles out and exchanges them, as no move can. Other numbers are ignored.
    pub fn swap(&mut self, one: u8, other: u8) {
        if let (Some(one), Some(other)) = (self.square_of(one), self.square_of(other)) {
            self.tiles.swap(one, other);
        }
    }
}

impl TryFrom<Vec<u8>> for Board {
    type Error = Error;

    fn try_from(tiles: Vec<u8>) -> Result<Self, Error> {
        let size = Size::ALL.into_iter().find(|size| size.squares() == tiles.len());
        let size = size.ok_or(Error::Count(tiles.len()))?;
        for (square, &tile) in tiles.iter().enumerate() {
            if usize::from(tile) >= tiles.len() {
                return Err(Error::NoSuchTile { tile, highest: tiles.len() - 1 });
            }
            if tiles[..square].contains(&tile) {
                let missing = (0..).find(|tile| !tiles.contains(tile)).unwrap_or_default();
                return Err(Error::Repeated { tile, missing });
            }
        }
        Ok(Self { size, tiles })
    }
}

impl From<Board> for Vec<u8> {
    fn from(board: Board) -> Self {
        board.tiles
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_row_slides_at_once() {
        let mut board = Board::solved(Size::Three);
        assert_eq!(board.slide(7), Ok(Slide { direction: Direction::Right, tiles: vec![8, 7] }));
        assert_eq!(board.tiles(), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
        assert_eq!(board.distance(), 2);
    }

    #[test]
    fn a_row_does_not_wrap_into_the_one_above() {
        let mut board = Board::try_from(vec![1, 2, 3, 4, 5, 6, 0, 7, 8]).unwrap();
        assert_eq!(board.slide(6), Err(Error::NotInLine(6)));
        assert_eq!(board.movable_tiles().collect::<Vec<_>>(), [4, 7]);
    }

    #[test]
    fn a_list_that_is_no_board_is_told_why() {
        let error = |tiles: &[u8]| Board::try_from(tiles.to_vec()).unwrap_err();
        assert_eq!(error(&[1, 0]), Error::Count(2));
        assert_eq!(error(&[1, 2, 3, 4, 5, 6, 7, 9, 0]), Error::NoSuchTile { tile: 9, highest: 8 });
        assert_eq!(error(&[1, 2, 3, 4, 5, 6, 7, 7, 0]), Error::Repeated { tile: 7, missing: 8 });
    }
}
