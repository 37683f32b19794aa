//! Hold, level and the drought meter to the left of the well; previews and the bag to the right.

use games_core::blocks::{Blocks, LONGEST_WAIT, Piece, Shape};

use super::{
    layout::{Layout, Side},
    pieces::{colour, squares},
};
use crate::shell::{Painter, Point, Rect};

struct Trays<'a> {
    painter: &'a Painter<'a>,
    layout: Layout,
}

pub(crate) fn draw(painter: &Painter, game: &Blocks) {
    let trays = Trays { painter, layout: Layout::of(painter.area) };
    trays.hold(game);
    trays.level(game);
    trays.waits(game);
    trays.previews(game);
    trays.bag(game);
}

impl Trays<'_> {
    fn hold(&self, game: &Blocks) {
        let rect = self.layout.hold();
        self.tray("HOLD", rect, (game.held(), game.may_hold()), |&(held, usable)| {
            if let Some(shape) = held {
                self.miniature(shape, rect.centre(), 0.64, if usable { 1.0 } else { 0.35 });
            }
        });
    }

    fn level(&self, game: &Blocks) {
        let rect = self.layout.tray(Side::Left, 15.6, 13.8);
        self.tray("LEVEL", rect, game.level(), |level| {
            self.write(&level.to_string(), rect.centre(), 1.1, "ink");
        });
    }

    /// The bar is the present wait, out of the bag's limit. The number is the longest.
    fn waits(&self, game: &Blocks) {
        let (rect, pitch) = (self.layout.tray(Side::Left, 12.2, 0.0), self.layout.pitch);
        let ink = |longest| if longest > LONGEST_WAIT { "broken" } else { "muted" };
        let row = |shape| self.below_top(rect, 0.0, 0.8 + 1.7 * f64::from(shape as u8));
        let longest = Shape::ALL.map(|shape| game.droughts().longest(shape));
        let present = Shape::ALL.map(|shape| game.droughts().present(shape));
        self.tray("WAITS", rect, (longest, present), |(longest, present)| {
            for shape in Shape::ALL {
                let (row, longest) = (row(shape), longest[shape as usize]);
                self.miniature(shape, row.moved(-0.55 * pitch, 0.0), 0.32, 1.0);
                self.write(&longest.to_string(), row.moved(0.78 * pitch, 0.0), 0.66, ink(longest));
                let bar = Rect::around(row.moved(0.0, 0.64 * pitch), 2.4 * pitch, 0.16 * pitch);
                let share = f64::from(present[shape as usize]) / f64::from(LONGEST_WAIT);
                self.painter.fill(bar, 0.0, "line");
                let waited = Rect { width: bar.width * share.min(1.0), ..bar };
                self.painter.fill(waited, 0.0, ink(longest));
            }
        });
    }

    fn previews(&self, game: &Blocks) {
        let rect = self.layout.tray(Side::Right, 19.4, 8.2);
        self.tray("NEXT", rect, game.previews().to_vec(), |previews| {
            for (place, &shape) in (0..).zip(previews) {
                let centre = self.below_top(rect, 0.0, 1.2 + 2.2 * f64::from(place));
                self.miniature(shape, centre, 0.64, 1.0);
            }
        });
    }

    fn bag(&self, game: &Blocks) {
        let rect = self.layout.tray(Side::Right, 6.6, 0.0);
        self.tray("BAG", rect, Shape::ALL.map(|shape| game.supply().holds(shape)), |held| {
            for (place, shape) in (0..).zip(Shape::ALL) {
                let across =
                    if place == 0 { 0.0 } else { f64::from((place + 1) % 2) * 1.36 - 0.68 };
                let centre = self.below_top(rect, across, 0.9 + 1.55 * f64::from((place + 1) / 2));
                self.miniature(shape, centre, 0.38, if held[shape as usize] { 1.0 } else { 0.13 });
            }
        });
    }

    fn tray<S: PartialEq + 'static>(&self, title: &str, rect: Rect, state: S, fill: impl Fn(&S)) {
        let pitch = self.layout.pitch;
        let heading = Rect { y: rect.y - 0.9 * pitch, height: 0.9 * pitch, ..rect };
        self.painter.part(heading, (), |()| self.write(title, heading.centre(), 0.52, "muted"));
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
        self.painter.faded(opacity, || {
            squares(self.painter, layout, shape, &flat.squares(), colour(shape));
        });
    }
}
