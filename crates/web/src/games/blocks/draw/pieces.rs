//! The cells that pieces are made of. They are plain rectangles, which cost far less than paths.

use games_core::blocks::{Piece, Shape};

use super::layout::Layout;
use crate::shell::{Painter, Rect};

/// Cells smaller than this, in pixels, are flat.
const SMALLEST_SHADED: f64 = 8.0;

pub(crate) fn colour(shape: Shape) -> &'static str {
    ["shape-i", "shape-o", "shape-t", "shape-s", "shape-z", "shape-j", "shape-l"][shape as usize]
}

/// Fills rectangles in one colour.
pub(super) fn fill_all(painter: &Painter, rects: &mut dyn Iterator<Item = Rect>, colour: &str) {
    let context = painter.filling(colour);
    for Rect { x, y, width, height } in rects.map(|rect| painter.snap(rect)) {
        context.fill_rect(x, y, width, height);
    }
}

/// Draws cells of one shape, or of rubbish, lit from above. Z and L are dotted, to tell them from
/// their mirror images without colour.
pub(super) fn cells(painter: &Painter, shape: Option<Shape>, squares: &[Rect]) {
    let Some(&Rect { width: pitch, .. }) = squares.first() else { return };
    let (gap, bevel) = ((pitch * 0.05).max(0.8), pitch * 0.14);
    let each = |part: &dyn Fn(Rect) -> Rect, colour| {
        let cell = |square: &Rect| Rect { width: pitch - gap, height: pitch - gap, ..*square };
        let cells = squares.iter().map(|square| part(cell(square).moved(gap / 2.0, gap / 2.0)));
        fill_all(painter, &mut { cells }, colour);
    };
    each(&|cell| cell, shape.map_or("rim", colour));
    if pitch >= SMALLEST_SHADED {
        each(&|cell| Rect { height: bevel, ..cell }, "shine");
        each(&|cell| Rect { y: cell.y + cell.height - bevel, height: bevel, ..cell }, "shade");
    }
    if matches!(shape, Some(Shape::Z | Shape::L)) {
        each(&|cell| cell.scaled(0.28), "pit");
    }
}

pub(super) fn piece(painter: &Painter, layout: Layout, piece: Piece) {
    cells(painter, Some(piece.shape()), &piece.squares().map(|square| layout.square(square)));
}

pub(super) fn outline(
    painter: &Painter,
    layout: Layout,
    squares: [(i8, i8); 4],
    width: f64,
    colour: &str,
) {
    let context = painter.stroking(width, colour);
    for square in squares {
        let Rect { x, y, width, height } =
            painter.snap(layout.square(square)).inset(width / 2.0 + 1.0);
        context.stroke_rect(x, y, width, height);
    }
}
