//! The board: tiles slide, then merged ones swell and the new one grows. The tile that wins
//! rises over the rest, in a shower of the smaller ones that went into it.

use std::f64::consts::TAU;

use games_core::{
    Direction,
    twenty48::{Board, Shift, Size, Turn},
};

use super::wording;
use crate::shell::{Grid, Lattice, MoveMark, Painter, Rect, Tween};

const SLIDE_MS: f64 = 95.0;
const POP_MS: f64 = 130.0;
const BUMP_MS: f64 = 140.0;
const CHEER_MS: f64 = 1_100.0;
const SPARKS: u32 = 30;
/// The board's rim, as a share of its side.
const RIM: f64 = 0.016;
/// Tiles above this rank share its colour.
const TOP_COLOUR: u32 = 12;

/// What is moving on the board.
#[derive(Default)]
pub(super) struct Motion {
    turn: Option<Turn>,
    slide: Tween,
    pop: Tween,
    bump: Option<(Direction, Tween)>,
    /// The square on which the goal has just been made.
    cheer: Option<(usize, Tween)>,
}

impl Motion {
    pub(super) fn of(turn: Turn, goal: u32) -> Self {
        let pop = Tween::new(POP_MS).delayed(SLIDE_MS);
        let Shift { before, after, .. } = turn.shift;
        let winner =
            after.squares().find(|&square| before.best_tile() < goal && after.tile(square) >= goal);
        let cheer = winner.map(|square| (square, Tween::new(CHEER_MS).delayed(SLIDE_MS)));
        Self { turn: Some(turn), slide: Tween::new(SLIDE_MS), pop, bump: None, cheer }
    }

    /// The tiles lean toward a wall that they are already against.
    pub(super) fn bump(&mut self, direction: Direction) {
        self.bump = Some((direction, Tween::new(BUMP_MS)));
    }

    fn lean(&self, painter: &Painter, rect: Rect) -> Rect {
        let Some((direction, tween)) = self.bump else { return rect };
        let ((right, down), reach) =
            (direction.offset(), painter.pulse(tween) * rect.width * 0.035);
        rect.moved(right as f64 * reach, down as f64 * reach)
    }

    fn size(&self, painter: &Painter, square: usize) -> f64 {
        match &self.turn {
            Some(turn) if turn.new_square == square => painter.eased(self.pop),
            Some(turn) if turn.shift.arrivals(square) > 1 => 1.0 + 0.12 * painter.pulse(self.pop),
            _ => 1.0,
        }
    }
}

fn lattice(area: Rect, size: Size) -> Lattice {
    let board = area.fit(1.0, 1.0);
    Lattice::fit(board.inset(board.width * RIM), size.side(), size.side())
}

pub(super) fn grid(area: Rect, board: Board) -> Grid {
    Grid::of("Tiles", &lattice(area, board.size()), |square| match board.tile(square) {
        0 => wording::EMPTY.into(),
        tile => tile.to_string(),
    })
}

pub(super) fn board(painter: &Painter, board: Board, motion: &Motion) {
    let lattice = lattice(painter.area, board.size());
    let place = |square| lattice.rect(square).inset(lattice.pitch() * 0.045);
    painter.fill(painter.area.fit(1.0, 1.0), lattice.pitch() * 0.2, "well");
    for square in board.squares() {
        painter.fill(place(square), lattice.pitch() * 0.12, "hollow");
    }
    let slid = painter.eased(motion.slide);
    if let Some(Turn { shift, .. }) = motion.turn.as_ref().filter(|_| slid < 1.0) {
        for (from, to) in board.squares().filter_map(|from| Some((from, shift.destination(from)?)))
        {
            tile(painter, place(from).toward(place(to), slid), shift.before.tile(from));
        }
        return;
    }
    for square in board.squares().filter(|&square| board.tile(square) > 0) {
        let (rect, size) = (motion.lean(painter, place(square)), motion.size(painter, square));
        painter.stretched(rect.centre(), size, size, || tile(painter, rect, board.tile(square)));
    }
    if let Some((square, tween)) = motion.cheer.filter(|&(_, tween)| painter.linear(tween) < 1.0) {
        cheer(painter, place(square), board.tile(square), tween);
    }
}

fn cheer(painter: &Painter, home: Rect, value: u32, tween: Tween) {
    let (board, side) = (painter.area.fit(1.0, 1.0), home.width);
    // It is at the middle for most of the time.
    let risen = (painter.pulse(tween) * 1.5).min(1.0);
    let rect = home.toward(Rect::around(board.centre(), side, side), risen).scaled(1.0 + risen);
    painter.fill(home, side * 0.13, "hollow");
    painter.faded(risen * 0.6, || painter.fill(board, side * 0.22, "well"));
    for spark in 0..SPARKS {
        let angle = f64::from(spark) * TAU / f64::from(SPARKS);
        let reach = painter.linear(tween) * side * (1.9 + 0.45 * f64::from(spark % 3));
        let (right, down) = (js_sys::Math::cos(angle) * reach, js_sys::Math::sin(angle) * reach);
        let chip = Rect::around(board.centre().moved(right, down), side, side).scaled(0.2 * risen);
        painter.fill(chip, side * 0.04, &format!("rank-{}", 3 + spark % 9));
    }
    tile(painter, rect, value);
}

/// The number in the names of a value's colours.
pub(super) fn colour_rank(value: u32) -> u32 {
    value.max(1).ilog2().min(TOP_COLOUR)
}

fn tile(painter: &Painter, rect: Rect, value: u32) {
    let (rank, text) = (colour_rank(value), value.to_string());
    let ink = match rank {
        ..=3 => "ink",
        TOP_COLOUR => "paper",
        _ => "on-accent",
    };
    // A darker edge along the bottom gives it thickness.
    let (radius, colour) = (rect.width * 0.13, format!("rank-{rank}"));
    let face = Rect { height: rect.height * 0.95, ..rect };
    painter.fill(rect, radius, &colour);
    painter.fill(rect, radius, "rank-edge");
    painter.fill(face, radius, &colour);
    painter.text(&text, face.centre(), rect.width * (1.26 / text.len() as f64).min(0.48), ink);
}

/// What a hint or a moment points out.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    pub(super) better: Option<Direction>,
    pub(super) played: Option<Direction>,
    /// The tiles to outline, with a bit for each square.
    pub(super) tiles: u64,
}

impl Marks {
    pub(super) fn draw(self, painter: &Painter, size: Size) {
        let lattice = lattice(painter.area, size);
        for square in (0..size.squares()).filter(|square| self.tiles >> square & 1 == 1) {
            painter.outline(lattice.rect(square), lattice.pitch() * 0.16, 3.0, "ink");
        }
        for (way, mark) in [(self.played, MoveMark::Played), (self.better, MoveMark::Better)] {
            if let Some(direction) = way {
                arrow(painter, &lattice, direction, mark);
            }
        }
    }
}

/// An arrow on the side that it points to, where four tiles meet, so that it hides no number.
fn arrow(painter: &Painter, lattice: &Lattice, direction: Direction, mark: MoveMark) {
    let ((right, down), pitch) = (direction.offset(), lattice.pitch());
    let (right, down) = (right as f64, down as f64);
    // An odd board has a tile in the middle of each side, so the arrow goes beside that.
    let (out, aside) = (lattice.columns as f64 / 2.0 - 1.0, (lattice.columns % 2) as f64 / 2.0);
    let middle = lattice.bounds.centre().moved(-down * aside * pitch, right * aside * pitch);
    let centre = middle.moved(right * out * pitch, down * out * pitch);
    let radius = 0.3 * pitch.min(lattice.bounds.width / 4.0);
    let (x, y) = (right * radius, down * radius);
    let at = |along: f64, aside: f64| centre.moved(x * along - y * aside, y * along + x * aside);
    painter.disc(centre, radius * 1.12, "paper");
    painter.disc(centre, radius, mark.colour());
    painter.line(&[at(-0.5, 0.0), at(0.5, 0.0)], radius * 0.2, "paper");
    painter.line(&[at(0.05, 0.45), at(0.52, 0.0), at(0.05, -0.45)], radius * 0.2, "paper");
    let badge = Rect::around(at(0.0, 1.3), radius * 0.9, radius * 0.9);
    painter.disc(badge.centre(), radius * 0.55, "paper");
    mark.badge(painter, badge);
}
