//! The tiles. A number goes the instant that its tile begins to turn, and a flash's numbers come
//! without turning, so that a glimpse lasts just as long as it should. Lights come and go without
//! turning too, or the tiles that turned would give them away.

use games_core::memory::{Memory, Mode, Phase};

use super::wording;
use crate::shell::{Grid, Lattice, MoveMark, Painter, Point, Rect, Tween, table::HintStep};

/// The space on each side of a tile, as a share of its square. A tap there counts for nothing.
const GAP: f64 = 0.04;
const BAR_HEIGHT: f64 = 6.0;
const TURN_MS: f64 = 180.0;
const SHAKE_MS: f64 = 320.0;
/// After a win each tile spins in turn, and the last begins this long after the first.
const SPIN_MS: f64 = 420.0;
const SPINS_MS: f64 = 600.0;
const TICK: &str = "m7 12.5 3.5 3.5 6.5-7.5";
const SPARKLE: &str = "M12 5q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7";

/// What a square shows.
#[derive(Clone, Copy, Default, PartialEq)]
enum Face {
    #[default]
    Empty,
    Back,
    Up,
    Found,
    Missed,
    Unlit,
    Lit,
}

impl Face {
    fn of(square: u8, game: &Memory, mode: Mode) -> Self {
        let (up, down, empty) = match mode.has_lights() {
            true => (Self::Lit, Self::Unlit, Self::Unlit),
            false => (Self::Up, Self::Back, Self::Empty),
        };
        match game.number_on(square) {
            _ if game.phase() == Phase::Missed(square) => Self::Missed,
            None => empty,
            Some(number) if number <= game.found() => Self::Found,
            Some(number) if game.is_face_up(number) => up,
            Some(_) => down,
        }
    }
}

/// What is written on a tile.
#[derive(Clone, Copy)]
enum Sign {
    Nothing,
    Number(u8),
    /// It is lit or was, and its place in the order is not shown.
    Light,
}

/// A square's latest turn.
#[derive(Clone, Copy, Default)]
struct Turn {
    from: Face,
    to: Face,
    tween: Tween,
}

#[derive(Default)]
pub(super) struct Motion {
    /// One for each square.
    turns: Vec<Turn>,
    shake: Tween,
    celebration: Tween,
}

impl Motion {
    pub(super) fn at_rest(game: &Memory, mode: Mode) -> Self {
        let turn = |square| Turn { to: Face::of(square, game, mode), ..Turn::default() };
        Self { turns: (0..mode.squares() as u8).map(turn).collect(), ..Self::default() }
    }

    /// Turns the tiles that a move has changed. The others finish their own turns.
    pub(super) fn follow(&mut self, game: &Memory, mode: Mode) {
        let is_sudden = match game.phase() {
            Phase::Showing => mode.has_lights() || matches!(mode, Mode::Flash { .. }),
            Phase::Waiting | Phase::Recalling => mode.has_lights() && game.found() == 0,
            Phase::Cleared | Phase::Missed(_) => false,
        };
        if is_sudden {
            return *self = Self::at_rest(game, mode);
        }
        for (square, turn) in (0..).zip(&mut self.turns) {
            let to = Face::of(square, game, mode);
            if to != turn.to {
                *turn = Turn { from: turn.to, to, tween: Tween::new(TURN_MS) };
            }
        }
        self.celebration = Tween::default();
        if let Phase::Missed(_) = game.phase() {
            self.shake = Tween::new(SHAKE_MS).delayed(TURN_MS);
        }
    }

    pub(super) fn celebrate(&mut self) {
        self.celebration = Tween::new(SPIN_MS).delayed(TURN_MS);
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

pub(super) fn grid(area: Rect, game: &Memory, mode: Mode, sees_through: bool) -> Grid {
    Grid::of(wording::TILES, &lattice(area, mode), |square| {
        wording::label(game, mode, square as u8, sees_through)
    })
}

/// A showing of lights, at one instant.
pub(super) fn lights(painter: &Painter, mode: Mode, lit: &[u8]) {
    let lattice = lattice(painter.area, mode);
    for square in 0..mode.squares() as u8 {
        let rect = tile(&lattice, square.into());
        match lit.contains(&square) {
            true => side(painter, rect, Face::Lit, Sign::Light),
            false => side(painter, rect, Face::Unlit, Sign::Nothing),
        }
    }
}

/// A replay `sees_through` the backs of tiles, to their numbers.
pub(super) fn tiles(
    painter: &Painter,
    game: &Memory,
    mode: Mode,
    motion: &Motion,
    sees_through: bool,
) {
    let lattice = lattice(painter.area, mode);
    for square in 0..mode.squares() as u8 {
        let (mut rect, face) = (tile(&lattice, square.into()), Face::of(square, game, mode));
        let number = game.number_on(square);
        painter.fill(rect, rect.width * 0.15, "hollow");
        let turn = motion.turns.get(usize::from(square)).copied().unwrap_or_default();
        let place = f64::from(number.unwrap_or(0)) / game.layout().len().max(1) as f64;
        let spin = painter.linear(motion.celebration.delayed(place * SPINS_MS));
        // In half turns, so that the tile is edge on at each half.
        let (angle, other_side) = match painter.linear(turn.tween) {
            share @ ..1.0 => (1.0 - share, turn.from),
            _ if number.is_some() => (2.0 * spin.min(1.0 - spin), Face::Back),
            _ => (0.0, face),
        };
        if face == Face::Missed {
            rect = rect.moved(painter.shake(motion.shake) * rect.width * 0.06, 0.0);
        }
        let edge_on = 4.0 * angle * (1.0 - angle);
        let sign = match number {
            Some(_) if !sees_through && matches!(face, Face::Back | Face::Unlit) => Sign::Nothing,
            Some(_) if mode == Mode::Pattern => Sign::Light,
            number => number.map_or(Sign::Nothing, Sign::Number),
        };
        painter.stretched(rect.centre(), 1.0 - edge_on, 1.0 + 0.08 * edge_on, || {
            match angle > 0.5 {
                true => side(painter, rect, other_side, Sign::Nothing),
                false => side(painter, rect, face, sign),
            }
        });
    }
    // After a miss, the tile that was tapped and the one that should have been.
    if let (Phase::Missed(tapped), Some(&wanted)) =
        (game.phase(), game.layout().get(game.found() as usize))
    {
        MoveMark::Played.ring(painter, tile(&lattice, tapped.into()));
        MoveMark::Better.ring(painter, tile(&lattice, wanted.into()));
    }
}

fn side(painter: &Painter, rect: Rect, face: Face, sign: Sign) {
    let (fill, edge, ink) = match face {
        Face::Empty => return,
        Face::Back | Face::Lit => ("back", "back-edge", "on-back"),
        Face::Unlit => ("tile", "tile-edge", "muted"),
        Face::Up => ("face", "face-edge", "on-face"),
        Face::Found => ("found", "found-edge", "on-face"),
        Face::Missed => ("broken", "broken", "on-accent"),
    };
    let (top, radius) = (Rect { height: rect.height * 0.94, ..rect }, rect.width * 0.15);
    painter.fill(rect, radius, edge);
    painter.fill(top.inset(1.0), radius - 1.0, fill);
    let middle = top.fit(1.0, 1.0).scaled(0.8);
    match (sign, face) {
        (Sign::Number(number), _) => {
            painter.text(&number.to_string(), top.centre(), rect.width * 0.56, ink);
        }
        (Sign::Light, Face::Found) => painter.line_icon(TICK, middle, 2.5, ink),
        (Sign::Light, _) => painter.icon(SPARKLE, middle, ink),
        (Sign::Nothing, Face::Back) => painter.icon(SPARKLE, middle, "back-pattern"),
        (Sign::Nothing, _) => {}
    }
}

/// Closes in on a square: its side of the grid, then its row there, then its tile.
pub(super) fn hint(painter: &Painter, mode: Mode, square: u8, step: HintStep) {
    let lattice = lattice(painter.area, mode);
    let (bounds, pitch, own) = (lattice.bounds, lattice.pitch(), lattice.rect(square.into()));
    let width = mode.columns().div_ceil(2) as f64 * pitch;
    let x = bounds.x + if wording::is_on_left(square, mode) { 0.0 } else { bounds.width - width };
    let part = match step {
        HintStep::Nudge => Rect { x, width, ..bounds },
        HintStep::Reason => Rect { x, width, ..own },
        HintStep::Move => return MoveMark::Better.badge(painter, own.scaled(0.55)),
    };
    painter.outline(part.inset(1.5), pitch * 0.17, 3.0, "ink");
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
