//! Hold, the level and the bag to the left of the well, and the previews to the right.

use games_core::blocks::{Blocks, Dealer, Piece, Shape};

use super::{
    layout::{Layout, Side},
    pieces,
};
use crate::{
    games::blocks::wording,
    shell::{Painter, Point, Rect},
};

struct Trays<'a> {
    painter: &'a Painter<'a>,
    layout: Layout,
}

pub(crate) fn draw(painter: &Painter, game: &Blocks, dealer: Dealer) {
    let trays = Trays { painter, layout: Layout::of(painter.area) };
    trays.hold(game);
    trays.level(game);
    trays.previews(game);
    trays.bag(game, dealer);
}

impl Trays<'_> {
    fn hold(&self, game: &Blocks) {
        let rect = self.layout.hold();
        self.tray(wording::HOLD, rect, (game.held(), game.may_hold()), |&(held, usable)| {
            if let Some(shape) = held {
                self.miniature(shape, rect.centre(), 0.64, if usable { 1.0 } else { 0.35 });
            }
        });
    }

    fn level(&self, game: &Blocks) {
        let rect = self.layout.tray(Side::Left, 15.6, 13.8);
        self.tray(wording::LEVEL, rect, game.level(), |level| {
            self.write(&level.to_string(), rect.centre(), 1.1, "ink");
        });
    }

    fn previews(&self, game: &Blocks) {
        let rect = self.layout.tray(Side::Right, 19.4, 8.2);
        self.tray(wording::NEXT, rect, game.previews().to_vec(), |previews| {
            for (place, &shape) in (0..).zip(previews) {
                let centre = self.below_top(rect, 0.0, 1.2 + 2.2 * f64::from(place));
                self.miniature(shape, centre, 0.64, 1.0);
            }
        });
    }

    /// The pieces still to come from this bag. Those that have left it are faint.
    fn bag(&self, game: &Blocks, dealer: Dealer) {
        let (rect, has_bag) = (self.layout.tray(Side::Left, 12.2, 0.0), dealer == Dealer::Bag);
        let held = has_bag.then(|| Shape::ALL.map(|shape| game.supply().holds(shape)));
        self.tray(if has_bag { wording::BAG } else { wording::NO_BAG }, rect, held, |held| {
            for (shape, &is_held) in Shape::ALL.into_iter().zip(held.iter().flatten()) {
                let centre = self.below_top(rect, 0.0, 1.0 + 1.7 * f64::from(shape as u8));
                self.miniature(shape, centre, 0.5, if is_held { 1.0 } else { 0.13 });
            }
        });
    }

    fn tray<S: PartialEq + 'static>(
        &self,
        title: &'static str,
        rect: Rect,
        state: S,
        fill: impl Fn(&S),
    ) {
        let pitch = self.layout.pitch;
        let heading = Rect { y: rect.y - 0.9 * pitch, height: 0.9 * pitch, ..rect };
        self.painter.part(heading, title, |_| self.write(title, heading.centre(), 0.52, "muted"));
        self.painter.part(rect, state, |state| {
            self.painter.fill(rect, pitch * 0.4, "pit");
            fill(state);
        });
    }

    /// A point so many squares from the middle of a tray's top edge.
    fn below_top(&self, tray: Rect, right: f64, down: f64) -> Point {
        tray.point(0.5, 0.0).moved(right * self.layout.pitch, down * self.layout.pitch)
    }

    fn write(&self, text: &str, centre: Point, size: f64, colour: &str) {
        self.painter.text(text, centre, (size * self.layout.pitch).max(9.0), colour);
    }

    /// A shape lying flat, centred on a point.
    fn miniature(&self, shape: Shape, centre: Point, scale: f64, opacity: f64) {
        let middle = match shape {
            Shape::I => Point::new(2.0, 2.5),
            Shape::O => Point::new(1.0, 1.0),
            _ => Point::new(1.5, 2.0),
        };
        let (layout, flat) = (self.layout.miniature(scale, centre, middle), Piece::new(shape, 0));
        self.painter.faded(opacity, || pieces::piece(self.painter, layout, flat));
    }
}
