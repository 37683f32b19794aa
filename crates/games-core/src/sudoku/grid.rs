//! The grid, its houses, and which cells see which.

use std::{fmt, ops::Index};

use serde::{Deserialize, Serialize};

use super::{Cells, Digits, Error};

/// Eighty-one cells, row by row. Each holds a digit, or 0 if it is blank.
///
/// It is written as 81 characters with `.` for a blank, and parsed from any ordinary form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid(pub(super) [u8; 81]);

/// A cell, and a digit that might go in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate(pub usize, pub u8);

/// A row, a column or a box: nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct House(u8);

static HOUSES: [Cells; 27] = {
    let (mut houses, mut cell) = ([Cells::NONE; 27], 0);
    while cell < 81 {
        let [row, column, block] = House::around(cell);
        houses[row.0 as usize].0 |= 1 << cell;
        houses[column.0 as usize].0 |= 1 << cell;
        houses[block.0 as usize].0 |= 1 << cell;
        cell += 1;
    }
    houses
};

static PEERS: [Cells; 81] = {
    let (mut peers, mut cell) = ([Cells::NONE; 81], 0);
    while cell < 81 {
        let [row, column, block] = House::around(cell);
        peers[cell].0 = (row.cells().0 | column.cells().0 | block.cells().0) & !(1 << cell);
        cell += 1;
    }
    peers
};

/// The twenty cells that a cell _sees_: those that share a house with it.
pub(super) fn peers(cell: usize) -> Cells {
    PEERS[cell]
}

/// The cells that see every one of these.
pub(super) fn seeing(cells: Cells) -> Cells {
    cells.iter().fold(Cells::ALL, |common, cell| common & peers(cell))
}

impl House {
    /// The row, the column and the box of a cell.
    pub const fn around(cell: usize) -> [Self; 3] {
        let (row, column) = ((cell / 9 % 9) as u8, (cell % 9) as u8);
        [Self(row), Self(9 + column), Self(18 + row / 3 * 3 + column / 3)]
    }

    /// Its nine cells.
    pub const fn cells(self) -> Cells {
        HOUSES[self.0 as usize % 27]
    }

    pub(super) fn rows() -> [Self; 9] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub(super) fn columns() -> [Self; 9] {
        std::array::from_fn(|index| Self(9 + index as u8))
    }

    pub(super) fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..18).map(Self)
    }

    pub(super) fn boxes() -> impl Iterator<Item = Self> + Clone {
        (18..27).map(Self)
    }

    /// Boxes come first, since a pattern is easiest to see in one.
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        Self::boxes().chain(Self::lines())
    }

    /// Which of its kind it is, from 0.
    pub(super) fn number(self) -> usize {
        usize::from(self.0 % 9)
    }

    /// Its place in [`around`](Self::around): 0 for a row, 1 for a column and 2 for a box.
    pub(super) fn kind(self) -> usize {
        usize::from(self.0 / 9)
    }
}

impl fmt::Display for House {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", ["row", "column", "box"][self.kind() % 3], self.number() + 1)
    }
}

impl Grid {
    /// All blanks.
    pub const EMPTY: Self = Self([0; 81]);

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        Cells::gather((0..81).filter(|&cell| self[cell] != 0))
    }

    /// The cells that see another with the same digit.
    pub fn conflicts(&self) -> Cells {
        let conflicts = |&cell: &usize| !self.allowed(cell).contains(self[cell]);
        Cells::gather(self.filled().iter().filter(conflicts))
    }

    /// The cells in which two grids differ.
    pub fn differences(&self, other: &Self) -> Cells {
        Cells::gather((0..81).filter(|&cell| self[cell] != other[cell]))
    }

    /// A copy with one cell changed, or `None` if there is no such cell or digit. 0 is a blank.
    pub fn with(mut self, cell: usize, digit: u8) -> Option<Self> {
        *self.0.get_mut(cell).filter(|_| digit <= 9)? = digit;
        Some(self)
    }

    fn symbols(&self) -> [u8; 81] {
        self.0.map(|digit| if digit == 0 { b'.' } else { b'0' + digit })
    }

    /// The cells whose digits clash with no other.
    #[doc(hidden)]
    pub fn settled(&self) -> Cells {
        self.filled() - self.conflicts()
    }

    /// How many rows, columns and boxes are full, without a clash.
    #[doc(hidden)]
    pub fn completed(&self) -> [usize; 3] {
        let settled = self.settled();
        let is_full = |&&cells: &&Cells| (cells - settled).is_empty();
        [0, 9, 18].map(|first| HOUSES[first..first + 9].iter().filter(is_full).count())
    }

    /// The digits that a cell does not see.
    #[doc(hidden)]
    pub fn allowed(&self, cell: usize) -> Digits {
        Digits::ALL - Digits::gather(peers(cell).iter().map(|peer| self[peer]))
    }
}

impl Index<usize> for Grid {
    type Output = u8;

    fn index(&self, cell: usize) -> &u8 {
        &self.0[cell]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(str::from_utf8(&self.symbols()).map_err(|_| fmt::Error)?)
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        str::from_utf8(&grid.symbols()).unwrap_or_default().into()
    }
}

/// The strict form, for records.
impl TryFrom<String> for Grid {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        let digit = |byte| b".123456789".iter().position(|&b| b == byte).map(|digit| digit as u8);
        let digits: Option<Vec<u8>> = text.bytes().map(digit).collect();
        digits.and_then(|digits| digits.try_into().ok()).map(Self).ok_or(Error::NotAGrid)
    }
}
