//! The names of houses. A layout says which cells each one has.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A row, a column, a box, a jigsaw's region or a diagonal: cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct House(pub(super) u8);

impl House {
    /// Where the numbers of each kind begin.
    pub(super) const ROW: u8 = 0;
    pub(super) const COLUMN: u8 = 9;
    pub(super) const BOX: u8 = 18;
    pub(super) const REGION: u8 = 27;
    pub(super) const DIAGONAL: u8 = 36;
    pub(super) const COUNT: usize = 38;

    /// The row, the column and the box of a cell on the classic grid.
    pub const fn around(cell: usize) -> [Self; 3] {
        let (row, column) = ((cell / 9 % 9) as u8, (cell % 9) as u8);
        [Self(row), Self(Self::COLUMN + column), Self(Self::BOX + row / 3 * 3 + column / 3)]
    }

    pub(super) fn rows() -> [Self; 9] {
        std::array::from_fn(|index| Self(Self::ROW + index as u8))
    }

    pub(super) fn columns() -> [Self; 9] {
        std::array::from_fn(|index| Self(Self::COLUMN + index as u8))
    }

    /// Which of its kind it is, from 0.
    pub(super) fn number(self) -> usize {
        usize::from(self.0 % 9)
    }

    /// 0 for a row, 1 for a column, 2 for a box, 3 for a region and 4 for a diagonal.
    #[doc(hidden)]
    pub fn kind(self) -> usize {
        usize::from(self.0 / 9)
    }
}

impl fmt::Display for House {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match ["row", "column", "box", "region"].get(self.kind()) {
            Some(kind) => write!(out, "{kind} {}", self.number() + 1),
            None if self.number() == 0 => out.write_str("the falling diagonal"),
            None => out.write_str("the rising diagonal"),
        }
    }
}
