//! The grid and what is written on it, for the game and for the explainer's stepper.

use games_core::sudoku::{Candidate, Cells, Layout};

use super::{
    colours,
    outline::{CELL, Line, Outline},
    squares::{BORDER, Squares},
};
use crate::{
    games::sudoku::wording,
    shell::{MoveMark, Painter, Point, Rect},
};

const CORNER: f64 = 8.0;
/// A cage's or a region's tint is one of the player's colours, made this faint.
const AREA_OPACITY: f64 = 0.3;
/// Those colours, the most distinct first.
const AREA_COLOURS: [u8; 9] = [3, 6, 1, 4, 7, 2, 5, 8, 9];

pub(crate) struct Sheet<'a> {
    pub(super) painter: &'a Painter<'a>,
    squares: Squares,
    outline: Outline,
    /// How many rows of three its notes take.
    mark_rows: f64,
    pub(super) pitch: f64,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(painter: &'a Painter<'a>, layout: &Layout) -> Self {
        let (squares, outline) =
            (Squares::fit(painter.area, layout.variant()), Outline::of(layout));
        let mark_rows = (layout.variant().side() / 3) as f64;
        Self { painter, squares, outline, mark_rows, pitch: squares.pitch() }
    }

    /// The empty grid. What `tint` draws lies under its lines, and within its rounded edge.
    pub(crate) fn paper(&self, tint: &dyn Fn()) {
        let (painter, bounds) = (self.painter, self.squares.bounds());
        painter.fill(bounds, CORNER, "card");
        painter.clipped(bounds, CORNER, || {
            tint();
            for &line in &self.outline.diagonals {
                painter.line(&self.ends(line), self.pitch * 0.1, "sudoku-diagonal");
            }
        });
        for (lines, width, colour) in [
            (&self.outline.rules, 1.0, "line"),
            (&self.outline.cages, 1.0, "sudoku-cage"),
            (&self.outline.walls, BORDER, "sudoku-rule"),
        ] {
            for [from, to] in lines.iter().map(|&line| self.ends(line)) {
                let thread = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
                painter.fill(thread.inset(-width / 2.0), 0.0, colour);
            }
        }
        painter.outline(bounds.inset(-BORDER / 2.0), CORNER, BORDER, "sudoku-rule");
        for (cell, &sum) in self.outline.sums.iter().enumerate().filter(|&(_, &sum)| sum != 0) {
            let at = self.rect(cell).point(if sum < 10 { 0.22 } else { 0.28 }, 0.23);
            painter.text(&sum.to_string(), at, self.pitch * 0.27, "ink");
        }
    }

    fn ends(&self, [x, y, to_x, to_y]: Line) -> [Point; 2] {
        let share = |length| f64::from(length) / f64::from(CELL);
        [(x, y), (to_x, to_y)].map(|(x, y)| self.rect(0).point(share(x), share(y)))
    }

    pub(crate) fn tint(&self, cell: usize, colour: &str) {
        self.painter.fill(self.rect(cell), 0.0, colour);
    }

    pub(crate) fn shade(&self, cells: Cells, colour: &str) {
        cells.iter().for_each(|cell| self.tint(cell, colour));
    }

    /// Tells cages or regions apart.
    pub(crate) fn tint_areas(&self) {
        self.painter.faded(AREA_OPACITY, || {
            for (cell, &tint) in self.outline.tints.iter().enumerate().filter(|&(_, &it)| it != 0) {
                self.tint(cell, &colours::property(AREA_COLOURS[usize::from(tint - 1) % 9]));
            }
        });
    }

    /// Tints every other box, which is how a solved grid is left.
    pub(crate) fn chequer(&self, layout: &Layout) {
        let height = layout.variant().side() / 3;
        let is_dark = |&cell: &usize| (cell / 9 / height + cell % 9 / 3).is_multiple_of(2);
        for cell in layout.cells().iter().filter(is_dark).filter(|_| self.outline.tints[0] == 0) {
            self.tint(cell, "sudoku-solved");
        }
    }

    /// A cell turned into a tile, by a share from 0 to 1.
    pub(crate) fn tile(&self, cell: usize, share: f64) {
        let rect = self.rect(cell).scaled(0.7 + 0.24 * share);
        self.painter.faded(share, || self.painter.fill(rect, rect.width * 0.22, "accent"));
    }

    /// A folded corner, so that trouble is not shown by colour alone.
    pub(crate) fn flag(&self, cell: usize) {
        let corner = [(0.76, 0.0), (1.0, 0.0), (1.0, 0.24)];
        let corner = corner.map(|(across, down)| self.rect(cell).point(across, down));
        self.painter.polygon(&corner, "broken");
    }

    pub(crate) fn fault(&self, cell: usize) {
        self.tint(cell, "sudoku-fault");
        self.flag(cell);
    }

    pub(crate) fn frame(&self, cell: usize, colour: &str) {
        self.painter.outline(self.rect(cell).inset(-1.0), 6.0, 3.0, colour);
    }

    /// The cell that a hint is about. It lies inside a frame, so that one cell can have both.
    pub(crate) fn target(&self, cell: usize) {
        self.painter.outline(self.rect(cell).inset(2.0), 3.0, 2.5, "sudoku-target");
    }

    pub(crate) fn ring(&self, cell: usize, colour: &str) {
        self.painter.ring(self.centre(cell), self.pitch * 0.42, 2.5, colour);
    }

    pub(crate) fn digit(&self, cell: usize, digit: u8, colour: &str) {
        // It makes way for a cage's sum.
        let (down, size) = if self.outline.cages.is_empty() { (0.5, 0.62) } else { (0.57, 0.54) };
        let at = self.rect(cell).point(0.5, down);
        self.painter.text(wording::digit(digit), at, self.pitch * size, colour);
    }

    /// A cell on which two solutions differ.
    pub(crate) fn either(&self, cell: usize, one: u8, other: u8) {
        let (rect, size) = (self.rect(cell), self.pitch * 0.44);
        self.painter.line(&[rect.point(0.25, 0.75), rect.point(0.75, 0.25)], 1.0, "sudoku-wrong");
        self.painter.text(wording::digit(one), rect.point(0.27, 0.29), size, "ink");
        self.painter.text(wording::digit(other), rect.point(0.73, 0.71), size, "sudoku-wrong");
    }

    /// The digit to write, over whatever the cell holds.
    pub(crate) fn answer(&self, Candidate(cell, digit): Candidate) {
        let rect = self.cover(cell, MoveMark::Better);
        self.painter.text(wording::digit(digit), rect.point(0.4, 0.56), self.pitch * 0.62, "fair");
        self.badge(MoveMark::Better, rect.point(0.79, 0.21));
    }

    /// The wrong digit with its cross, above the right one with its tick.
    pub(crate) fn correction(&self, Candidate(cell, wrong): Candidate, right: u8) {
        let rect = self.cover(cell, MoveMark::Played);
        for (mark, digit, down) in
            [(MoveMark::Played, wrong, 0.28), (MoveMark::Better, right, 0.72)]
        {
            let size = self.pitch * 0.48;
            self.painter.text(wording::digit(digit), rect.point(0.28, down), size, mark.colour());
            self.badge(mark, rect.point(0.7, down));
        }
    }

    fn cover(&self, cell: usize, mark: MoveMark) -> Rect {
        let rect = self.rect(cell);
        self.painter.fill(rect, 4.0, "card");
        self.painter.outline(rect.inset(-2.0), 6.0, 3.0, mark.colour());
        rect
    }

    fn badge(&self, mark: MoveMark, centre: Point) {
        mark.badge(self.painter, Rect::around(centre, self.pitch * 0.38, self.pitch * 0.38));
    }

    /// A cell in which the digit under discussion cannot go.
    pub(crate) fn cross(&self, cell: usize) {
        let rect = self.rect(cell).scaled(0.26);
        for (from, to) in [(0.0, 1.0), (1.0, 0.0)] {
            self.painter.line(&[rect.point(from, 0.0), rect.point(to, 1.0)], 2.0, "sudoku-wrong");
        }
    }

    pub(super) fn mark_at(&self, at: Point, Candidate(cell, digit): Candidate, colour: &str) {
        self.painter.text(wording::digit(digit), at, self.mark_size(cell), colour);
    }

    /// A mark that is picked out.
    pub(crate) fn spot(&self, mark: Candidate, colour: &str, ink: &str) {
        self.painter.disc(self.place(mark), self.mark_size(mark.0) * 0.57, colour);
        self.mark_at(self.place(mark), mark, ink);
    }

    /// A mark that is ruled out: square where the others are round, and struck through.
    pub(crate) fn strike(&self, mark: Candidate) {
        let side = self.mark_size(mark.0) * 1.07;
        let rect = Rect::around(self.place(mark), side, side);
        self.painter.line(&[rect.point(-0.2, 1.2), rect.point(1.2, -0.2)], 2.0, "broken");
        self.painter.fill(rect, 1.0, "broken");
        self.mark_at(self.place(mark), mark, "on-accent");
    }

    /// Solid if strong, dashed if weak. It bows, to keep clear of links along the same line.
    pub(crate) fn link(&self, from: Candidate, to: Candidate, strong: bool) {
        let [from, to] = [from, to].map(|end| self.place(end));
        let bow = from.toward(to, 0.5).moved((to.y - from.y) * 0.12, (from.x - to.x) * 0.12);
        let pieces = (from.distance(to) / 4.0) as usize | 1;
        let along = |piece: usize| {
            let share = piece as f64 / pieces as f64;
            from.toward(bow, share).toward(bow.toward(to, share), share)
        };
        let points: Vec<Point> = (0..=pieces).map(along).collect();
        for stroke in points.chunks(if strong { points.len() } else { 2 }) {
            self.painter.line(stroke, self.pitch * if strong { 0.05 } else { 0.03 }, "accent");
        }
    }

    pub(super) fn centre(&self, cell: usize) -> Point {
        self.rect(cell).centre()
    }

    pub(super) fn rect(&self, cell: usize) -> Rect {
        self.squares.rect(cell)
    }

    /// The part of a cell that a cage's line and sum leave free.
    pub(super) fn room_for_marks(&self, cell: usize) -> Rect {
        let room = self.rect(cell).scaled(if self.outline.cages.is_empty() { 1.0 } else { 0.86 });
        let cut = if self.outline.sums[cell % 81] == 0 { 0.0 } else { self.pitch * 0.24 };
        Rect { y: room.y + cut, height: room.height - cut, ..room }
    }

    pub(super) fn mark_size(&self, cell: usize) -> f64 {
        (self.pitch + self.room_for_marks(cell).height) * 0.145
    }

    /// Where a note goes when each digit has a place of its own.
    pub(super) fn place(&self, Candidate(cell, digit): Candidate) -> Point {
        let index = digit.saturating_sub(1);
        let (column, row) = (f64::from(index % 3) - 1.0, f64::from(index / 3));
        let down = (row - (self.mark_rows - 1.0) / 2.0) * 0.295;
        self.room_for_marks(cell).point(0.5 + column * 0.295, 0.5 + down)
    }
}
