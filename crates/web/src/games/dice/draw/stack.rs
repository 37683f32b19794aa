//! Dice, and how they are piled. Lab dice are cubes with one pip each, so a stack has as many pips
//! as dice. Dice with faces lie flat in rows, the highest first, so that none hides another.

use games_core::dice::{Owner, Tile};

use super::layout::Hex;
use crate::shell::{Painter, Rect};

/// A cube seen from the front, and a little from above and the right.
const CUBE: &str = "M6 0h15q3 0 3 3v15l-5 5q-1 1-3 1H3q-3 0-3-3V6q0-1 1-2l3-3q1-1 2-1z";
const TOP: &str = "M5.6 1.2H21l1 .6L17 8H1.3V5.6z";
/// A whole die, and the step from one cube to the next, in widths of a tile.
const SIZE: f64 = 0.29;
const STEP: f64 = 0.22;
/// A larger stack is drawn as this many, and told apart by its number.
pub(super) const MOST_SHOWN: u8 = 9;
/// The pips of a blank and of each face, as bits of a square of nine.
const PIPS: [u16; 7] = [0o000, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

/// Where a die rests on a tile, and how large it is, if the stack there has so many.
pub(super) fn place(hex: Hex, tile: &Tile, dice: u8, index: u8) -> Hex {
    let (dice, index) = (dice.min(MOST_SHOWN), index.min(MOST_SHOWN - 1));
    let run = if dice < 5 { 2 } else { 3 };
    let line = f64::from(index / run) - f64::from((dice - 1) / run) / 2.0;
    if !tile.has_faces() {
        return hex.moved(line * STEP, 0.085 - f64::from(index % run) * STEP);
    }
    let size = match dice {
        ..3 => 1.15,
        3..7 => 0.92,
        _ => 0.68,
    };
    let in_row = run.min(dice - index / run * run);
    let column = f64::from(index % run) - f64::from(in_row - 1) / 2.0;
    hex.moved(column * SIZE * size, line * SIZE * size - 0.09).scaled(size)
}

pub(super) fn draw(painter: &Painter, hex: Hex, tile: &Tile) {
    for index in 0..tile.dice.min(MOST_SHOWN) {
        die(painter, place(hex, tile, tile.dice, index), tile, index);
    }
}

/// One die of a tile's stack.
pub(super) fn die(painter: &Painter, at: Hex, tile: &Tile, index: u8) {
    let (front, side, pip) = match tile.owner {
        Owner::Player => ("dice-die", "dice-die-side", "dice-pip"),
        Owner::Opponent(_) => ("dice-rival-die", "dice-rival-side", "dice-die"),
        Owner::Neutral => ("dice-free-die", "dice-free-side", "dice-pip"),
    };
    let mut face = at.square(SIZE);
    let pips = if tile.has_faces() {
        painter.fill(face, face.width * 0.22, "dice-pip");
        face = face.scaled(0.9);
        PIPS[usize::from(shown_face(tile, index))]
    } else {
        painter.icon(CUBE, face, "dice-pip");
        painter.icon(CUBE, face.scaled(0.9), side);
        painter.faded(0.4, || painter.icon(TOP, face, "dice-die"));
        face = Rect::around(face.point(0.41, 0.59), face.width * 0.7, face.width * 0.7);
        PIPS[1]
    };
    painter.fill(face, face.width * 0.18, front);
    let radius = face.width * if pips == PIPS[1] { 0.16 } else { 0.11 };
    for spot in (0..9_u8).filter(|spot| pips >> spot & 1 == 1) {
        let [across, down] = [spot % 3, spot / 3].map(|step| 0.23 + 0.27 * f64::from(step));
        painter.disc(face.point(across, down), radius, pip);
    }
}

/// Of too many dice it is the lowest that matter. A blank stands for the rest.
fn shown_face(tile: &Tile, index: u8) -> u8 {
    let from_lowest = tile.dice.min(MOST_SHOWN).saturating_sub(index + 1);
    let is_blank = index == 0 && tile.dice > MOST_SHOWN;
    tile.faces.iter().nth(from_lowest.into()).filter(|_| !is_blank).unwrap_or(0)
}
