//! Strict play: a dig loses if any layout that fits the numbers has a mine there.
//!
//! The real layout fits, so the search starts from it. It puts a mine on the square, which upsets
//! some numbers, and changes their other neighbours until every number and the count of mines are
//! right again. That is complete, stays near the dig, and is small enough for a game's page.
//!
//! Only a layout that has been found can lose a game, so a dig that can be proved never does. A
//! search that runs out of steps lets the dig stand, at the same point on every machine. Records
//! rest on this: changing the order of the search, or its limits, takes a new format version.

use super::{Field, Square};
use crate::{Budget, OutOfBudget};

/// The most steps for one dig, and what each dig adds to the game's allowance. However long a
/// record is, it then replays quickly.
const MOST_STEPS: u64 = 1_000_000;
const STEPS_EARNED: u64 = 1_000;
pub(super) const FIRST_ALLOWANCE: u64 = 20 * MOST_STEPS;
/// Bounds the depth of the search.
const MOST_CHANGES: usize = 400;

/// The squares that differ from `mines` in a layout that fits all that is on show, and has a mine
/// on `target`, which comes first. `None` if there is none, or the steps ran out.
pub(super) fn counterexample(
    field: Field,
    squares: &[Square],
    mines: &[bool],
    target: usize,
    allowance: &mut u64,
) -> Option<Vec<usize>> {
    let mut search = Search {
        field,
        squares,
        mines,
        is_decided: vec![false; squares.len()],
        excess: vec![0; squares.len()],
        added: 0,
        changed: Vec::new(),
        budget: Budget::new(MOST_STEPS.min(*allowance)),
    };
    let found = search.change_one_of(&[target]);
    *allowance = *allowance - search.budget.spent() + STEPS_EARNED;
    (found == Ok(true)).then_some(search.changed)
}

struct Search<'a> {
    field: Field,
    squares: &'a [Square],
    mines: &'a [bool],
    /// Whether a square has been changed, or is known to lead nowhere if it is.
    is_decided: Vec<bool>,
    /// How many more mines touch each square than really do.
    excess: Vec<i8>,
    /// How many more there are in all.
    added: i32,
    changed: Vec<usize>,
    budget: Budget,
}

impl Search<'_> {
    /// True if changing one of these leads to a layout that fits. The changes then stay made.
    fn change_one_of(&mut self, choices: &[usize]) -> Result<bool, OutOfBudget> {
        for &square in choices {
            self.is_decided[square] = true;
            self.changed.push(square);
            self.count(square, 1);
            if self.mend()? {
                return Ok(true);
            }
            self.count(square, -1);
            self.changed.pop();
        }
        choices.iter().for_each(|&square| self.is_decided[square] = false);
        Ok(false)
    }

    /// Takes the upset number that has the fewest ways to be put right, and last of all the count.
    fn mend(&mut self) -> Result<bool, OutOfBudget> {
        self.budget.spend(self.changed.len() as u64)?;
        if self.changed.len() > MOST_CHANGES {
            return Err(OutOfBudget);
        }
        let mut tightest: Option<(usize, Vec<usize>)> = None;
        for &square in &self.changed {
            for number in self.field.around(square) {
                let excess = self.excess[number];
                if excess == 0 || !self.is_open(number) {
                    continue;
                }
                let mut choices = Vec::new();
                for neighbour in self.field.around(number) {
                    if self.can_change(neighbour, excess > 0) {
                        choices.push(neighbour);
                    }
                }
                let needed = usize::from(excess.unsigned_abs());
                let Some(slack) = choices.len().checked_sub(needed) else { return Ok(false) };
                if tightest.as_ref().is_none_or(|&(least, _)| slack < least) {
                    tightest = Some((slack, choices));
                }
            }
        }
        match tightest {
            Some((_, choices)) => self.change_one_of(&choices),
            None if self.added == 0 => Ok(true),
            None => self.mend_count(),
        }
    }

    /// A square that touches no number upsets none, so those are tried first.
    fn mend_count(&mut self) -> Result<bool, OutOfBudget> {
        self.budget.spend(self.squares.len() as u64 / 16)?;
        let (mut inland, mut coast) = (Vec::new(), Vec::new());
        for square in 0..self.squares.len() {
            if self.can_change(square, self.added > 0) {
                let touches_number = self.field.around(square).any(|other| self.is_open(other));
                if touches_number { &mut coast } else { &mut inland }.push(square);
            }
        }
        // They are all alike, so if the first will not do, none will.
        if self.change_one_of(&inland[..inland.len().min(1)])? {
            return Ok(true);
        }
        inland.iter().for_each(|&square| self.is_decided[square] = true);
        let found = self.change_one_of(&coast);
        inland.iter().for_each(|&square| self.is_decided[square] = false);
        found
    }

    fn is_open(&self, square: usize) -> bool {
        matches!(self.squares[square], Square::Open(_))
    }

    /// Whether the square can lose its mine or, if there are not too many, gain one.
    fn can_change(&self, square: usize, has_too_many: bool) -> bool {
        self.mines[square] == has_too_many && !self.is_decided[square] && !self.is_open(square)
    }

    /// Counts a change of the square, or with -1 takes that back.
    fn count(&mut self, square: usize, times: i8) {
        let by = if self.mines[square] { -times } else { times };
        self.added += i32::from(by);
        for neighbour in self.field.around(square) {
            self.excess[neighbour] += by;
        }
    }
}

#[cfg(test)]
mod tests;
