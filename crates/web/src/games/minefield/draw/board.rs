//! The board in pixels. Only what is in view is drawn.

use games_core::{
    Game, Outcome,
    minefield::{Chance, Minefield, Square},
};

use super::{camera::Frame, marks::Marks, motion::Motion};
use crate::shell::{Painter, Rect};

const FLAG: &str = "M9.5 4.5 19 9l-9.5 4.5z";
const POLE: &str = "M9 4.5v14M6.5 18.5h7";
const MINE: &str =
    "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M9.9 8.6a1.3 1.3 0 1 1 0 2.6 1.3 1.3 0 0 1 0-2.6";
const SPIKES: &str = "M12 4v2M12 18v2M4 12h2M18 12h2M6.4 6.4l1.3 1.3M16.3 16.3l1.3 1.3M6.4 17.6l1.3-1.3M16.3 7.7l1.3-1.3";
const TICK: &str = "m7 12.5 3.5 3.5L17 8.5";
const CROSS: &str = "M6 6l12 12M18 6 6 18";
const TARGET: &str = "M12 12h.01M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14";
const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
const INKS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "ink", "muted"];

/// How long an opening takes to reach the next ring of squares, and the furthest.
const RIPPLE_MS: f64 = 14.0;
const LONGEST_RIPPLE_MS: f64 = 200.0;

pub(crate) fn board(
    painter: &Painter,
    frame: Frame,
    game: &Minefield,
    motion: &Motion,
    marks: &Marks,
) {
    let pitch = frame.lattice.pitch();
    let face = |square| frame.rect(square).inset((pitch * 0.03).max(0.5));
    let is_open = |square: &usize| matches!(game.squares()[*square], Square::Open(_));
    let (open, hidden): (Vec<usize>, Vec<usize>) = frame.in_view().partition(is_open);
    let is_sunk = |square: &usize| marks.pressed.contains(square);
    let faces = |squares: &mut dyn Iterator<Item = usize>, colour| {
        tiles(painter, &mut squares.map(face), pitch, colour);
    };
    faces(&mut open.iter().chain(&marks.pressed).copied(), "ground");
    faces(&mut hidden.iter().copied().filter(|square| !is_sunk(square)), "turf");
    faces(&mut marks.hovered.filter(|square| !is_sunk(square)).into_iter(), "turf-lit");
    faces(&mut marks.numbers.iter().copied(), "clue");
    for &square in &open {
        if let Square::Open(number @ 1..) = game.squares()[square] {
            let shake = painter.shake(motion.refused.at(square));
            let (centre, index) = (face(square).centre(), usize::from(number) - 1);
            painter.text(DIGITS[index], centre.moved(shake * 3.0, 0.0), pitch * 0.64, INKS[index]);
        }
    }
    for &square in &hidden {
        hidden_square(painter, face(square), square, game, motion, marks);
    }
    for &square in &motion.opening {
        let rings = face(square).centre().distance(face(motion.opening[0]).centre()) / pitch;
        let gone =
            painter.eased(motion.opening_tween.delayed((rings * RIPPLE_MS).min(LONGEST_RIPPLE_MS)));
        if gone < 1.0 {
            painter.fill(face(square).scaled(1.0 - gone), pitch * 0.14, "turf");
        }
    }
    for &square in marks.numbers {
        painter.outline(face(square), pitch * 0.14, 2.0, "ink");
    }
    for &square in marks.safe {
        badge(painter, face(square), "fair", TICK);
    }
    // Outlined, since a filled square is one that has gone off.
    for &square in marks.mines {
        painter.fill(face(square), pitch * 0.14, "turf");
        painter.outline(face(square), pitch * 0.14, 2.5, "flag");
        mine(painter, face(square).scaled(0.85), "flag");
    }
    if let Some(square) = marks.start {
        badge(painter, face(square), "accent", TARGET);
    }
    if let spread @ ..1.0 = painter.eased(motion.splash.tween) {
        let centre = face(motion.splash.square).centre();
        painter.ring(centre, pitch / 2.0 + 56.0 * spread, 0.5 + 9.0 * (1.0 - spread), "broken");
    }
    scrollbars(painter, frame);
}

/// Many squares of one colour, in one path.
fn tiles(painter: &Painter, rects: &mut dyn Iterator<Item = Rect>, pitch: f64, colour: &str) {
    let context = painter.filling(colour);
    context.begin_path();
    for (index, Rect { x, y, width, height }) in rects.map(|rect| painter.snap(rect)).enumerate() {
        let _ = context.round_rect_with_f64(x, y, width, height, pitch * 0.14);
        // A path's cost grows faster than its length.
        if index % 16 == 15 {
            context.fill();
            context.begin_path();
        }
    }
    context.fill();
}

/// What lies on a square that is not open.
fn hidden_square(
    painter: &Painter,
    face: Rect,
    square: usize,
    game: &Minefield,
    motion: &Motion,
    marks: &Marks,
) {
    let (is_flagged, is_mine) =
        (game.squares()[square] == Square::Flagged, game.shows_mine(square));
    let chance = marks.chances.get(square).copied();
    match game.outcome() {
        Outcome::Won => flag(painter, face),
        Outcome::Lost if game.exploded() == Some(square) => {
            painter.fill(face, face.width * 0.14, "broken");
            mine(painter, face, "paper");
        }
        Outcome::Lost if is_flagged && !is_mine => {
            painter.faded(0.4, || flag(painter, face));
            painter.line_icon(CROSS, face, 2.4, "ink");
        }
        Outcome::Lost if is_mine && !is_flagged => mine(painter, face, "ink"),
        _ if is_flagged => {
            let landed = painter.eased(motion.planted.at(square));
            flag(painter, face.scaled(2.0 - landed).moved(0.0, (landed - 1.0) * face.height));
        }
        _ if chance == Some(Chance::SAFE) => badge(painter, face, "fair", TICK),
        Outcome::Lost => {}
        _ if chance == Some(Chance::MINE) => mine(painter, face, "flag"),
        _ => {
            if let Some(chance) = chance {
                let percent = ((chance.per_ten_thousand() + 50) / 100).clamp(1, 99);
                painter.text(&percent.to_string(), face.centre(), face.width * 0.46, "ink");
            }
        }
    }
}

fn flag(painter: &Painter, face: Rect) {
    painter.icon(FLAG, face, "flag");
    painter.line_icon(POLE, face, 1.8, "ink");
}

fn mine(painter: &Painter, face: Rect, colour: &str) {
    painter.icon(MINE, face, colour);
    painter.line_icon(SPIKES, face, 2.0, colour);
}

fn badge(painter: &Painter, face: Rect, colour: &str, path: &str) {
    painter.fill(face, face.width * 0.14, colour);
    painter.line_icon(path, face, 2.6, "paper");
}

/// Thin bars that show where the view is, when there is more board than fits.
fn scrollbars(painter: &Painter, Frame { area, lattice, .. }: Frame) {
    let board = lattice.bounds;
    let (across, down) = (area.width / board.width, area.height / board.height);
    if across < 0.995 {
        let bar = Rect::new(-board.x * across, area.height - 4.0, area.width * across, 4.0);
        painter.fill(bar, 2.0, "accent");
    }
    if down < 0.995 {
        let bar = Rect::new(area.width - 4.0, -board.y * down, 4.0, area.height * down);
        painter.fill(bar, 2.0, "accent");
    }
}
