use serde::{Deserialize, Serialize};

use super::Error;

/// The eight ways to a neighbour, as (right, down). Way `n` is the opposite of way `7 - n`.
pub(super) const WAYS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A board's size and its number of mines. Squares are numbered row by row, from 0.
///
/// As JSON it is `[width, height, mines]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[usize; 3]", into = "[usize; 3]")]
pub struct Field {
    width: usize,
    height: usize,
    mines: usize,
}

impl Field {
    /// 9 × 9 with 10 mines.
    pub const SMALL: Self = Self { width: 9, height: 9, mines: 10 };
    /// 16 × 16 with 40 mines.
    pub const MEDIUM: Self = Self { width: 16, height: 16, mines: 40 };
    /// 30 × 16 with 99 mines.
    pub const LARGE: Self = Self { width: 30, height: 16, mines: 99 };

    /// Sides run from 1 to 100, and there must be a mine and a square without one.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, Error> {
        if ![width, height].iter().all(|side| (1..=100).contains(side)) {
            return Err(Error::Side);
        }
        match mines {
            0 => Err(Error::NoMines),
            _ if mines >= width * height => Err(Error::Crowded(width * height - 1)),
            _ => Ok(Self { width, height, mines }),
        }
    }

    /// Like [`new`](Self::new), but the mines must also leave a safe start wherever it falls.
    pub fn with_safe_start(width: usize, height: usize, mines: usize) -> Result<Self, Error> {
        let field = match Self::new(width, height, mines) {
            // A safe start leaves less room than the board has, and that is the figure to give.
            Err(Error::Crowded(_)) => Self { width, height, mines },
            field => field?,
        };
        field.check_room(field.middle()).map(|()| field)
    }

    /// Squares across.
    pub fn width(self) -> usize {
        self.width
    }

    /// Squares down.
    pub fn height(self) -> usize {
        self.height
    }

    /// How many mines there are.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// How many squares there are.
    pub fn squares(self) -> usize {
        self.width * self.height
    }

    /// The square in the middle, or just after it.
    pub fn middle(self) -> usize {
        self.height / 2 * self.width + self.width / 2
    }

    /// The square in a column and a row, both counted from 0.
    pub fn square(self, column: usize, row: usize) -> Result<usize, Error> {
        let inside = column < self.width && row < self.height;
        inside.then(|| row * self.width + column).ok_or(Error::OffBoard)
    }

    /// The squares that touch this one, corners included.
    pub fn around(self, square: usize) -> impl Iterator<Item = usize> {
        WAYS.into_iter().filter_map(move |way| self.step(square, way))
    }

    pub(super) fn step(self, square: usize, (right, down): (isize, isize)) -> Option<usize> {
        let column = (square % self.width).checked_add_signed(right)?;
        self.square(column, (square / self.width).checked_add_signed(down)?).ok()
    }

    pub(super) fn distance(self, one: usize, other: usize) -> usize {
        let across = (one % self.width).abs_diff(other % self.width);
        across.max((one / self.width).abs_diff(other / self.width))
    }

    /// Checks that the mines fit while `first` and its neighbours stay clear.
    pub(super) fn check_room(self, first: usize) -> Result<(), Error> {
        if first >= self.squares() {
            return Err(Error::OffBoard);
        }
        let room = self.squares() - 1 - self.around(first).count();
        if self.mines > room { Err(Error::Crowded(room)) } else { Ok(()) }
    }
}

impl TryFrom<[usize; 3]> for Field {
    type Error = Error;

    fn try_from([width, height, mines]: [usize; 3]) -> Result<Self, Error> {
        Self::new(width, height, mines)
    }
}

impl From<Field> for [usize; 3] {
    fn from(field: Field) -> Self {
        [field.width, field.height, field.mines]
    }
}
