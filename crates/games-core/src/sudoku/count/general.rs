//! The solver that guesses, for any layout.
//!
//! It keeps the marks of each cell, and follows up only the cells whose marks have changed: a last
//! mark leaves the cell's peers, a digit's last place in a house takes it, and a cage keeps only the
//! marks that can make its sum. When nothing more follows, it tries a digit where there are fewest
//! choices, and then tries without it.

use std::mem::take;

use crate::{
    Budget, OutOfBudget, Random,
    sudoku::{
        Cells, Digits, Grid, Layout,
        sums::{Total, fit, must_differ},
    },
};

pub(in crate::sudoku) struct Counter<'a> {
    layout: &'a Layout,
    /// Each as a set and as a list.
    houses: Vec<(Cells, Vec<u8>)>,
    /// The cages, and the innies and outies whose digits must differ as a cage's do.
    totals: Vec<Total>,
    /// The steps that one position costs, so that a budget lasts about as long as on the classic grid.
    cost: u64,
}

pub(in crate::sudoku) enum Tally {
    /// One solution, found without a guess. Without cages, that is by singles alone.
    Forced,
    One,
    /// Another solution differs in these cells.
    Several(Cells),
}

#[derive(Clone, Copy)]
struct Marks {
    digits: [Digits; 81],
    /// The cells whose digit has not yet been taken from their peers.
    open: Cells,
    /// Those of them that have one mark.
    singles: Cells,
    changed: Cells,
}

impl Marks {
    /// `None` if that leaves the cell nothing.
    #[inline]
    fn keep(&mut self, cell: usize, digits: Digits) -> Option<()> {
        let left = self.digits[cell] & digits;
        if left != self.digits[cell] {
            left.first()?;
            self.digits[cell] = left;
            self.changed = self.changed | Cells::of(cell);
            if left.only().is_some() {
                self.singles = self.singles | Cells::of(cell);
            }
        }
        Some(())
    }

    fn grid(&self) -> Grid {
        Grid(self.digits.map(|digits| digits.only().unwrap_or(0)))
    }
}

impl<'a> Counter<'a> {
    pub(in crate::sudoku) fn of(layout: &'a Layout) -> Self {
        let members = layout.houses().iter().map(|&house| layout.cells_of(house));
        let houses = members.map(|cells| (cells, cells.iter().map(|cell| cell as u8).collect()));
        let mut totals = Total::of_cages(layout);
        let left_over = Total::left_over(layout, &totals).into_iter();
        totals.extend(left_over.filter(|total| must_differ(layout, total.cells)));
        let cost = if totals.is_empty() { 4 } else { 16 };
        Self { layout, houses: houses.collect(), totals, cost }
    }

    /// Shows each solution to `is_enough` until that returns true.
    pub(in crate::sudoku) fn each_solution(
        &self,
        puzzle: &Grid,
        budget: &mut Budget,
        is_enough: &mut dyn FnMut(Grid) -> bool,
    ) -> Result<(), OutOfBudget> {
        let Some(marks) = self.marks_of(puzzle) else { return Ok(()) };
        self.search(marks, &mut |_| 0, budget, is_enough).map(drop)
    }

    /// Looks for a solution other than the one that the puzzle is known to have.
    pub(in crate::sudoku) fn tally(
        &self,
        puzzle: &Grid,
        known: &Grid,
        budget: &mut Budget,
    ) -> Result<Tally, OutOfBudget> {
        let (before, mut other) = (budget.spent(), None);
        self.each_solution(puzzle, budget, &mut |solution| {
            other = (solution != *known).then(|| solution.differences(known));
            other.is_some()
        })?;
        Ok(match other {
            Some(cells) => Tally::Several(cells),
            None if budget.spent() - before == self.cost => Tally::Forced,
            None => Tally::One,
        })
    }

    /// A full grid at random, if the layout has any.
    pub(in crate::sudoku) fn fill(
        &self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, OutOfBudget> {
        let mut full = None;
        if let Some(marks) = self.marks_of(&Grid::EMPTY) {
            self.search(marks, &mut |choices| random.index(choices), budget, &mut |grid| {
                full = Some(grid);
                true
            })?;
        }
        Ok(full)
    }

    /// `None` if the clues clash in a house. Those that clash in a cage fit no combination.
    fn marks_of(&self, puzzle: &Grid) -> Option<Marks> {
        let (cells, all) = (self.layout.cells(), self.layout.digits());
        let mut digits = [all; 81];
        for (_, house) in &self.houses {
            let mut clues = Digits::NONE;
            for &cell in house {
                let clue = Digits::of(puzzle[usize::from(cell)]) & all;
                (clues & clue).is_empty().then_some(())?;
                clues = clues | clue;
            }
            house.iter().for_each(|&cell| digits[usize::from(cell)].0 &= !clues.0);
        }
        let (mut open, mut singles) = (Cells::NONE, Cells::NONE);
        for (cell, digits) in digits.iter_mut().enumerate() {
            if !cells.contains(cell) {
                *digits = Digits::NONE;
                continue;
            }
            if puzzle[cell] != 0 {
                *digits = Digits::of(puzzle[cell]) & all;
            } else {
                open = open | Cells::of(cell);
            }
            digits.first()?;
            if digits.only().is_some() {
                singles = singles | Cells::of(cell);
            }
        }
        Some(Marks { digits, open, singles: singles & open, changed: cells })
    }

    /// `pick` says which of so many digits to try first.
    fn search(
        &self,
        mut marks: Marks,
        pick: &mut dyn FnMut(usize) -> usize,
        budget: &mut Budget,
        is_enough: &mut dyn FnMut(Grid) -> bool,
    ) -> Result<bool, OutOfBudget> {
        loop {
            budget.spend(self.cost)?;
            if self.deduce(&mut marks).is_none() {
                return Ok(false);
            }
            let Some((cell, choices)) = self.narrowest(&marks) else {
                return Ok(is_enough(marks.grid()));
            };
            let digit = Digits::gather(choices.iter().nth(pick(choices.len())));
            let mut guess = marks;
            guess.keep(cell, digit);
            if self.search(guess, pick, budget, is_enough)? {
                return Ok(true);
            }
            marks.keep(cell, Digits::ALL - digit);
        }
    }

    /// Draws every cheap conclusion. `None` if it is stuck.
    fn deduce(&self, marks: &mut Marks) -> Option<()> {
        let mut unsummed = Cells::NONE;
        while !marks.changed.is_empty() {
            self.place_singles(marks)?;
            let changed = take(&mut marks.changed);
            unsummed = unsummed | changed;
            self.find_last_places(marks, changed)?;
            if marks.changed.is_empty() {
                self.fit_totals(marks, take(&mut unsummed))?;
            }
        }
        Some(())
    }

    fn place_singles(&self, marks: &mut Marks) -> Option<()> {
        while let Some(cell) = marks.singles.first() {
            marks.singles = marks.singles - Cells::of(cell);
            marks.open = marks.open - Cells::of(cell);
            let others = Digits::ALL - marks.digits[cell];
            for peer in (self.layout.peers(cell) & marks.open).iter() {
                marks.keep(peer, others)?;
            }
        }
        Some(())
    }

    fn find_last_places(&self, marks: &mut Marks, changed: Cells) -> Option<()> {
        for (_, cells) in self.houses.iter().filter(|(house, _)| !(*house & changed).is_empty()) {
            let (mut once, mut twice, mut fixed) = (0, 0, 0);
            for &cell in cells {
                let Digits(digits) = marks.digits[usize::from(cell)];
                twice |= once & digits;
                once |= digits;
                fixed |= if digits & (digits - 1) == 0 { digits } else { 0 };
            }
            (Digits(once) == self.layout.digits()).then_some(())?;
            for digit in Digits(once & !twice & !fixed).iter() {
                let has_it = |&cell: &usize| marks.digits[cell].contains(digit);
                let cell = cells.iter().map(|&cell| usize::from(cell)).find(has_it)?;
                marks.keep(cell, Digits::of(digit))?;
            }
        }
        Some(())
    }

    fn fit_totals(&self, marks: &mut Marks, changed: Cells) -> Option<()> {
        for total in self.totals.iter().filter(|total| !(total.cells & changed).is_empty()) {
            let left = fit(&marks.digits, total.cells, total.sum);
            total.cells.iter().zip(left).try_for_each(|(cell, left)| marks.keep(cell, left))?;
        }
        Some(())
    }

    /// A cell and the digits to try there: the cell with fewest marks, unless that has over two
    /// and some digit has only two places in a house.
    fn narrowest(&self, marks: &Marks) -> Option<(usize, Digits)> {
        let mut best: Option<(usize, Digits)> = None;
        for cell in marks.open.iter() {
            let digits = marks.digits[cell];
            if digits.len() == 2 {
                return Some((cell, digits));
            }
            if best.is_none_or(|(_, fewest)| digits.len() < fewest.len()) {
                best = Some((cell, digits));
            }
        }
        let one_of_two_places = |&(house, _): &(Cells, Vec<u8>)| {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for Digits(digits) in house.iter().map(|cell| marks.digits[cell]) {
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            let digit = Digits(twice & !thrice).first()?;
            let cell = house.iter().find(|&cell| marks.digits[cell].contains(digit))?;
            Some((cell, Digits::of(digit)))
        };
        best.map(|best| self.houses.iter().find_map(one_of_two_places).unwrap_or(best))
    }
}
