//! The squares that have come to rest.

use std::iter::successors;

use super::{Piece, Shape, Turn};
use crate::Random;

/// The rows in play, and room above the rim for a piece to enter and turn.
const HEIGHT: usize = 26;

type Row = [Option<Shape>; Well::COLUMNS as usize];

/// Ten columns and twenty rows, open at the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Well([Row; HEIGHT]);

impl Well {
    /// Its width.
    pub const COLUMNS: i8 = 10;
    /// Its height, up to the rim.
    pub const ROWS: i8 = 20;

    /// A well with these squares filled. Any that lie outside it are left out.
    pub fn with(shape: Shape, squares: impl IntoIterator<Item = (i8, i8)>) -> Self {
        let mut well = Self::default();
        squares.into_iter().for_each(|square| well.fill(square, shape));
        well
    }

    /// Rows of rubbish on the floor. Each has one gap, which is never over the last.
    pub(super) fn with_rubbish(rows: u32, random: &mut Random) -> Self {
        let (mut well, columns) = (Self::default(), Self::COLUMNS as usize);
        let mut gap = random.index(columns);
        for row in well.0.iter_mut().take(rows as usize) {
            gap = (gap + 1 + random.index(columns - 1)) % columns;
            *row = [Some(Shape::O); Self::COLUMNS as usize];
            row[gap] = None;
        }
        well
    }

    /// A new piece: centred, just above the rim.
    pub(super) fn entering(shape: Shape) -> Piece {
        let (side, _) = shape.boxed();
        let flat = Piece::new(shape, 0);
        flat.moved((Self::COLUMNS - side) / 2, Self::ROWS - flat.bottom())
    }

    /// The shape that left a square here, if any did.
    pub fn at(&self, x: i8, y: i8) -> Option<Shape> {
        *self.0.get(y as usize)?.get(x as usize)?
    }

    /// The row above the highest square of a column.
    pub fn height(&self, x: i8) -> i8 {
        (0..HEIGHT as i8).rfind(|&y| self.at(x, y).is_some()).map_or(0, |y| y + 1)
    }

    /// Whether there is room for a piece.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.squares().into_iter().all(|square| self.is_free(square))
    }

    /// A piece after a turn and the first nudge that makes room for it, if one does.
    pub fn turn(&self, piece: Piece, turn: Turn) -> Option<Piece> {
        first_that_fits(self, piece, turn).map(|(_, turned)| turned)
    }

    /// Where a piece would land.
    pub fn dropped(&self, piece: Piece) -> Piece {
        self.path(piece, 0, -1).last().unwrap_or(piece)
    }

    /// Each place that a piece passes through, going one way until it is stopped.
    pub(super) fn path(&self, piece: Piece, right: i8, up: i8) -> impl Iterator<Item = Piece> {
        let next = move |piece: &Piece| Some(piece.moved(right, up)).filter(|&p| self.fits(p));
        successors(next(&piece), next)
    }

    pub(super) fn is_free(&self, (x, y): (i8, i8)) -> bool {
        self.0.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&None)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().all(Option::is_none)
    }

    /// Each row from the floor up, with a bit for each filled square.
    pub(super) fn bits(&self) -> impl Iterator<Item = u16> {
        self.0.iter().map(|row| row.iter().fold(0, |bits, s| bits << 1 | u16::from(s.is_some())))
    }

    /// Sets a piece down and takes out the full rows. Returns a bit for each of those.
    pub(super) fn settle(&mut self, piece: Piece) -> u32 {
        piece.squares().into_iter().for_each(|square| self.fill(square, piece.shape()));
        let mut cleared = 0;
        for y in (0..HEIGHT).rev() {
            if self.0[y].iter().all(Option::is_some) {
                self.0.copy_within(y + 1.., y);
                self.0[HEIGHT - 1] = Row::default();
                cleared |= 1 << y;
            }
        }
        cleared
    }

    fn fill(&mut self, (x, y): (i8, i8), shape: Shape) {
        if self.is_free((x, y)) {
            self.0[y as usize][x as usize] = Some(shape);
        }
    }
}

pub(super) fn first_that_fits(well: &Well, piece: Piece, turn: Turn) -> Option<(usize, Piece)> {
    let tries = piece.nudges(turn).map(|(right, up)| piece.spun(turn).moved(right, up));
    tries.into_iter().enumerate().find(|&(_, tried)| well.fits(tried))
}
