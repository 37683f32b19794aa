//! How tiles, dice and marks look. Each owner has a shape as well as a colour.

use games_core::dice::{Draft, Goal, Owner, Tile};

use super::layout::{self, Hex};
use crate::shell::{Painter, Point, Rect};

const STAR: &str = "m12 2 3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4-6.2 3.4 1.3-6.9L2 9.3l7-.9z";
const TOWER: &str =
    "M3 1.5h4.4v2.7h2.4V1.5h4.4v2.7h2.4V1.5H21v6l-1.2 1.5v11.5l1.2 2H3l1.2-2V9L3 7.5z";
const SWIRL: &str = "M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8 8 0 0 1-16 0";
/// A tile's face, as a share of its hexagon. The rest is the gap and the rounding.
const FACE: f64 = 0.82;
const ROUNDING: f64 = 0.12;

/// A map at rest.
pub(crate) fn map(painter: &Painter, map: &Draft) -> Vec<Hex> {
    let hexes = layout::hexes(painter.area, &map.tiles);
    map.tiles.iter().zip(&hexes).for_each(|(tile, &hex)| whole_tile(painter, map, tile, hex));
    hexes
}

/// The shape of a map, in place of one that is being dealt.
pub(crate) fn outline(painter: &Painter, map: &Draft) {
    layout::hexes(painter.area, &map.tiles).into_iter().for_each(|hex| plate(painter, hex, "well"));
}

pub(crate) fn whole_tile(painter: &Painter, map: &Draft, tile: &Tile, hex: Hex) {
    ground(painter, tile, hex);
    stack(painter, tile, hex);
    badges(painter, map, tile, hex);
}

/// A hexagon with soft corners.
fn plate(painter: &Painter, hex: Hex, colour: &str) {
    let corners = hex.scaled(FACE).corners();
    painter.polygon(&corners, colour);
    painter.line(&corners, hex.width * ROUNDING, colour);
}

/// The tile itself, with its wall, tower or portal.
pub(crate) fn ground(painter: &Painter, tile: &Tile, hex: Hex) {
    let (edge, face) = match tile.owner {
        Owner::Player => ("dice-mine-edge", "dice-mine"),
        Owner::Opponent(_) => ("dice-rival-edge", "dice-rival"),
        Owner::Neutral => ("dice-free-edge", "dice-free"),
    };
    plate(painter, hex.moved(0.0, 0.035), edge);
    plate(painter, hex, face);
    if tile.fortress && tile.owner != Owner::Player {
        wall(painter, hex);
    }
    if tile.tower {
        painter.icon(TOWER, hex.square(0.8), "dice-tower");
        painter.line_icon(TOWER, hex.square(0.8), 0.7, "dice-pip");
    }
    if tile.portal {
        painter.disc(hex.centre, hex.width * 0.39, "dice-portal");
        painter.ring(hex.centre, hex.width * 0.33, hex.width * 0.03, "dice-die");
    }
}

fn wall(painter: &Painter, hex: Hex) {
    let (outer, inner) = (hex.scaled(0.87).corners(), hex.scaled(0.74).corners());
    painter.line(&outer, hex.width * 0.07, "dice-wall");
    for side in 0..6 {
        for (start, end) in [(0.0, 0.14), (0.38, 0.62), (0.86, 1.0)] {
            let along = |ring: &[Point], share| ring[side].toward(ring[side + 1], share);
            let merlon = [
                along(&outer, start),
                along(&outer, end),
                along(&inner, end),
                along(&inner, start),
            ];
            painter.polygon(&merlon, "dice-wall");
        }
    }
}

/// The player's dice stand square, an opponent's on their corner, and neutral ones are round.
pub(crate) fn stack(painter: &Painter, tile: &Tile, hex: Hex) {
    let width = hex.width;
    let ink = match tile.owner {
        Owner::Player if tile.dice == 1 => {
            painter.fill(hex.square(0.22), width * 0.05, "dice-die-side");
            return painter.disc(hex.centre, width * 0.032, "dice-pip");
        }
        Owner::Player => {
            let die = hex.square(0.47);
            painter.fill(die.moved(0.0, width * 0.085), width * 0.1, "dice-mine-edge");
            painter.fill(die.moved(0.0, width * 0.05), width * 0.1, "dice-die-side");
            painter.fill(die, width * 0.1, "dice-die");
            "dice-pip"
        }
        Owner::Opponent(_) => {
            let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
            let corners = corners.map(|(right, down)| hex.at(right * 0.23, down * 0.23));
            painter.polygon(&corners, "dice-rival-die");
            painter.line(&corners, width * 0.13, "dice-rival-die");
            "dice-on-rival"
        }
        Owner::Neutral => {
            painter.disc(hex.centre, width * 0.24, "dice-free-die");
            "ink"
        }
    };
    let size = if tile.dice > 9 { 0.29 } else { 0.35 };
    painter.text(&tile.dice.to_string(), hex.centre, width * size, ink);
}

/// Each mark has a corner of its own.
pub(crate) fn badges(painter: &Painter, map: &Draft, tile: &Tile, hex: Hex) {
    let badge = |right, down, colour| {
        let spot = hex.moved(right, down);
        painter.disc(spot.centre, hex.width * 0.175, "paper");
        painter.disc(spot.centre, hex.width * 0.155, colour);
        spot.square(0.24)
    };

    if tile.tower {
        painter.icon(TOWER, badge(-0.3, -0.25, "dice-tower").scaled(0.8), "dice-pip");
    }
    if tile.portal {
        painter.line_icon(SWIRL, badge(-0.3, 0.22, "dice-portal"), 2.2, "dice-die");
    }
    if tile.fortress && tile.owner != Owner::Player {
        painter.text("+1", badge(0.3, 0.22, "dice-wall").centre(), hex.width * 0.19, "paper");
    }
    if tile.target && map.goal == Goal::Capture {
        painter.icon(STAR, badge(0.27, -0.29, "dice-star"), "dice-pip");
    }
}

/// Picks out a tile.
pub(crate) fn ring(painter: &Painter, hex: Hex, colour: &str) {
    painter.line(&hex.scaled(0.96).corners(), hex.width * 0.055, colour);
}

/// A few characters on a pill.
pub(crate) fn label(painter: &Painter, text: &str, hex: Hex, fill: &str, ink: &str) {
    let size = (hex.width * 0.17).max(11.0);
    let pill = Rect::around(hex.centre, size * (0.5 * text.len() as f64 + 0.9), size * 1.5);
    painter.fill(pill, pill.height / 2.0, fill);
    painter.text(text, hex.centre, size, ink);
}

/// An arrow from the edge of one stack to just short of a point.
pub(crate) fn arrow(painter: &Painter, from: Hex, to: Point, colour: &str) {
    let length = from.centre.distance(to) / from.width;
    if length < 0.75 {
        return;
    }
    let (x, y) = ((to.x - from.centre.x) / length, (to.y - from.centre.y) / length);
    let at =
        |along: f64, aside: f64| from.centre.moved(x * along - y * aside, y * along + x * aside);
    let (tip, neck) = (length - 0.27, length - 0.47);
    let head = [at(tip, 0.0), at(neck, 0.13), at(neck, -0.13), at(tip, 0.0)];
    for (colour, halo) in [("paper", 0.06), (colour, 0.0)] {
        painter.line(&[at(0.33, 0.0), at(neck, 0.0)], from.width * (0.09 + halo), colour);
        painter.line(&head, from.width * (0.03 + halo), colour);
        painter.polygon(&head, colour);
    }
}
