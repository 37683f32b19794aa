//! Where a map's hexagons go.

use games_core::dice::Tile;

use crate::shell::{Cell, Grid, Point, Rect};

/// From one row to the next, and from a hexagon's centre to a corner, in widths.
const ROW: f64 = 0.866;
const CORNER: f64 = 0.577;
/// A map narrower than this many tiles is not blown up to fill the board.
const LEAST_SPAN: f64 = 3.6;
/// Room for shadows and labels, in widths.
const MARGIN: f64 = 0.1;

#[derive(Clone, Copy)]
pub(crate) struct Hex {
    pub(crate) centre: Point,
    pub(crate) width: f64,
}

impl Hex {
    /// The point so many widths from the centre.
    pub(crate) fn at(self, right: f64, down: f64) -> Point {
        self.centre.moved(right * self.width, down * self.width)
    }

    pub(crate) fn moved(self, right: f64, down: f64) -> Self {
        Self { centre: self.at(right, down), ..self }
    }

    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self { width: self.width * factor, ..self }
    }

    /// A square of so many widths about the centre.
    pub(crate) fn square(self, side: f64) -> Rect {
        Rect::around(self.centre, side * self.width, side * self.width)
    }

    pub(crate) fn adjoins(self, other: Self) -> bool {
        self.centre.distance(other.centre) < self.width * 1.5
    }

    /// Clockwise from the top and back to it.
    pub(crate) fn corners(self) -> [Point; 7] {
        [(0.0, -1.0), (0.5, -0.5), (0.5, 0.5), (0.0, 1.0), (-0.5, 0.5), (-0.5, -0.5), (0.0, -1.0)]
            .map(|(right, down)| self.at(right, down * CORNER))
    }
}

/// A hexagon for each tile, as large as fits.
pub(crate) fn hexes(area: Rect, tiles: &[Tile]) -> Vec<Hex> {
    let across = |tile: &Tile| f64::from(tile.column) + f64::from(tile.row % 2) / 2.0;
    let down = |tile: &Tile| f64::from(tile.row) * ROW;
    let extent = |along: &dyn Fn(&Tile) -> f64| {
        let (least, most) = tiles
            .iter()
            .map(along)
            .fold((f64::MAX, 0.0), |(least, most), at| (at.min(least), at.max(most)));
        ((least + most) / 2.0, most - least)
    };
    let ((middle_across, span), (middle_down, depth)) = (extent(&across), extent(&down));
    let width = (area.width / (span + 1.0 + MARGIN).max(LEAST_SPAN))
        .min(area.height / (depth + 2.0 * CORNER + MARGIN).max(LEAST_SPAN * ROW));
    let origin = Hex { centre: area.centre(), width };
    tiles
        .iter()
        .map(|tile| origin.moved(across(tile) - middle_across, down(tile) - middle_down))
        .collect()
}

/// The tile under a point. A hexagon is all that is nearer to its centre than to any other.
pub(crate) fn tile_at(hexes: &[Hex], point: Point) -> Option<usize> {
    let near =
        hexes.iter().enumerate().filter(|(_, hex)| hex.centre.distance(point) < hex.width * CORNER);
    near.min_by_key(|(_, hex)| hex.centre.distance(point) as u32).map(|(tile, _)| tile)
}

pub(crate) fn grid(area: Rect, tiles: &[Tile], label: impl Fn(usize) -> String) -> Grid {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (id, hex) in hexes(area, tiles).into_iter().enumerate() {
        let cell = Cell { id, label: label(id), rect: hex.square(ROW) };
        match rows.last_mut().filter(|_| id > 0 && tiles[id - 1].row == tiles[id].row) {
            Some(row) => row.push(cell),
            None => rows.push(vec![cell]),
        }
    }
    Grid { label: "Map".into(), rows }
}

#[cfg(test)]
mod tests {
    use games_core::dice::LabPuzzle;

    use super::*;

    #[test]
    fn every_shipped_map_has_tiles_that_a_thumb_can_hit_on_a_phone() {
        let area = Rect::new(0.0, 0.0, 344.0, 300.0);
        for shipped in LabPuzzle::all() {
            let hexes = hexes(area, &shipped.puzzle().tiles);
            for (tile, hex) in hexes.iter().enumerate() {
                assert_eq!(tile_at(&hexes, hex.at(0.45, 0.0)), Some(tile));
                assert!(hex.width > 56.0 && hex.corners().iter().all(|&at| area.contains(at)));
            }
        }
    }
}
