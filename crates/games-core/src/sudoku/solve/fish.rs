//! X-wing, swordfish and jellyfish.

use super::{
    Position, Step, Technique,
    cover::{find_cover, picked},
};
use crate::sudoku::{Cells, Digits, House};

/// In so many rows, a digit keeps to so many columns. Those rows then supply it to each of the
/// columns, and no other row can. The same holds with rows and columns exchanged.
pub(super) fn find(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    let (rows, columns) = (House::rows(), House::columns());
    let cells =
        |lines, bits| picked(lines, bits).fold(Cells::NONE, |all, l: House| all | l.cells());
    Digits::ALL.iter().find_map(|digit| {
        let (mut by_row, mut by_column, digits) = ([0; 9], [0; 9], Digits::of(digit));
        for cell in at.places(digit).iter() {
            by_row[cell / 9] |= 1 << (cell % 9);
            by_column[cell % 9] |= 1 << (cell / 9);
        }
        let both_ways = [(by_row, rows, columns), (by_column, columns, rows)];
        both_ways.into_iter().find_map(|(places, lines, crossing)| {
            find_cover(&places, size, size, |base, cover| {
                let removed = at.removable(cells(crossing, cover) - cells(lines, base), digits);
                let step =
                    Step::removing(technique, removed, || at.marks(cells(lines, base), digits));
                Some(step?.within(picked(lines, base)))
            })
        })
    })
}
