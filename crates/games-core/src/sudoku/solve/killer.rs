//! Reasoning with sums.
//!
//! Each technique here takes some blanks whose total is known, from a cage or by the rule of 45.
//! One such blank takes the total. Several lose the marks that are in no way of making it.

use super::{Position, Step, Technique};
use crate::sudoku::{
    Cage, Candidate, Cells, Digits,
    sums::{Total, Way, fit, fit_loosely, marks_in, must_differ, ways},
};

/// One cell of a total is blank.
pub(super) fn last_cell(at: &Position, totals: &[Total], technique: Technique) -> Option<Step> {
    totals.iter().find_map(|total| {
        let cell = (total.cells & at.blanks()).only()?;
        let digit = u8::try_from(at.still_needed(total)).ok()?;
        let mark = Candidate(cell, digit);
        (at.digits[cell].contains(digit) && at.is_news(&mark))
            .then(|| summing(Step::placing(technique, mark), total))
    })
}

/// A mark is in none of the combinations that fit its cage.
pub(super) fn combinations(at: &Position) -> Option<Step> {
    at.cages.iter().find_map(|cage| {
        let blanks = cage.cells & at.blanks();
        blanks.first()?;
        let left = fit(&at.digits, blanks, at.still_needed(cage));
        keeping(at, cage, left, Technique::CageCombinations)
    })
}

/// Every combination that fits a cage has a digit, so a cell that sees all its places there cannot.
pub(super) fn needed_digit(at: &Position) -> Option<Step> {
    at.cages.iter().find_map(|cage| {
        let blanks = cage.cells & at.blanks();
        blanks.first()?;
        let sets = ways(&at.digits, blanks, at.still_needed(cage)).map(|way| way.digits);
        sets.reduce(|all, set| all & set)?.iter().find_map(|digit| {
            let (places, digits) = (blanks & at.places(digit), Digits::of(digit));
            let removed = at.removable(at.layout.seeing(places), digits);
            let step =
                Step::removing(Technique::CagePointing, removed, || at.marks(places, digits));
            Some(summing(step?, cage))
        })
    })
}

/// All the blanks of a cage see those of another, or see a cell with two marks. A combination that
/// would leave those no way to be filled is out, and so is a mark that only such combinations have.
pub(super) fn blocked(at: &Position) -> Option<Step> {
    let blanks_of = |cage: &Total| cage.cells & at.blanks();
    let ways_of = |cage: &Total| ways(&at.digits, blanks_of(cage), at.still_needed(cage));
    let pairs = at.with_marks(2);
    at.cages.iter().filter(|cage| blanks_of(cage).len() > 1).find_map(|cage| {
        let (own, seen) = (Vec::from_iter(ways_of(cage)), at.layout.seeing(blanks_of(cage)));
        let cells = (seen & pairs)
            .iter()
            .map(|cell| (Cells::of(cell), Vec::from_iter(at.digits[cell].iter().map(Digits::of))));
        let is_seen = |it: &&Total| blanks_of(it).len() > 1 && (blanks_of(it) - seen).is_empty();
        let cages = (at.cages.iter().filter(is_seen))
            .map(|other| (blanks_of(other), ways_of(other).map(|way| way.digits).collect()));
        cells.chain(cages).find_map(|(rival, sets)| {
            let leaves_room = |way: &Way| sets.iter().any(|&set| (set & way.digits).is_empty());
            let left = marks_in(own.iter().copied().filter(leaves_room));
            let step = keeping(at, cage, left, Technique::BlockedCombination)?;
            Some(Step { pattern: at.marks(rival, Digits::ALL), ..step })
        })
    })
}

/// So many innies or outies are blank, and a mark is in no way of making their total.
pub(super) fn left_over(at: &Position, sizes: [usize; 2], technique: Technique) -> Option<Step> {
    sizes.into_iter().find_map(|size| {
        at.left_over.iter().find_map(|total| {
            let blanks = Some(total.cells & at.blanks()).filter(|blanks| blanks.len() == size)?;
            let left = match must_differ(at.layout, blanks) {
                true => fit(&at.digits, blanks, at.still_needed(total)),
                false => fit_loosely(at.layout, &at.digits, blanks, at.still_needed(total)),
            };
            keeping(at, total, left, technique)
        })
    })
}

/// The step that leaves the blanks of a total with just these marks.
fn keeping(at: &Position, total: &Total, left: [Digits; 9], technique: Technique) -> Option<Step> {
    let blanks = || (total.cells & at.blanks()).iter().zip(left);
    blanks().find(|&(cell, left)| left != at.digits[cell])?;
    let lost = blanks().flat_map(|(cell, left)| at.removable(Cells::of(cell), Digits::ALL - left));
    let kept = || Vec::from_iter(blanks().flat_map(|(cell, left)| at.marks(Cells::of(cell), left)));
    let step = Step::removing(technique, lost.collect(), kept)?;
    // If nothing fits then there is no solution, and nothing to point at.
    (!step.pattern.is_empty()).then(|| summing(step, total))
}

fn summing(step: Step, total: &Total) -> Step {
    let sum = Cage { sum: total.sum, cells: total.cells.iter().collect() };
    Step { total: Some(sum), ..step.within(total.houses()) }
}
