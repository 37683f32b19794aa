//! The solver that guesses. It answers one question quickly: how many solutions are there?
//!
//! A _band_ is three rows, and the places left for one digit in one band fit in 27 bits. A band is
//! also nine _triads_, each the three cells that a row shares with a box. A digit takes one triad
//! in each row and one in each box, and there are only six ways to do that, so a table can say at
//! once which triads are still of use. That one look-up does the work of several of a person's
//! techniques. When nothing more follows, the solver tries a digit in a cell that has two left,
//! and then tries without it. Bands suit only the classic grid, so variants go to [`general`].

mod general;

pub(super) use general::{Counter, Tally};
use serde::{Deserialize, Serialize};

use super::{Digits, Grid, Layout, Variant, layout::CLASSIC};
use crate::{Budget, OutOfBudget};

/// What a puzzle can be completed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solutions {
    /// Nothing: see [`clash`].
    None,
    /// Exactly this.
    One(Grid),
    /// These two, and perhaps more.
    Several(Grid, Grid),
}

impl Solutions {
    /// Takes in one more, and says whether there are now several.
    fn add(&mut self, solution: Grid) -> bool {
        *self = match *self {
            Self::One(first) => Self::Several(first, solution),
            _ => Self::One(solution),
        };
        matches!(self, Self::Several(..))
    }
}

/// Counts solutions, stopping at `limit`. A step is one position tried.
pub fn count(puzzle: &Grid, limit: u32, budget: &mut Budget) -> Result<u32, OutOfBudget> {
    let mut found = 0;
    if limit > 0 {
        Bands::of(puzzle).search(budget, &mut |_| {
            found += 1;
            found == limit
        })?;
    }
    Ok(found)
}

/// Finds the solution, or two of them.
pub fn solutions(puzzle: &Grid, budget: &mut Budget) -> Result<Solutions, OutOfBudget> {
    first_two(Bands::of(puzzle), budget)
}

/// The same, where a blank that has marks may hold only one of them.
pub(super) fn solutions_within(
    puzzle: &Grid,
    marks: &[Digits; 81],
    budget: &mut Budget,
) -> Result<Solutions, OutOfBudget> {
    let mut bands = Bands::of(puzzle);
    for cell in (0..81).filter(|&cell| puzzle[cell] == 0 && !marks[cell].is_empty()) {
        for digit in (Digits::ALL - marks[cell]).iter() {
            bands.places[cell / 27][usize::from(digit) - 1] &= !(1 << (cell % 27));
        }
    }
    first_two(bands, budget)
}

fn first_two(bands: Bands, budget: &mut Budget) -> Result<Solutions, OutOfBudget> {
    let mut found = Solutions::None;
    bands.search(budget, &mut |solved| found.add(solved.grid()))?;
    Ok(found)
}

/// Of a puzzle without a solution, the clues that are to blame: these alone have none either.
///
/// If the budget lasts, each of them is needed for that.
pub fn clash(puzzle: &Grid, budget: &mut Budget) -> Grid {
    CLASSIC.clash(puzzle, budget)
}

impl Layout {
    /// As [`solutions`], under these rules.
    pub fn solutions(&self, puzzle: &Grid, budget: &mut Budget) -> Result<Solutions, OutOfBudget> {
        if self.variant() == Variant::Classic {
            return solutions(puzzle, budget);
        }
        let mut found = Solutions::None;
        Counter::of(self).each_solution(puzzle, budget, &mut |solution| found.add(solution))?;
        Ok(found)
    }

    /// As [`clash`], under these rules. It is empty if the cages or regions alone are to blame.
    pub fn clash(&self, puzzle: &Grid, budget: &mut Budget) -> Grid {
        let conflicts = self.conflicts(puzzle);
        if !conflicts.is_empty() {
            return Grid(std::array::from_fn(|at| puzzle[at] * u8::from(conflicts.contains(at))));
        }
        let mut blamed = *puzzle;
        for cell in puzzle.filled().iter() {
            // One stubborn search must not starve the rest.
            let mut share = Budget::new(budget.left() / 8);
            blamed.0[cell] = 0;
            if self.solutions(&blamed, &mut share) != Ok(Solutions::None) {
                blamed.0[cell] = puzzle[cell];
            }
            let _ = budget.spend(share.spent());
        }
        blamed
    }
}

const ROW: u32 = 0o777;
const BAND: u32 = 0o777_777_777;
const COLUMN: u32 = 0o001_001_001;

/// A table with an entry for every nine bits.
macro_rules! table {
    (|$bits:ident| $entry:expr) => {{
        let (mut table, mut $bits) = ([0; 512], 0u32);
        while $bits < 512 {
            table[$bits as usize] = $entry;
            $bits += 1;
        }
        table
    }};
}

/// From a row's places to the triads that they are in.
static TRIADS: [u32; 512] = table!(|row| {
    (row & 0o7 != 0) as u32 | ((row & 0o70 != 0) as u32) << 1 | ((row & 0o700 != 0) as u32) << 2
});

/// From a band's triads to the cells of those that are in one of the six ways.
static USEFUL: [u32; 512] = table!(|triads| {
    let ways = [[0, 4, 8], [0, 5, 7], [1, 3, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6]];
    let (mut cells, mut way) = (0, 0);
    while way < 6 {
        let [a, b, c] = ways[way];
        if (triads >> a) & (triads >> b) & (triads >> c) & 1 == 1 {
            cells |= 7 << (3 * a) | 7 << (3 * b) | 7 << (3 * c);
        }
        way += 1;
    }
    cells
});

/// From a band's columns to the cells of those that are alone in their box.
static CLAIMED: [u32; 512] = table!(|columns| {
    (alone(columns & 0o7) | alone(columns & 0o70) | alone(columns & 0o700)) * COLUMN
});

const fn alone(bits: u32) -> u32 {
    if bits & bits.wrapping_sub(1) == 0 { bits } else { 0 }
}

fn rows(band: u32) -> [u32; 3] {
    [band & ROW, band >> 9 & ROW, band >> 18 & ROW]
}

/// The whole of each row that has one of these cells.
fn rows_of(cells: u32) -> u32 {
    let [top, middle, bottom] = rows(cells).map(|row| u32::from(row != 0));
    (top | middle << 9 | bottom << 18) * ROW
}

#[derive(Clone, Copy)]
struct Bands {
    /// By band, then by digit.
    places: [[u32; 9]; 3],
    /// `places` as it was when its consequences were last drawn.
    settled: [[u32; 9]; 3],
    unsolved: [u32; 3],
}

impl Bands {
    fn of(puzzle: &Grid) -> Self {
        let mut bands = Self { places: [[0; 9]; 3], settled: [[!0; 9]; 3], unsolved: [BAND; 3] };
        for (places, digits) in bands.places.iter_mut().zip(puzzle.0.chunks(27)) {
            let mut clues = [0; 10];
            for (cell, &digit) in digits.iter().enumerate() {
                clues[usize::from(digit)] |= 1 << cell;
            }
            // Two alike in a row leave the digit no place there, or one of their cells no digit.
            *places = std::array::from_fn(|digit| {
                let [top, middle, bottom] = rows(clues[digit + 1]).map(alone);
                clues[0] & !rows_of(clues[digit + 1]) | top | middle << 9 | bottom << 18
            });
        }
        bands
    }

    /// Shows each solution to `is_enough` until that returns true, and says whether it did.
    fn search(
        mut self,
        budget: &mut Budget,
        is_enough: &mut impl FnMut(&Self) -> bool,
    ) -> Result<bool, OutOfBudget> {
        loop {
            budget.step()?;
            let Some(pairs) = self.deduce() else { return Ok(false) };
            let Some((band, cell)) = self.cell_to_guess(pairs) else { return Ok(is_enough(&self)) };
            let digit = self.places[band].iter().take_while(|&&places| places & cell == 0).count();
            let mut guess = self;
            guess.places[band][digit] &= cell | !rows_of(cell);
            if guess.search(budget, is_enough)? {
                return Ok(true);
            }
            self.places[band][digit] &= !cell;
        }
    }

    /// Draws every cheap conclusion. Returns the cells with two digits left, unless it is stuck.
    fn deduce(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.settle::<0>()? | self.settle::<1>()? | self.settle::<2>()? {}
            let (mut pairs, mut placed) = ([0; 3], false);
            for (band, places) in self.places.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for &cells in places.iter() {
                    thrice |= twice & cells;
                    twice |= once & cells;
                    once |= cells;
                }
                if once != BAND {
                    return None;
                }
                pairs[band] = twice & !thrice;
                let singles = self.unsolved[band] & !twice;
                if singles != 0 {
                    placed = true;
                    for cells in places.iter_mut().filter(|cells| **cells & singles != 0) {
                        let single = *cells & singles & (*cells & singles).wrapping_neg();
                        *cells &= single | !rows_of(single);
                    }
                }
            }
            if !placed {
                return Some(pairs);
            }
        }
    }

    /// Follows up each digit whose places in a band have changed, and says whether any had.
    #[inline(always)]
    fn settle<const B: usize>(&mut self) -> Option<bool> {
        let mut changed = false;
        for digit in 0..9 {
            let before = self.places[B][digit];
            if before == self.settled[B][digit] {
                continue;
            }
            changed = true;
            let [top, middle, bottom] = rows(before).map(|row| TRIADS[row as usize]);
            let places = before & USEFUL[((top | middle << 3 | bottom << 6) & ROW) as usize];
            if places == 0 {
                return None;
            }
            let [top, middle, bottom] = rows(places);
            let claimed = CLAIMED[(top | middle | bottom) as usize];
            self.places[(B + 1) % 3][digit] &= !claimed;
            self.places[(B + 2) % 3][digit] &= !claimed;

            let solved = alone(top) | alone(middle) << 9 | alone(bottom) << 18;
            self.unsolved[B] &= !solved;
            self.places[B].iter_mut().for_each(|other| *other &= !solved);
            (self.places[B][digit], self.settled[B][digit]) = (places, places);
        }
        Some(changed)
    }

    /// A band and a cell's bit: one with two digits left if there is any, in the emptiest band.
    fn cell_to_guess(&self, pairs: [u32; 3]) -> Option<(usize, u32)> {
        let choices = if pairs == [0; 3] { self.unsolved } else { pairs };
        let bands = (0..3).filter(|&band| choices[band] != 0);
        let band = bands.max_by_key(|&band| self.unsolved[band].count_ones())?;
        Some((band, choices[band] & choices[band].wrapping_neg()))
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (cells, places) in grid.0.chunks_mut(27).zip(self.places) {
            for (digit, places) in (1..).zip(places) {
                // A solved band has each digit once in each row.
                for (start, row) in [0, 9, 18].into_iter().zip(rows(places)) {
                    cells[start + row.trailing_zeros() as usize] = digit;
                }
            }
        }
        grid
    }
}

#[cfg(test)]
mod tests;
