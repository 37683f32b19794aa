//! The ground. An owner's neighbouring tiles join into one territory, with one border.

use games_core::dice::{Owner, Tile};

use super::layout::Hex;
use crate::shell::{Painter, Point};

const ROUNDING: f64 = 0.1;
/// How far inside its hexagons a territory begins, and where its border ends, in widths.
const GAP: f64 = 0.02;
const BORDER: f64 = 0.055;

/// The colours of the border and of the land.
pub(super) fn colours(owner: Owner) -> (&'static str, &'static str) {
    match owner {
        Owner::Player => ("dice-mine-edge", "dice-mine"),
        Owner::Opponent(_) => ("dice-rival-edge", "dice-rival"),
        Owner::Neutral => ("dice-free-edge", "dice-free"),
    }
}

/// A hexagon with soft corners, so many widths inside its place.
pub(super) fn plate(painter: &Painter, hex: Hex, inset: f64, colour: &str) {
    let corners = hex.scaled(1.0 - 2.0 * inset - ROUNDING).corners();
    painter.polygon(&corners, colour);
    painter.line(&corners, hex.width * ROUNDING, colour);
}

pub(super) fn draw(painter: &Painter, tiles: &[Tile], hexes: &[Hex]) {
    let allies = |one: usize| {
        let owner = tiles[one].owner;
        (0..one).filter(move |&other| {
            owner != Owner::Neutral
                && tiles[other].owner == owner
                && hexes[one].adjoins(hexes[other])
        })
    };
    // The border is the same shape as the land, but larger, and underneath. So is its thickness.
    for (inset, down, is_land) in [(GAP, 0.03, false), (GAP, 0.0, false), (BORDER, 0.0, true)] {
        let centre = |tile: usize| hexes[tile].at(0.0, down);
        for (one, tile) in tiles.iter().enumerate() {
            let (hex, (border, land)) = (hexes[one].moved(0.0, down), colours(tile.owner));
            let colour = if is_land { land } else { border };
            plate(painter, hex, inset, colour);
            for other in allies(one) {
                painter.polygon(&bridge(hex.centre, centre(other), inset), colour);
                for third in allies(other).filter(|&third| hexes[one].adjoins(hexes[third])) {
                    painter.polygon(&[hex.centre, centre(other), centre(third)], colour);
                }
            }
        }
    }
    painter.faded(0.45, || {
        for (one, tile) in tiles.iter().enumerate() {
            for other in allies(one) {
                let seam = [-0.21, 0.21]
                    .map(|aside| across(hexes[one].centre, hexes[other].centre, 0.5, aside));
                painter.line(&seam, hexes[one].width * 0.02, colours(tile.owner).0);
            }
        }
    });
}

/// What joins two plates: their slanting sides, carried on until they meet.
fn bridge(one: Point, other: Point, inset: f64) -> [Point; 6] {
    let waist = 0.289 - 1.155 * inset;
    let wide = waist + 0.115;
    [(0.3, wide), (0.5, waist), (0.7, wide), (0.7, -wide), (0.5, -waist), (0.3, -wide)]
        .map(|(along, aside)| across(one, other, along, aside))
}

/// The point that is a share of the way from one centre to the next, and a share to one side.
fn across(one: Point, other: Point, along: f64, aside: f64) -> Point {
    one.toward(other, along).moved((other.y - one.y) * aside, (one.x - other.x) * aside)
}
