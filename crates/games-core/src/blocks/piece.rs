//! The seven shapes, and the Super Rotation System that turns them.

/// A shape of four squares, named for the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Shape {
    /// All seven.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// Its name.
    pub fn letter(self) -> char {
        b"IOTSZJL"[self as usize].into()
    }

    /// The side of the box that it turns in, and its squares there before any turn.
    pub(super) fn boxed(self) -> (i8, [(i8, i8); 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
        }
    }
}

/// A way to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn to the right.
    Clockwise = 1,
    /// Upside down.
    Half = 2,
    /// A quarter turn to the left.
    Anticlockwise = 3,
}

type Nudges = [(i8, i8); 5];

/// For a clockwise turn from each facing. Turning back tries the same nudges, reversed.
const NUDGES: [Nudges; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const LONG_NUDGES: [Nudges; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// The system has no half turn. Ours steps one square away from whatever is behind the piece.
const HALF_NUDGES: [Nudges; 4] = [
    [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)],
    [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)],
    [(0, 0), (0, -1), (-1, 0), (1, 0), (0, 1)],
    [(0, 0), (-1, 0), (0, 1), (1, 0), (0, -1)],
];

/// A shape somewhere in the well. Columns count from the left and rows from the floor, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    shape: Shape,
    facing: u8,
    /// The bottom left corner of its box.
    corner: (i8, i8),
}

impl Piece {
    /// A shape after so many clockwise quarter turns, its box in the bottom left corner.
    pub fn new(shape: Shape, facing: u8) -> Self {
        Self { shape, facing: facing % 4, corner: (0, 0) }
    }

    /// Its shape.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// Clockwise quarter turns since it entered, from 0 to 3.
    pub fn facing(self) -> u8 {
        self.facing
    }

    /// The column and row of each of its squares.
    pub fn squares(self) -> [(i8, i8); 4] {
        let (side, squares) = self.shape.boxed();
        squares.map(|square| self.place(square, side))
    }

    /// Where a square of the unturned box is now.
    pub(super) fn place(self, square: (i8, i8), side: i8) -> (i8, i8) {
        let (x, y) = (0..self.facing).fold(square, |(x, y), _| (y, side - 1 - x));
        let (left, bottom) = self.corner;
        (left.saturating_add(x), bottom.saturating_add(y))
    }

    /// The row of its lowest square.
    pub fn bottom(self) -> i8 {
        self.squares().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }

    /// The same piece elsewhere, whether or not there is room.
    pub fn moved(self, right: i8, up: i8) -> Self {
        let (x, y) = self.corner;
        Self { corner: (x.saturating_add(right), y.saturating_add(up)), ..self }
    }

    /// Turned in its box, whether or not there is room.
    pub fn spun(self, turn: Turn) -> Self {
        Self { facing: (self.facing + turn as u8) % 4, ..self }
    }

    /// The offsets, right and up, that a turn tries in order.
    pub fn nudges(self, turn: Turn) -> [(i8, i8); 5] {
        let table = if self.shape == Shape::I { &LONG_NUDGES } else { &NUDGES };
        match turn {
            Turn::Clockwise => table[usize::from(self.facing)],
            Turn::Half => HALF_NUDGES[usize::from(self.facing)],
            Turn::Anticlockwise => {
                table[usize::from(self.spun(turn).facing)].map(|(x, y)| (-x, -y))
            }
        }
    }
}
