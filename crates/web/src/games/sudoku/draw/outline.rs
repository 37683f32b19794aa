//! The lines, sums and tints that show a layout, for the screen and for paper.

use games_core::sudoku::{Cage, Layout, Variant};

/// Lengths are in hundredths of a cell.
pub(crate) const CELL: i32 = 100;
/// A cage's line runs this far inside its cells, clear of the boxes' lines.
const CAGE_INSET: i32 = 8;

/// From the first x and y to the second.
pub(crate) type Line = [i32; 4];

pub(crate) struct Outline {
    /// Between all cells.
    pub(crate) rules: Vec<Line>,
    /// Between boxes or regions.
    pub(crate) walls: Vec<Line>,
    pub(crate) cages: Vec<Line>,
    pub(crate) diagonals: Vec<Line>,
    /// Each cage's sum, in its first cell. The other cells have 0.
    pub(crate) sums: [u32; 81],
    /// From 1 in a cage or a region, and never the same as in one that it touches. Otherwise 0.
    pub(crate) tints: [u8; 81],
}

impl Outline {
    pub(crate) fn of(layout: &Layout) -> Self {
        let (variant, side) = (layout.variant(), layout.variant().side() as i32);
        let (mut blocks, mut cages, mut sums) = ([0; 81], [0; 81], [0; 81]);
        for (number, &house) in layout.houses()[..variant.side()].iter().enumerate() {
            layout.cells_of(house).iter().for_each(|cell| blocks[cell] = number + 1);
        }
        for (number, Cage { sum, cells }) in layout.cages().iter().enumerate() {
            cells.iter().for_each(|&cell| cages[cell] = number + 1);
            sums[cells.iter().copied().min().unwrap_or_default()] = *sum;
        }
        let end = side * CELL;
        let rules = (1..side)
            .flat_map(|at| [[at * CELL, 0, at * CELL, end], [0, at * CELL, end, at * CELL]]);
        let mut walls = edges(&blocks, 0);
        walls.retain(|&[x, y, to_x, to_y]| {
            (x + to_x) % (2 * end) != 0 && (y + to_y) % (2 * end) != 0
        });
        let diagonals = [[0, 0, end, end], [0, end, end, 0]];
        Self {
            rules: rules.collect(),
            walls,
            cages: edges(&cages, CAGE_INSET),
            diagonals: if variant == Variant::Diagonal { diagonals.into() } else { Vec::new() },
            sums,
            tints: tints(if variant == Variant::Jigsaw { &blocks } else { &cages }),
        }
    }
}

/// The number of the area that a cell is in, where 0 is none.
type Areas = [usize; 81];

const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn area_beside(areas: &Areas, cell: usize, (right, down): (i32, i32)) -> usize {
    let (x, y) = (cell as i32 % 9 + right, cell as i32 / 9 + down);
    if (0..9).contains(&x) && (0..9).contains(&y) { areas[(y * 9 + x) as usize] } else { 0 }
}

/// The sides that a cell does not share with its own area. Without an inset, each is given once.
fn edges(areas: &Areas, inset: i32) -> Vec<Line> {
    let (mut lines, half) = (Vec::new(), CELL / 2);
    for cell in (0..81).filter(|&cell| areas[cell] != 0) {
        let is_own = |right, down| area_beside(areas, cell, (right, down)) == areas[cell];
        for &(right, down) in &SIDES[..if inset == 0 { 2 } else { 4 }] {
            let x = cell as i32 % 9 * CELL + half + right * (half - inset);
            let y = cell as i32 / 9 * CELL + half + down * (half - inset);
            let (across, along) = (down.abs(), right.abs());
            // It stops short at an outer corner, and runs on to meet the next at an inner one.
            let [back, on] = [-1, 1].map(|way| match (way * across, way * along) {
                (x, y) if !is_own(x, y) => half - inset,
                (x, y) if is_own(x + right, y + down) => half + inset,
                _ => half,
            });
            if !is_own(right, down) {
                lines.push([x - across * back, y - along * back, x + across * on, y + along * on]);
            }
        }
    }
    lines
}

/// Gives each area in turn the first tint that none of its neighbours has.
fn tints(areas: &Areas) -> [u8; 81] {
    // By area, where the 0th stays untinted.
    let mut tints = [0; 82];
    for &area in areas {
        if area != 0 && tints[area] == 0 {
            let cells = (0..81).filter(|&cell| areas[cell] == area);
            let around = cells.flat_map(|cell| SIDES.map(|side| area_beside(areas, cell, side)));
            let taken = around.fold(1_u64, |taken, other| taken | 1 << tints[other]);
            tints[area] = taken.trailing_ones() as u8;
        }
    }
    areas.map(|area| tints[area])
}

#[cfg(test)]
mod tests {
    use games_core::{
        Budget, Random,
        sudoku::{Level, Params},
    };

    use super::*;

    #[test]
    fn cages_are_closed_and_neighbours_differ_in_tint() {
        for (seed, variant) in (0..20).zip([Variant::Killer, Variant::Jigsaw].into_iter().cycle()) {
            let (params, budget) = (Params::new(variant, Level::Easy), &mut Budget::new(2_000_000));
            let layout = params.deal(&mut Random::new(seed), budget).unwrap().layout().unwrap();
            let outline = Outline::of(&layout);
            let ends = Vec::from_iter(outline.cages.iter().flat_map(|line| line.chunks(2)));
            assert!(ends.iter().all(|end| ends.iter().filter(|&other| other == end).count() == 2));

            let area = |cell| match layout.cage_of(cell) {
                Some(cage) => cage.cells.clone(),
                None => layout.cells_of(layout.around(cell)[2]).iter().collect(),
            };
            let right = (0..81).filter(|cell| cell % 9 < 8).map(|cell| (cell, cell + 1));
            for (one, other) in right.chain((0..72).map(|cell| (cell, cell + 9))) {
                assert_eq!(outline.tints[one] == outline.tints[other], area(one) == area(other));
            }
        }
    }
}
