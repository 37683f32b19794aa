//! The digits on a board.

use std::{fmt, ops::Index};

use serde::{Deserialize, Serialize};

use super::{Cells, Error};

/// Eighty-one cells, row by row. Each holds a digit, or 0 if it is blank.
///
/// It is written as 81 characters with `.` for a blank, and parsed from any ordinary form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid(pub(super) [u8; 81]);

/// A cell, and a digit that might go in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate(pub usize, pub u8);

impl Grid {
    /// All blanks.
    pub const EMPTY: Self = Self([0; 81]);

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        Cells::gather((0..81).filter(|&cell| self[cell] != 0))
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

    /// What the digits in these cells add up to.
    pub(super) fn sum(&self, cells: Cells) -> u32 {
        cells.iter().map(|cell| u32::from(self[cell])).sum()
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
