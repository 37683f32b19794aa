//! How every board marks the move that was played, and the better one.

use super::{Painter, Rect};

#[derive(Clone, Copy, PartialEq)]
pub enum MoveMark {
    Played,
    Better,
}

impl MoveMark {
    pub fn colour(self) -> &'static str {
        match self {
            Self::Played => "broken",
            Self::Better => "fair",
        }
    }

    /// A ring around a place, with the badge in its corner.
    pub fn ring(self, painter: &Painter, place: Rect) {
        let side = (10.0 + place.width * 0.14).min(24.0);
        painter.outline(place.inset(1.0), place.width.min(place.height) * 0.14, 3.0, self.colour());
        self.badge(
            painter,
            Rect::new(place.x + place.width - side * 0.85, place.y - side * 0.15, side, side),
        );
    }

    /// A cross or a tick on a disc, so that colour is not the only signal.
    pub fn badge(self, painter: &Painter, square: Rect) {
        painter.fill(square, square.width / 2.0, self.colour());
        let stroke = |corners: &[(f64, f64)]| {
            let points: Vec<_> = corners.iter().map(|&(x, y)| square.point(x, y)).collect();
            painter.line(&points, square.width * 0.13, "paper");
        };
        match self {
            Self::Played => [[(0.32, 0.32), (0.68, 0.68)], [(0.68, 0.32), (0.32, 0.68)]]
                .iter()
                .for_each(|it| stroke(it)),
            Self::Better => stroke(&[(0.28, 0.52), (0.44, 0.68), (0.73, 0.35)]),
        }
    }
}
