//! The places that a hint, or a moment of a review, points at.

use super::{
    layout::Layout,
    pieces::{fill_all, outline},
};
use crate::shell::{MoveMark, Painter};

/// The squares of a piece that has landed.
pub(crate) type Place = [(i8, i8); 4];

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Marks {
    pub(crate) played: Option<Place>,
    pub(crate) better: Option<Place>,
}

impl Marks {
    /// The two may overlap, so one is filled and the other outlined.
    pub(super) fn draw(self, painter: &Painter, layout: Layout) {
        let Self { played, better } = self;
        if let Some(place) = played.filter(|_| played != better) {
            let (mut squares, colour) =
                (place.into_iter().map(|square| layout.square(square)), MoveMark::Played.colour());
            painter.faded(0.35, || fill_all(painter, &mut squares, colour));
            outline(painter, layout, place, 1.0, colour);
            MoveMark::Played.badge(painter, layout.square(own_square(place, better)));
        }
        if let Some(place) = better {
            outline(painter, layout, place, 2.5, MoveMark::Better.colour());
            MoveMark::Better.badge(painter, layout.square(own_square(place, played)));
        }
    }
}

/// The lowest square of a place that the other does not share, if there is one.
fn own_square(place: Place, other: Option<Place>) -> (i8, i8) {
    let is_shared = |square| other.is_some_and(|other| other.contains(&square));
    place.into_iter().min_by_key(|&square| (is_shared(square), square.1)).unwrap_or_default()
}
