//! Short patterns in the places of one digit.

use super::{Position, Step, Technique};
use crate::sudoku::{Candidate, Cells, Digits, House};

/// Two houses have two places each, and one end of each see each other. Those two cannot both
/// hold the digit, so one of the far ends does. The houses' kinds give the pattern its name.
pub(super) fn two_links(at: &Position, technique: Technique) -> Option<Step> {
    let name = |one: House, other: House| match (one.kind(), other.kind()) {
        (0, 0) | (1, 1) => Technique::Skyscraper,
        (0, 1) | (1, 0) => Technique::Kite,
        _ => Technique::TurbotFish,
    };
    Digits::ALL.iter().find_map(|digit| {
        let links = at.strong_links(digit);
        links.iter().find_map(|&(one, a, b)| {
            let (joined, victims) = (at.peers(b) - Cells::of(a), at.peers(a) & at.places(digit));
            let is_next = |&&(other, c, d): &&(House, usize, usize)| {
                name(one, other) == technique && joined.contains(c) && d != a && d != b
            };
            links.iter().filter(is_next).find_map(|&(other, c, d)| {
                let victims = Some(victims & at.peers(d)).filter(|cells| !cells.is_empty())?;
                let removed = at.removable(victims, Digits::of(digit));
                let pattern = || [a, b, c, d].map(|cell| Candidate(cell, digit)).into();
                Some(at.chained(Step::removing(technique, removed, pattern)?).within([one, other]))
            })
        })
    })
}

/// A box's places lie on one row and one column. A line with two places has one of them on the
/// first of these. So either its other place holds the digit, or the box has it on the second.
pub(super) fn empty_rectangle(at: &Position) -> Option<Step> {
    Digits::ALL.iter().find_map(|digit| {
        let links = at.strong_links(digit);
        links.into_iter().filter(|(line, ..)| line.kind() < 2).find_map(|(line, near, far)| {
            at.layout.blocks().iter().copied().find_map(|block| {
                let (places, ends) = (at.places_in(block, digit), Cells::gather([near, far]));
                let rest = places - at.peers(near);
                let arm = at.layout.around(rest.first()?)[line.kind()];
                let fits = (ends & at.layout.cells_of(block)).is_empty()
                    && (rest - at.layout.cells_of(arm)).is_empty();
                (fits && rest != places).then_some(())?;
                let removed = at.removable(
                    (at.layout.cells_of(arm) & at.peers(far)) - at.layout.cells_of(block),
                    Digits::of(digit),
                );
                let pattern = || at.marks(places | ends, Digits::of(digit));
                Some(
                    Step::removing(Technique::EmptyRectangle, removed, pattern)?
                        .within([block, line]),
                )
            })
        })
    })
}
