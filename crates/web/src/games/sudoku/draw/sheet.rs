//! The grid and what is written on it, for the game and for the explainer's stepper.

use games_core::sudoku::{Candidate, Cells};

use crate::{
    games::sudoku::wording,
    shell::{Lattice, MoveMark, Painter, Point, Rect},
};

const BORDER: f64 = 2.0;
const CORNER: f64 = 8.0;

pub(crate) struct Sheet<'a> {
    pub(super) painter: &'a Painter<'a>,
    lattice: Lattice,
    pub(super) pitch: f64,
}

impl<'a> Sheet<'a> {
    pub(crate) fn lattice(area: Rect) -> Lattice {
        Lattice::fit(area.inset(BORDER / 2.0), 9, 9)
    }

    pub(crate) fn new(painter: &'a Painter<'a>) -> Self {
        let lattice = Self::lattice(painter.area);
        Self { painter, lattice, pitch: lattice.pitch() }
    }

    pub(crate) fn paper(&self) {
        self.painter.fill(self.lattice.bounds, CORNER, "card");
    }

    pub(crate) fn tint(&self, cell: usize, colour: &str) {
        self.clipped(|| self.painter.fill(self.lattice.rect(cell), 0.0, colour));
    }

    pub(crate) fn shade(&self, cells: Cells, colour: &str) {
        cells.iter().for_each(|cell| self.tint(cell, colour));
    }

    /// Tints every other box, which is how a solved grid is left.
    pub(crate) fn chequer(&self) {
        let cells = (0..81).filter(|cell| (cell / 27 + cell % 9 / 3) % 2 == 0);
        cells.for_each(|cell| self.tint(cell, "sudoku-solved"));
    }

    /// A cell turned into a tile, by a share from 0 to 1.
    pub(crate) fn tile(&self, cell: usize, share: f64) {
        let rect = self.lattice.rect(cell).scaled(0.7 + 0.24 * share);
        self.painter.faded(share, || self.painter.fill(rect, rect.width * 0.22, "accent"));
    }

    /// A folded corner, so that trouble is not shown by colour alone.
    pub(crate) fn flag(&self, cell: usize) {
        let corner = [(0.76, 0.0), (1.0, 0.0), (1.0, 0.24)];
        let corner = corner.map(|(across, down)| self.lattice.rect(cell).point(across, down));
        self.clipped(|| self.painter.polygon(&corner, "broken"));
    }

    pub(crate) fn fault(&self, cell: usize) {
        self.tint(cell, "sudoku-fault");
        self.flag(cell);
    }

    pub(crate) fn rules(&self) {
        let bounds = self.lattice.bounds;
        for (every, width, colour) in [(1, 1.0, "line"), (3, BORDER, "sudoku-rule")] {
            for share in (every..9).step_by(every).map(|line| line as f64 / 9.0) {
                let down = Rect::around(bounds.point(share, 0.5), width, bounds.height);
                let across = Rect::around(bounds.point(0.5, share), bounds.width, width);
                [down, across].into_iter().for_each(|rule| self.painter.fill(rule, 0.0, colour));
            }
        }
        self.painter.outline(bounds.inset(-BORDER / 2.0), CORNER, BORDER, "sudoku-rule");
    }

    pub(crate) fn frame(&self, cell: usize, colour: &str) {
        self.painter.outline(self.lattice.rect(cell).inset(-1.0), 6.0, 3.0, colour);
    }

    /// The cell that a hint is about. It lies inside a frame, so that one cell can have both.
    pub(crate) fn target(&self, cell: usize) {
        self.painter.outline(self.lattice.rect(cell).inset(2.0), 3.0, 2.5, "sudoku-target");
    }

    pub(crate) fn ring(&self, cell: usize, colour: &str) {
        self.painter.ring(self.centre(cell), self.pitch * 0.42, 2.5, colour);
    }

    pub(crate) fn digit(&self, cell: usize, digit: u8, colour: &str) {
        self.painter.text(wording::digit(digit), self.centre(cell), self.pitch * 0.62, colour);
    }

    /// A cell on which two solutions differ.
    pub(crate) fn either(&self, cell: usize, one: u8, other: u8) {
        let (rect, size) = (self.lattice.rect(cell), self.pitch * 0.44);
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
        let rect = self.lattice.rect(cell);
        self.painter.fill(rect, 4.0, "card");
        self.painter.outline(rect.inset(-2.0), 6.0, 3.0, mark.colour());
        rect
    }

    fn badge(&self, mark: MoveMark, centre: Point) {
        mark.badge(self.painter, Rect::around(centre, self.pitch * 0.38, self.pitch * 0.38));
    }

    /// A cell in which the digit under discussion cannot go.
    pub(crate) fn cross(&self, cell: usize) {
        let rect = self.lattice.rect(cell).scaled(0.26);
        for (from, to) in [(0.0, 1.0), (1.0, 0.0)] {
            self.painter.line(&[rect.point(from, 0.0), rect.point(to, 1.0)], 2.0, "sudoku-wrong");
        }
    }

    pub(crate) fn mark(&self, mark @ Candidate(_, digit): Candidate, colour: &str) {
        self.painter.text(wording::digit(digit), self.place(mark), self.pitch * 0.29, colour);
    }

    /// A mark that is picked out.
    pub(crate) fn spot(&self, mark: Candidate, colour: &str, ink: &str) {
        self.painter.disc(self.place(mark), self.pitch * 0.165, colour);
        self.mark(mark, ink);
    }

    /// A mark that is ruled out: square where the others are round, and struck through.
    pub(crate) fn strike(&self, mark: Candidate) {
        let rect = Rect::around(self.place(mark), self.pitch * 0.31, self.pitch * 0.31);
        self.painter.line(&[rect.point(-0.2, 1.2), rect.point(1.2, -0.2)], 2.0, "broken");
        self.painter.fill(rect, 1.0, "broken");
        self.mark(mark, "on-accent");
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
        self.lattice.rect(cell).centre()
    }

    fn place(&self, Candidate(cell, digit): Candidate) -> Point {
        let offset = |index: u8| (f64::from(index) - 1.0) * self.pitch * 0.295;
        self.centre(cell).moved(offset((digit - 1) % 3), offset((digit - 1) / 3))
    }

    fn clipped(&self, draw: impl FnOnce()) {
        self.painter.clipped(self.lattice.bounds, CORNER, draw);
    }
}
