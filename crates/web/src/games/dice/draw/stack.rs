//! Dice, and how they are piled. Each shows one pip, so a stack has as many pips as dice.

use games_core::dice::Owner;

use super::layout::Hex;
use crate::shell::{Painter, Rect};

/// A cube seen from the front, and a little from above and the right.
const CUBE: &str = "M6 0h15q3 0 3 3v15l-5 5q-1 1-3 1H3q-3 0-3-3V6q0-1 1-2l3-3q1-1 2-1z";
const TOP: &str = "M5.6 1.2H21l1 .6L17 8H1.3V5.6z";
/// A whole die, and the step from one to the next, in widths of a tile.
const SIZE: f64 = 0.29;
const STEP: f64 = 0.22;
/// A larger stack is drawn as this many, and told apart by its number.
pub(super) const MOST_SHOWN: u8 = 9;

/// Where a die of a stack rests. They count up each column, from the left.
pub(super) fn place(tile: Hex, dice: u8, index: u8) -> Hex {
    let (dice, index) = (dice.min(MOST_SHOWN), index.min(MOST_SHOWN - 1));
    let height = if dice < 5 { 2 } else { 3 };
    let column = f64::from(index / height) - f64::from((dice - 1) / height) / 2.0;
    tile.moved(column * STEP, 0.085 - f64::from(index % height) * STEP)
}

pub(super) fn draw(painter: &Painter, tile: Hex, owner: Owner, dice: u8) {
    for index in 0..dice.min(MOST_SHOWN) {
        die(painter, place(tile, dice, index), owner);
    }
}

pub(super) fn die(painter: &Painter, at: Hex, owner: Owner) {
    let (front, side, pip) = match owner {
        Owner::Player => ("dice-die", "dice-die-side", "dice-pip"),
        Owner::Opponent(_) => ("dice-rival-die", "dice-rival-side", "dice-die"),
        Owner::Neutral => ("dice-free-die", "dice-free-side", "dice-pip"),
    };
    let cube = at.square(SIZE);
    let face = Rect::around(cube.point(0.41, 0.59), cube.width * 0.7, cube.width * 0.7);
    painter.icon(CUBE, cube, "dice-pip");
    painter.icon(CUBE, cube.scaled(0.9), side);
    painter.faded(0.4, || painter.icon(TOP, cube, "dice-die"));
    painter.fill(face, face.width * 0.18, front);
    painter.disc(face.centre(), face.width * 0.16, pip);
}
