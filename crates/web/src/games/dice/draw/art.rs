//! A map, layer by layer, and the marks on it. Each owner has a shape as well as a colour.

use games_core::dice::{Draft, Goal, Owner, Plan, Tile};

use super::{
    land,
    layout::{self, Hex},
    stack,
};
use crate::shell::{MoveMark, Painter, Point, Rect};

const STAR: &str = "m12 2 3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4-6.2 3.4 1.3-6.9L2 9.3l7-.9z";
const TOWER: &str =
    "M3 1.5h4.4v2.7h2.4V1.5h4.4v2.7h2.4V1.5H21v6l-1.2 1.5v11.5l1.2 2H3l1.2-2V9L3 7.5z";
const SWIRL: &str = "M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8 8 0 0 1-16 0";
/// How far below the centre of a tile its number is, in widths.
pub(super) const NUMBER_DOWN: f64 = 0.36;

/// A map at rest, as large as fits.
pub(crate) fn map(painter: &Painter, map: &Draft) -> Vec<Hex> {
    let hexes = layout::hexes(painter.area, &map.tiles);
    map_at(painter, map, &hexes);
    hexes
}

/// A map at rest, with a hexagon given for each tile.
pub(crate) fn map_at(painter: &Painter, map: &Draft, hexes: &[Hex]) {
    ground(painter, &map.tiles, hexes);
    for (tile, &hex) in map.tiles.iter().zip(hexes) {
        stack::draw(painter, hex, tile);
    }
    badges(painter, map, hexes);
    map.tiles.iter().zip(hexes).for_each(|(tile, &hex)| number(painter, tile, hex));
}

/// The shape of a map, in place of one that is being dealt.
pub(crate) fn outline(painter: &Painter, map: &Draft) {
    for hex in layout::hexes(painter.area, &map.tiles) {
        land::plate(painter, hex, 0.03, "well");
    }
}

/// The territories, with their walls, towers and portals.
pub(super) fn ground(painter: &Painter, tiles: &[Tile], hexes: &[Hex]) {
    land::draw(painter, tiles, hexes);
    for (tile, &hex) in tiles.iter().zip(hexes) {
        if tile.fortress && tile.owner != Owner::Player {
            wall(painter, hex);
        }
        if tile.tower {
            painter.icon(TOWER, hex.square(0.84), "dice-tower");
            painter.line_icon(TOWER, hex.square(0.84), 0.6, "dice-pip");
        }
        if tile.portal {
            painter.disc(hex.centre, hex.width * 0.41, "dice-portal");
            painter.ring(hex.centre, hex.width * 0.35, hex.width * 0.025, "dice-die");
        }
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

/// Each mark has a corner of its own.
pub(super) fn badges(painter: &Painter, map: &Draft, hexes: &[Hex]) {
    for (tile, &hex) in map.tiles.iter().zip(hexes) {
        let badge = |right: f64, down: f64, colour| {
            // Faces lie across the middle of the tile, and must all be seen.
            let spot = match tile.has_faces() {
                true if down < 0.0 => hex.moved(right / 2.2, -0.46).scaled(0.8),
                true => hex.moved(right, 0.32).scaled(0.8),
                false => hex.moved(right, down),
            };
            painter.disc(spot.centre, spot.width * 0.16, "dice-pip");
            painter.disc(spot.centre, spot.width * 0.145, colour);
            spot.square(0.23)
        };
        if tile.tower {
            painter.icon(TOWER, badge(-0.34, -0.29, "dice-tower").scaled(0.8), "dice-pip");
        }
        if tile.portal {
            painter.line_icon(SWIRL, badge(-0.32, 0.23, "dice-portal"), 2.2, "dice-die");
        }
        if tile.fortress && tile.owner != Owner::Player {
            let (spot, text) =
                (badge(0.31, 0.26, "dice-wall"), if tile.has_faces() { "+3" } else { "+1" });
            painter.text(text, spot.centre(), spot.width * 0.83, "paper");
        }
        if tile.target && map.goal == Goal::Capture {
            painter.icon(STAR, badge(0.33, -0.29, "dice-star"), "dice-pip");
        }
    }
}

/// What a stack counts for. The player's is on a square, an opponent's on a diamond, and a neutral one on a disc.
pub(super) fn number(painter: &Painter, tile: &Tile, hex: Hex) {
    let (at, strength) = (hex.moved(0.0, NUMBER_DOWN), tile.strength());
    let at = if tile.has_faces() { at.scaled(1.2).moved(0.0, 0.01) } else { at };
    let (width, (colour, _)) = (at.width, land::colours(tile.owner));
    match tile.owner {
        Owner::Player => painter.fill(at.square(0.29), width * 0.06, colour),
        Owner::Opponent(_) => {
            let corners = [(0.0, -0.15), (0.16, 0.0), (0.0, 0.15), (-0.16, 0.0), (0.0, -0.15)];
            let corners = corners.map(|(right, down)| at.at(right, down));
            painter.polygon(&corners, colour);
            painter.line(&corners, width * 0.08, colour);
        }
        Owner::Neutral => painter.disc(at.centre, width * 0.15, "muted"),
    }
    let size = match strength {
        ..10 => 0.25,
        10..100 => 0.2,
        _ => 0.14,
    };
    painter.text(&strength.to_string(), at.centre, width * size, "paper");
}

/// Picks out a tile.
pub(crate) fn ring(painter: &Painter, hex: Hex, colour: &str) {
    painter.line(&hex.scaled(0.93).corners(), hex.width * 0.07, colour);
}

/// A few characters on a pill.
pub(crate) fn label(painter: &Painter, text: &str, hex: Hex, fill: &str, ink: &str) {
    let size = (hex.width * 0.18).max(11.0);
    let pill = Rect::around(hex.centre, size * (0.44 * text.len() as f64 + 0.8), size * 1.55);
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

/// The attacks of a plan. Each is a numbered pointer on the edge of its tile, clear of the dice.
pub(crate) fn plan(painter: &Painter, hexes: &[Hex], plan: &Plan) {
    for (number, attack) in (1_u8..).zip(plan.line()) {
        let (from, to) = (hexes[attack.from()], hexes[attack.to()].centre);
        let length = from.centre.distance(to) / from.width;
        let (x, y) = ((to.x - from.centre.x) / length, (to.y - from.centre.y) / length);
        let at = |along: f64, aside: f64| {
            from.centre.moved(x * along - y * aside, y * along + x * aside)
        };
        let edge = length - 0.55;
        for (colour, halo) in [("paper", 0.025), ("accent", 0.0)] {
            let wing = 0.1 + halo;
            painter.line(&[at(0.45, 0.0), at(edge, 0.0)], from.width * (0.04 + 2.0 * halo), colour);
            painter.polygon(
                &[at(edge + 0.05, wing), at(edge + 0.23 + 2.0 * halo, 0.0), at(edge + 0.05, -wing)],
                colour,
            );
            painter.disc(at(edge, 0.0), from.width * (0.115 + halo), colour);
        }
        painter.text(&number.to_string(), at(edge, 0.0), from.width * 0.17, "on-accent");
    }
}

/// An arrow with a tick or a cross beside it.
pub(crate) fn marked_arrow(painter: &Painter, from: Hex, to: Hex, mark: MoveMark) {
    arrow(painter, from, to.centre, mark.colour());
    let (x, y) = (to.centre.x - from.centre.x, to.centre.y - from.centre.y);
    let aside = from.width * 0.2 / from.centre.distance(to.centre);
    let centre = from.centre.moved(x / 2.0 - y * aside, y / 2.0 + x * aside);
    mark.badge(painter, Hex { centre, ..from }.square(0.26));
}
