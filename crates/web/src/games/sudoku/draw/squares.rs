//! Where each cell is. Cells are numbered `row * 9 + column`, in a 6 × 6 too.

use games_core::sudoku::Variant;

use crate::shell::{Grid, Lattice, Point, Rect};

/// The width of the grid's edge, and of the lines between boxes.
pub(super) const BORDER: f64 = 2.0;

#[derive(Clone, Copy)]
pub(crate) struct Squares {
    lattice: Lattice,
}

impl Squares {
    pub(crate) fn fit(area: Rect, variant: Variant) -> Self {
        Self { lattice: Lattice::fit(area.inset(BORDER / 2.0), variant.side(), variant.side()) }
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.lattice.bounds
    }

    pub(crate) fn pitch(&self) -> f64 {
        self.lattice.pitch()
    }

    pub(crate) fn rect(&self, cell: usize) -> Rect {
        self.lattice.rect(cell / 9 * self.lattice.columns + cell % 9)
    }

    pub(crate) fn cell_at(&self, point: Point) -> Option<usize> {
        self.lattice.square_at(point).map(|square| self.cell_of(square))
    }

    /// The cells, each with a label for a screen reader.
    pub(crate) fn labelled(&self, title: &str, label: &dyn Fn(usize) -> String) -> Grid {
        let mut grid = Grid::of(title, &self.lattice, |square| label(self.cell_of(square)));
        grid.rows.iter_mut().flatten().for_each(|cell| cell.id = self.cell_of(cell.id));
        grid
    }

    fn cell_of(&self, square: usize) -> usize {
        square / self.lattice.columns * 9 + square % self.lattice.columns
    }
}
