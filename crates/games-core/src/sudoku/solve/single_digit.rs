//! Short patterns in the places of one digit.

use super::{Position, Step, Technique};
use crate::sudoku::{Candidate, Cells, Digits, House, grid::peers};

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
            links.iter().find_map(|&(other, c, d)| {
                let is_joined = peers(b).contains(c) && Cells::gather([a, b, c, d]).len() == 4;
                (is_joined && name(one, other) == technique).then_some(())?;
                let removed = at.removable(peers(a) & peers(d), Digits::of(digit));
                let pattern = || [a, b, c, d].map(|cell| Candidate(cell, digit)).into();
                Some(Step::removing(technique, removed, pattern)?.chained().within([one, other]))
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
            House::boxes().find_map(|block| {
                let (places, ends) = (at.places_in(block, digit), Cells::gather([near, far]));
                let rest = places - peers(near);
                let arm = House::around(rest.first()?)[line.kind()];
                let fits = (ends & block.cells()).is_empty() && (rest - arm.cells()).is_empty();
                (fits && rest != places).then_some(())?;
                let removed =
                    at.removable((arm.cells() & peers(far)) - block.cells(), Digits::of(digit));
                let pattern = || at.marks(places | ends, Digits::of(digit));
                Some(
                    Step::removing(Technique::EmptyRectangle, removed, pattern)?
                        .within([block, line]),
                )
            })
        })
    })
}
