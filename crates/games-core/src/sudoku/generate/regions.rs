//! A jigsaw's regions: the nine boxes, worn out of shape by trading cells across their borders.

use crate::{
    Random,
    sudoku::{Cells, Grid, House},
};

/// Enough that no box is left as it was, and few enough that most layouts can be filled.
const TRADES: usize = 40;

/// The cells beside, above or below any of these.
pub(super) fn bordering(cells: Cells) -> Cells {
    let (first, last) = (House::around(0)[1].cells(), House::around(8)[1].cells());
    let sideways = (cells - last).0 << 1 | (cells - first).0 >> 1;
    (Cells(sideways | cells.0 << 9 | cells.0 >> 9) & Cells::ALL) - cells
}

pub(super) fn is_connected(cells: Cells) -> bool {
    let mut reached = Cells::gather(cells.first());
    loop {
        let next = bordering(reached) & cells;
        if next.is_empty() {
            return reached == cells;
        }
        reached = reached | next;
    }
}

pub(super) fn any_of(cells: Cells, random: &mut Random) -> Option<usize> {
    cells.iter().nth(random.index(cells.len().max(1)))
}

/// Each cell's region. They are numbered in the order in which a reader meets them.
pub(super) fn at_random(random: &mut Random) -> Grid {
    let mut regions = [0, 3, 6, 27, 30, 33, 54, 57, 60].map(|cell| House::around(cell)[2].cells());
    let mut trades = 0;
    while trades < TRADES {
        let [one, other] = [random.index(9), random.index(9)];
        let given = any_of(regions[one] & bordering(regions[other]), random);
        let taken = any_of(regions[other] & bordering(regions[one]), random);
        let Some((given, taken)) = given.zip(taken) else { continue };
        let traded = Cells::gather([given, taken]);
        let after = [one, other].map(|region| Cells(regions[region].0 ^ traded.0));
        if after.into_iter().all(is_connected) {
            [regions[one], regions[other]] = after;
            trades += 1;
        }
    }
    regions.sort_by_key(|region| region.first());
    let mut grid = Grid::EMPTY;
    for (number, region) in (1..).zip(regions) {
        region.iter().for_each(|cell| grid.0[cell] = number);
    }
    grid
}
