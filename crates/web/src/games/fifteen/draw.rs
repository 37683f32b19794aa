//! The tray and its tiles, for the game and for the explainer's stepper.

use games_core::fifteen::{Board, Slide};

use crate::shell::{Grid, Lattice, MoveMark, Painter, Rect, Tween};

const SLIDE_MS: f64 = 120.0;
const REFUSAL_MS: f64 = 180.0;
const FLIP_MS: f64 = 320.0;
/// From one diagonal of a solved tray turning over to the next.
const WAVE_MS: f64 = 70.0;
/// The tray's rim, as a share of its side.
const RIM: f64 = 0.035;
/// For each row: its tiles' colour when they are home, and when they are not.
const ROW_COLOURS: [[&str; 2]; 5] = [
    ["row-1", "row-1-pale"],
    ["row-2", "row-2-pale"],
    ["row-3", "row-3-pale"],
    ["row-4", "row-4-pale"],
    ["row-5", "row-5-pale"],
];
const STAR: &str = "m12 2 3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4-6.2 3.4 1.3-6.9L2 9.3l7-.9z";

/// What is moving on the tray.
#[derive(Default)]
pub(super) struct Motion {
    slide: Option<(Slide, Tween)>,
    /// The tile that would not move, or 0.
    refused: u8,
    shake: Tween,
    wave: Tween,
}

impl Motion {
    pub(super) fn slide(&mut self, slide: Slide) {
        self.slide = Some((slide, Tween::new(SLIDE_MS)));
    }

    pub(super) fn celebrate(&mut self) {
        self.wave = Tween::new(FLIP_MS).delayed(SLIDE_MS);
    }

    pub(super) fn refuse(&mut self, tile: u8) {
        (self.refused, self.shake) = (tile, Tween::new(REFUSAL_MS));
    }

    /// Where the tile of a square is at this moment.
    fn place(&self, painter: &Painter, tile: u8, square: Rect) -> Rect {
        let mut rect = square;
        if let Some((slide, tween)) = self.slide.as_ref().filter(|(s, _)| s.tiles.contains(&tile)) {
            let (right, down) = slide.direction.offset();
            let behind = (painter.eased(*tween) - 1.0) * square.width;
            rect = rect.moved(right as f64 * behind, down as f64 * behind);
        }
        let shake = if self.refused == tile { painter.shake(self.shake) } else { 0.0 };
        rect.moved(shake * square.width * 0.05, 0.0)
    }
}

pub(super) fn lattice(area: Rect, board: &Board) -> Lattice {
    let (tray, side) = (area.fit(1.0, 1.0), board.size().side());
    Lattice::fit(tray.inset(tray.width * RIM), side, side)
}

pub(super) fn grid(area: Rect, board: &Board, shows_rows: bool) -> Grid {
    Grid::of("Tiles", &lattice(area, board), |square| match board.tiles()[square] {
        0 => "gap".into(),
        tile if board.is_home(square) => format!("{tile}, home"),
        tile if shows_rows => format!("{tile}, for row {}", board.home_row(tile) + 1),
        tile => tile.to_string(),
    })
}

/// Draws the board, and calls `decorate` with each tile's square, face and ink.
pub(super) fn tray(
    painter: &Painter,
    board: &Board,
    motion: &Motion,
    shows_rows: bool,
    decorate: impl Fn(usize, Rect, &str),
) {
    let lattice = lattice(painter.area, board);
    let (pitch, frame) = (lattice.pitch(), painter.area.fit(1.0, 1.0));
    painter.fill(frame, pitch * 0.24, "fifteen-frame");
    painter.fill(lattice.bounds.inset(pitch * -0.025), pitch * 0.16, "fifteen-floor");
    // The floor says which tile belongs on each square. Tiles hide all but the gap's.
    for square in 1..board.tiles().len() {
        let centre = lattice.rect(square - 1).centre();
        painter.text(&square.to_string(), centre, pitch * 0.3, "fifteen-frame");
    }
    for (square, &tile) in board.tiles().iter().enumerate() {
        let diagonal = square / lattice.columns + square % lattice.columns;
        let turned = painter.linear(motion.wave.delayed(diagonal as f64 * WAVE_MS));
        let body = motion.place(painter, tile, lattice.rect(square)).inset(pitch * 0.025);
        if tile == 0 {
            if board.is_solved() {
                painter.icon(STAR, body.scaled(0.6 * turned), "fifteen-frame");
            }
            continue;
        }
        let face = Rect { height: body.height - pitch * 0.06, ..body };
        let row = board.home_row(tile);
        let [strong, pale] = ROW_COLOURS[row];
        let (edge, fill, ink) = match (board.is_home(square), shows_rows) {
            (true, false) => ("accent-deep", "accent", "on-accent"),
            (false, false) => ("tile-edge", "tile", "ink"),
            (true, true) => ("row-edge", strong, "on-accent"),
            (false, true) => (strong, pale, "ink"),
        };
        painter.stretched(body.centre(), (1.0 - 2.0 * turned).abs(), 1.0, || {
            painter.fill(body, pitch * 0.13, edge);
            painter.fill(face, pitch * 0.13, fill);
            if shows_rows {
                pips(painter, face, row + 1, ink);
            } else {
                let ring = || painter.ring(face.centre(), pitch * 0.35, pitch * 0.02, edge);
                painter.faded(0.35, ring);
            }
            painter.text(&tile.to_string(), face.centre(), pitch * 0.42, ink);
        });
        decorate(square, face, ink);
    }
}

/// Dots that count a tile's row, for those who cannot tell the colours apart.
fn pips(painter: &Painter, face: Rect, count: usize, ink: &str) {
    for pip in 0..count {
        let across = 0.5 + 0.11 * (pip as f64 - (count - 1) as f64 / 2.0);
        painter.disc(face.point(across, 0.78), face.width * 0.034, ink);
    }
}

/// Picks out a tile.
pub(super) fn ring(painter: &Painter, face: Rect) {
    painter.outline(face.inset(-2.0), face.width * 0.16, 4.0, "ink");
}

/// An arrowhead at the edge of a tile, pointing the way that it should go.
fn arrow(painter: &Painter, face: Rect, slide: &Slide, ink: &str) {
    let (right, down) = slide.direction.offset();
    let (x, y) = (right as f64 * face.width, down as f64 * face.height);
    let at =
        |along: f64, aside: f64| face.centre().moved(x * along - y * aside, y * along + x * aside);
    painter.polygon(&[at(0.44, 0.0), at(0.33, 0.1), at(0.33, -0.1)], ink);
}

/// The tiles that a hint, or a moment of a review, points at.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    /// The ones being brought home, or 0.
    pub(super) aims: [u8; 2],
    pub(super) better: Option<u8>,
    pub(super) played: Option<u8>,
}

impl Marks {
    pub(super) fn draw(
        &self,
        painter: &Painter,
        board: &Board,
        square: usize,
        face: Rect,
        ink: &str,
    ) {
        let tile = board.tiles()[square];
        if self.aims.contains(&tile) {
            ring(painter, face);
        }
        for (marked, mark) in [(self.played, MoveMark::Played), (self.better, MoveMark::Better)] {
            if let Some(slide) = board.slide_of(tile).ok().filter(|_| marked == Some(tile)) {
                arrow(painter, face, &slide, ink);
                mark.ring(painter, face);
            }
        }
    }
}
