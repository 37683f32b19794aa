//! The tiles. They turn over at once, since a turning tile would lengthen the showing.

use games_core::memory::{Memory, Mode, Phase};

use super::wording;
use crate::shell::{Grid, Lattice, Painter, Point, Rect, Tween};

/// The space on each side of a tile, as a share of its square. A tap there counts for nothing.
const GAP: f64 = 0.04;
const BAR_HEIGHT: f64 = 6.0;
const TOUCH_MS: f64 = 160.0;
const CROSS: &str = "M7 7l10 10M17 7 7 17";

/// The tile that was last tapped.
#[derive(Default)]
pub(super) struct Motion {
    square: Option<u8>,
    tween: Tween,
}

impl Motion {
    pub(super) fn found(square: u8) -> Self {
        Self { square: Some(square), tween: Tween::new(TOUCH_MS) }
    }

    pub(super) fn missed(square: u8) -> Self {
        Self { square: Some(square), tween: Tween::new(TOUCH_MS * 2.0) }
    }
}

fn lattice(area: Rect, mode: Mode) -> Lattice {
    let above_bar = Rect { height: (area.height - 2.0 * BAR_HEIGHT).max(0.0), ..area };
    Lattice::fit(above_bar, mode.columns(), mode.squares().div_ceil(mode.columns()))
}

fn tile(lattice: &Lattice, square: usize) -> Rect {
    lattice.rect(square).inset(lattice.pitch() * GAP)
}

pub(super) fn tile_at(area: Rect, mode: Mode, point: Point) -> Option<usize> {
    let lattice = lattice(area, mode);
    lattice.square_at(point).filter(|&square| tile(&lattice, square).contains(point))
}

pub(super) fn grid(area: Rect, game: &Memory, mode: Mode) -> Grid {
    Grid::of("Tiles", &lattice(area, mode), |square| wording::label(game, square as u8))
}

pub(super) fn tiles(painter: &Painter, game: &Memory, mode: Mode, motion: &Motion) {
    let lattice = lattice(painter.area, mode);
    let (radius, size) = (lattice.pitch() * 0.14, lattice.pitch() * 0.52);
    for square in 0..mode.squares() as u8 {
        let rect = tile(&lattice, square.into());
        let tween = if motion.square == Some(square) { motion.tween } else { Tween::default() };
        let Some(number) = game.number_on(square) else {
            painter.fill(rect, radius, "hollow");
            continue;
        };
        let missed = game.phase() == Phase::Missed(square);
        let (fill, edge, ink) = match number {
            _ if missed => ("broken", "broken", "on-accent"),
            _ if number <= game.found() => ("accent-soft", "accent-soft", "accent"),
            _ if game.is_face_up(number) => ("tile", "tile-edge", "ink"),
            _ => ("back", "accent", "back"),
        };
        let rect = match missed {
            true => rect.moved(painter.shake(tween) * rect.width * 0.06, 0.0),
            false => rect.scaled(1.0 - 0.1 * painter.pulse(tween)),
        };
        painter.fill(rect, radius, fill);
        painter.outline(rect, radius, 2.0, edge);
        if game.is_face_up(number) {
            painter.text(&number.to_string(), rect.centre(), size, ink);
        }
        if missed {
            let corner = Rect::around(rect.point(0.8, 0.2), size * 0.6, size * 0.6);
            painter.line_icon(CROSS, corner, 3.0, ink);
        }
    }
}

pub(super) fn ring(painter: &Painter, mode: Mode, square: u8) {
    let lattice = lattice(painter.area, mode);
    painter.ring(lattice.rect(square.into()).centre(), lattice.pitch() * 0.22, 4.0, "on-back");
}

/// The time left to look.
pub(super) fn bar(painter: &Painter, mode: Mode, share: f64) {
    let lattice = lattice(painter.area, mode);
    let foot = lattice.bounds.point(0.5, 1.0).moved(0.0, BAR_HEIGHT);
    let width = (lattice.bounds.width - 2.0 * GAP * lattice.pitch()) * share;
    painter.fill(Rect::around(foot, width, BAR_HEIGHT), BAR_HEIGHT / 2.0, "accent");
}

/// A play button in the middle of the empty grid.
pub(super) fn invitation(painter: &Painter, mode: Mode) {
    let bounds = lattice(painter.area, mode).bounds;
    let side = bounds.width.min(bounds.height) * 0.24;
    painter.disc(bounds.centre(), side / 2.0, "accent");
    painter.icon("M9.5 7v10l8-5z", Rect::around(bounds.centre(), side, side), "on-accent");
}
