//! The squares of a shape, which run together like poured enamel.

use games_core::blocks::{Piece, Shape};

use super::layout::Layout;
use crate::shell::{Painter, Rect};

const SMALLEST_RADIUS: f64 = 2.8;

pub(crate) fn colour(shape: Shape) -> &'static str {
    ["shape-i", "shape-o", "shape-t", "shape-s", "shape-z", "shape-j", "shape-l"][shape as usize]
}

/// Draws squares of one shape as a single path. Z and L are dotted, to tell them from their
/// mirror images without colour.
pub(super) fn squares(
    painter: &Painter,
    layout: Layout,
    shape: Shape,
    squares: &[(i8, i8)],
    fill: &str,
) {
    let (gap, radius) = (layout.pitch * 0.05, layout.pitch * 0.22);
    let context = painter.filling(fill);
    let trace = |rect: Rect, radius: f64| {
        // A corner too small to see is not worth its cost.
        if radius < SMALLEST_RADIUS {
            return context.rect(rect.x, rect.y, rect.width, rect.height);
        }
        let _ = context.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, radius);
    };
    context.begin_path();
    for &(x, y) in squares {
        let has = |right, up| squares.contains(&(x + right, y + up));
        let reach = |joined| if joined { 2.0 } else { 1.0 };
        let span = |width, height| layout.rect(x.into(), y.into(), width, height).inset(gap);
        trace(painter.snap(span(reach(has(1, 0)), 1.0)), radius);
        if has(0, 1) {
            trace(painter.snap(span(reach(has(1, 0) && has(1, 1)), 2.0)), radius);
        }
    }
    context.fill();
    if matches!(shape, Shape::Z | Shape::L) {
        painter.filling("pit").begin_path();
        squares.iter().for_each(|&square| trace(layout.square(square).scaled(0.28), radius));
        context.fill();
    }
}

pub(super) fn outline(painter: &Painter, layout: Layout, piece: Piece, width: f64, colour: &str) {
    for square in piece.squares() {
        painter.outline(layout.square(square).scaled(0.9), layout.pitch * 0.22, width, colour);
    }
}
