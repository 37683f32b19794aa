//! Patterns that would give a puzzle two solutions, and so cannot be allowed to form. They are
//! sound only because the solutions have been counted first, and only where rows, columns and
//! boxes are all the rules: a cage, a diagonal or a region may tell the two solutions apart.

use super::{Position, Step, Technique};
use crate::sudoku::{Candidate, Cells, Digits};

/// Four corners in two boxes cannot all be X or Y, for the two digits could then be exchanged.
pub(super) fn rectangle(at: &Position) -> Option<Step> {
    let block = |cell| at.layout.around(cell)[2];
    at.with_marks(2).iter().find_map(|corner| {
        let pair = at.digits[corner];
        let holders = pair.iter().fold(Cells::ALL, |cells, digit| cells & at.places(digit));
        let [row, column, _] =
            at.layout.around(corner).map(|h| (at.layout.cells_of(h) & holders) - Cells::of(corner));
        row.iter().find_map(|across| {
            let in_two_boxes =
                |&down: &usize| (block(across) == block(corner)) != (block(down) == block(corner));
            column.iter().filter(in_two_boxes).find_map(|down| {
                let opposite = down + across - corner;
                let corners = Cells::gather([corner, across, down, opposite]);
                (corners - holders).is_empty().then_some(())?;
                let roof = Cells::gather(corners.iter().filter(|&cell| at.digits[cell] != pair));
                let removed = escapes(at, roof, pair).find(|removed| !removed.is_empty())?;
                let pattern = || at.marks(corners, pair);
                Step::removing(Technique::UniqueRectangle, removed, pattern)
            })
        })
    })
}

/// What follows from one of the `roof`, the corners with other marks, having to take one of those.
fn escapes(at: &Position, roof: Cells, pair: Digits) -> impl Iterator<Item = Vec<Candidate>> {
    // Type 1: there is one such corner.
    let lone = roof.only().map(|_| at.removable(roof, pair));
    // Types 2 and 5: there is one such digit.
    let extras = roof.iter().fold(Digits::NONE, |all, cell| all | at.digits[cell]) - pair;
    let shared = extras.only().map(|_| at.removable(at.layout.seeing(roof), extras));
    // Type 4: one of two corners must be X, so neither is Y.
    let is_locked =
        move |&x: &u8| roof.len() == 2 && at.houses().any(|h| at.places_in(h, x) == roof);
    let locked =
        pair.iter().filter(is_locked).map(move |x| at.removable(roof, pair - Digits::of(x)));
    lone.into_iter().chain(shared).chain(locked)
}

/// A "bivalue universal grave" has two marks in every blank, and two places for every digit that a
/// house lacks. Its solutions come in pairs, so one mark more than that must be true.
pub(super) fn bug(at: &Position) -> Option<Step> {
    let cell = (at.blanks() - at.with_marks(2)).only().filter(|&c| at.digits[c].len() == 3)?;
    let is_extra = |&candidate: &Candidate| {
        let mut grave = at.clone();
        grave.remove(candidate);
        at.houses()
            .all(|h| Digits::ALL.iter().all(|d| matches!(grave.places_in(h, d).len(), 0 | 2)))
    };
    let extra = at.digits[cell]
        .iter()
        .map(|digit| Candidate(cell, digit))
        .find(is_extra)
        .filter(|it| at.is_news(it))?;
    Some(Step::placing(Technique::Bug, extra).within(at.layout.around(cell)))
}
