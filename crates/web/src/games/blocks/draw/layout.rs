//! Where the well and its trays are.

use std::ops::Range;

use games_core::blocks::Well;

use crate::shell::{Point, Rect};

/// In squares: the width of the panel on each side, and of a tray in it.
const PANEL: f64 = 3.3;
const TRAY: f64 = 2.9;
/// The room for the wall on each side.
const RIM: f64 = 0.3;
/// The room under the floor, for its edge and for a jolt.
const FOOT: f64 = 0.35;
/// The rows drawn, one of them above the rim.
const HEIGHT: f64 = 21.0 + FOOT;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

/// Squares of one size, counted right and up from an origin.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    origin: Point,
    pub(crate) pitch: f64,
}

impl Layout {
    pub(crate) fn of(area: Rect) -> Self {
        let whole = area.fit(10.0 + 2.0 * PANEL, HEIGHT);
        let pitch = whole.height / HEIGHT;
        Self { origin: whole.point(0.0, 1.0).moved(PANEL * pitch, -FOOT * pitch), pitch }
    }

    /// Smaller squares, with their point `middle` at `centre`.
    pub(super) fn miniature(self, scale: f64, centre: Point, middle: Point) -> Self {
        let pitch = self.pitch * scale;
        Self { origin: centre.moved(-middle.x * pitch, middle.y * pitch), pitch }
    }

    pub(super) fn lowered(self, squares: f64) -> Self {
        Self { origin: self.point(0.0, -squares), ..self }
    }

    pub(super) fn point(self, x: f64, y: f64) -> Point {
        self.origin.moved(x * self.pitch, -y * self.pitch)
    }

    pub(super) fn rect(self, x: f64, y: f64, width: f64, height: f64) -> Rect {
        let corner = self.point(x, y + height);
        Rect::new(corner.x, corner.y, width * self.pitch, height * self.pitch)
    }

    pub(crate) fn well(self) -> Rect {
        self.rect(0.0, 0.0, Well::COLUMNS.into(), Well::ROWS.into())
    }

    /// The well, its rim, and the row above it.
    pub(super) fn shaft(self) -> Rect {
        self.rect(-RIM, -FOOT, 10.0 + 2.0 * RIM, HEIGHT)
    }

    /// Some columns of the shaft. Any that lie outside the well stand for its rim.
    pub(super) fn columns(self, columns: &Range<i8>) -> Rect {
        let (left, right) = (f64::from(columns.start).max(-RIM), f64::from(columns.end));
        self.rect(left, -FOOT, right.min(10.0 + RIM) - left, HEIGHT)
    }

    /// A tray to one side of the well, between two heights.
    pub(super) fn tray(self, side: Side, top: f64, bottom: f64) -> Rect {
        let x = if side == Side::Left { -PANEL } else { 10.0 + PANEL - TRAY };
        self.rect(x, bottom, TRAY, top - bottom)
    }

    pub(crate) fn hold(self) -> Rect {
        self.tray(Side::Left, 19.4, 17.2)
    }

    pub(super) fn square(self, (x, y): (i8, i8)) -> Rect {
        self.rect(x.into(), y.into(), 1.0, 1.0)
    }
}
