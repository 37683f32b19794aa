//! X-wing, swordfish and jellyfish, plain and with fins.

use super::{
    Position, Step, Technique,
    cover::{find_cover, picked},
};
use crate::sudoku::{Cells, Digits, House};

/// Fins that one cell sees are in one box, and so on at most this many more lines.
const MOST_FIN_LINES: usize = 2;

/// One digit's places, as seen along the rows or along the columns.
struct Lines {
    digit: u8,
    /// For each of `lines`, a bit for each of `crossing` on which it has the digit.
    places: [u16; 9],
    lines: [House; 9],
    crossing: [House; 9],
}

fn each_way(at: &Position) -> impl Iterator<Item = Lines> {
    let (rows, columns) = (House::rows(), House::columns());
    Digits::ALL.iter().flat_map(move |digit| {
        let (mut by_row, mut by_column) = ([0; 9], [0; 9]);
        for cell in at.places(digit).iter() {
            by_row[cell / 9] |= 1 << (cell % 9);
            by_column[cell % 9] |= 1 << (cell / 9);
        }
        [
            Lines { digit, places: by_row, lines: rows, crossing: columns },
            Lines { digit, places: by_column, lines: columns, crossing: rows },
        ]
    })
}

fn cells(at: &Position, lines: [House; 9], bits: u16) -> Cells {
    picked(lines, bits).fold(Cells::NONE, |all, line| all | at.layout.cells_of(line))
}

/// In so many rows, a digit keeps to so many columns. Those rows then supply it to each of the
/// columns, and no other row can. The same holds with rows and columns exchanged.
pub(super) fn find(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    each_way(at).find_map(|Lines { digit, places, lines, crossing }| {
        find_cover(&places, size, size, |base, cover| {
            let (body, digits) = (cells(at, lines, base), Digits::of(digit));
            let removed = at.removable(cells(at, crossing, cover) - body, digits);
            let step = Step::removing(technique, removed, || at.marks(body, digits))?;
            Some(step.within(picked(lines, base)))
        })
    })
}

/// The rows would be a fish but for a few more places, its _fins_. Either a fin is true or the fish
/// holds, so a mark that the fish rules out is false if it also sees every fin.
pub(super) fn finned(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    each_way(at).find_map(|Lines { digit, places, lines, crossing }| {
        find_cover(&places, size, size + MOST_FIN_LINES, |base, reach| {
            let (body, digits) = (cells(at, lines, base) & at.places(digit), Digits::of(digit));
            let smaller = |&cover: &u16| cover.checked_sub(1).map(|less| less & reach);
            let covers = std::iter::successors(Some(reach), smaller).skip(1);
            covers.filter(|cover| cover.count_ones() as usize == size).find_map(|cover| {
                let covered = cells(at, crossing, cover);
                let fins = body - covered;
                let removed = at.removable((covered - body) & at.layout.seeing(fins), digits);
                let step = Step::removing(technique, removed, || at.marks(body, digits))?;
                Some(Step { fins: at.marks(fins, digits), ..step.within(picked(lines, base)) })
            })
        })
    })
}
