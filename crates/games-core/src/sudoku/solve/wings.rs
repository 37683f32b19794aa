//! A few cells, one of which must hold a certain digit. A cell that sees them all cannot.

use super::{
    Position, Step, Technique,
    cover::find_cover,
    subsets::{cells_of, marks_of},
};
use crate::sudoku::{Candidate, Cells, Digits};

/// A pivot marked XY, or XYZ, sees one cell marked XZ and another marked YZ.
pub(super) fn pivoted(at: &Position, marks: usize, technique: Technique) -> Option<Step> {
    let pairs = at.with_marks(2);
    at.with_marks(marks).iter().find_map(|pivot| {
        let wings = (at.peers(pivot) & pairs).iter();
        wings.clone().find_map(|one| {
            wings.clone().find_map(|other| {
                let z = (at.digits[one] & at.digits[other]).only()?;
                let all = at.digits[one] | at.digits[other];
                (at.digits[pivot] | Digits::of(z) == all).then_some(())?;
                one_holds(at, Cells::gather([pivot, one, other]), z, technique)
            })
        })
    })
}

/// Two cells are marked XZ, and each sees one of a house's two places for X. They cannot both
/// be X.
pub(super) fn w_wing(at: &Position) -> Option<Step> {
    let pairs = at.with_marks(2);
    Digits::ALL.iter().find_map(|x| {
        at.strong_links(x).into_iter().find_map(|(house, b, c)| {
            let wings =
                |end| ((at.peers(end) & pairs & at.places(x)) - at.layout.cells_of(house)).iter();
            wings(b).find_map(|a| {
                let z = (at.digits[a] - Digits::of(x)).only()?;
                wings(c).filter(|&d| d != a && at.digits[d] == at.digits[a]).find_map(|d| {
                    let removed = at.removable(at.peers(a) & at.peers(d), Digits::of(z));
                    let chain = [(a, z), (a, x), (b, x), (c, x), (d, x), (d, z)];
                    let pattern = || chain.map(|(cell, digit)| Candidate(cell, digit)).into();
                    Some(at.chained(Step::removing(Technique::WWing, removed, pattern)?))
                })
            })
        })
    })
}

/// So many cells of a house have just one digit to spare, and a cell marked XZ sees all their Xs.
/// If that cell is not Z, they lose their spare digit and one of them is Z.
pub(super) fn wide(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    let pairs = at.with_marks(2);
    at.houses().find_map(|house| {
        find_cover(&marks_of(at, house), size, size + 1, |chosen, digits| {
            let (body, digits) = (cells_of(at, house, chosen), Digits(digits));
            digits.iter().find_map(|x| {
                let wings = (at.layout.seeing(body & at.places(x)) & pairs & at.places(x)) - body;
                wings.iter().find_map(|wing| {
                    let z = ((at.digits[wing] & digits) - Digits::of(x)).only()?;
                    one_holds(at, body | Cells::of(wing), z, technique)
                })
            })
        })
    })
}

fn one_holds(at: &Position, cells: Cells, digit: u8, technique: Technique) -> Option<Step> {
    let removed = at.removable(at.layout.seeing(cells & at.places(digit)), Digits::of(digit));
    Step::removing(technique, removed, || at.marks(cells, Digits::ALL))
}
