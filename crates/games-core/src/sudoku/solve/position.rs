//! A full set of pencil marks, kept both by cell and by digit.

use super::Step;
use crate::sudoku::{Candidate, Cells, Digits, Grid, House, grid::peers};

#[derive(Clone)]
pub(in crate::sudoku) struct Position {
    /// The marks of each cell. A filled cell has none.
    pub(in crate::sudoku) digits: [Digits; 81],
    /// The cells in which each digit is marked. Index 0 has the blank cells.
    places: [Cells; 10],
    /// For each digit, the cells that a search passes over, since their fate has been found already.
    found: [Cells; 10],
}

impl Position {
    pub(in crate::sudoku) fn of(grid: &Grid) -> Self {
        let mut position =
            Self { digits: [Digits::ALL; 81], places: [Cells::ALL; 10], found: [Cells::NONE; 10] };
        grid.filled().iter().for_each(|cell| position.place(Candidate(cell, grid[cell])));
        position
    }

    pub(in crate::sudoku) fn blanks(&self) -> Cells {
        self.places[0]
    }

    pub(in crate::sudoku) fn apply(&mut self, step: &Step) {
        step.placed.into_iter().for_each(|candidate| self.place(candidate));
        step.removed.iter().for_each(|&candidate| self.remove(candidate));
    }

    pub(in crate::sudoku) fn remove(&mut self, Candidate(cell, digit): Candidate) {
        self.digits[cell] = self.digits[cell] - Digits::of(digit);
        self.places[usize::from(digit)] = self.places(digit) - Cells::of(cell);
    }

    pub(in crate::sudoku) fn place(&mut self, Candidate(cell, digit): Candidate) {
        for peer in (peers(cell) & self.places(digit)).iter() {
            self.remove(Candidate(peer, digit));
        }
        self.digits[cell] = Digits::NONE;
        self.places.iter_mut().for_each(|places| *places = *places - Cells::of(cell));
    }

    pub(super) fn places(&self, digit: u8) -> Cells {
        self.places[usize::from(digit)]
    }

    pub(super) fn places_in(&self, house: House, digit: u8) -> Cells {
        self.places(digit) & house.cells()
    }

    /// The cells that have exactly this many marks.
    pub(super) fn with_marks(&self, count: usize) -> Cells {
        Cells::gather(self.blanks().iter().filter(|&cell| self.digits[cell].len() == count))
    }

    /// Each house with just two places for a digit, and those places, both ways round.
    pub(super) fn strong_links(&self, digit: u8) -> Vec<(House, usize, usize)> {
        let ends = |house| {
            let places = self.places_in(house, digit);
            let one = places.first()?;
            let other = (places - Cells::of(one)).only()?;
            Some([(house, one, other), (house, other, one)])
        };
        House::all().filter_map(ends).flatten().collect()
    }

    /// Makes later searches pass over what a step places or rules out. The marks stay.
    pub(super) fn pass_over(&mut self, step: &Step) {
        for &Candidate(cell, digit) in step.placed.iter().chain(&step.removed) {
            self.found[usize::from(digit)] = self.found[usize::from(digit)] | Cells::of(cell);
        }
    }

    pub(super) fn is_news(&self, &Candidate(cell, digit): &Candidate) -> bool {
        !self.found[usize::from(digit)].contains(cell)
    }

    /// Those of the [`marks`](Self::marks) that it would be news to rule out.
    pub(super) fn removable(&self, cells: Cells, digits: Digits) -> Vec<Candidate> {
        let mut marks = self.marks(cells, digits);
        marks.retain(|mark| self.is_news(mark));
        marks
    }

    /// The marks for any of these digits in any of these cells.
    pub(super) fn marks(&self, cells: Cells, digits: Digits) -> Vec<Candidate> {
        let marks = |digit| (self.places(digit) & cells).iter().map(move |at| Candidate(at, digit));
        digits.iter().flat_map(marks).collect()
    }
}
