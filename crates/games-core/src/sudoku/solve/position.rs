//! A full set of pencil marks, kept both by cell and by digit.

use super::{
    Link, Step,
    walk::{self, Cause},
};
use crate::sudoku::{Candidate, Cells, Digits, Grid, House, Layout, layout::CLASSIC, sums::Total};

#[derive(Clone)]
pub(in crate::sudoku) struct Position<'a> {
    pub(super) layout: &'a Layout,
    /// In a killer, the cages and what the rule of 45 leaves over.
    pub(super) cages: Vec<Total>,
    pub(super) left_over: Vec<Total>,
    grid: Grid,
    /// The marks of each cell. A filled cell has none.
    pub(in crate::sudoku) digits: [Digits; 81],
    /// The cells in which each digit is marked. Index 0 has the blank cells.
    places: [Cells; 10],
    /// For each digit, the cells that a search passes over, since their fate has been found already.
    found: [Cells; 10],
}

impl<'a> Position<'a> {
    /// By the classic rules.
    pub(in crate::sudoku) fn of(grid: &Grid) -> Self {
        Self::on(&CLASSIC, grid)
    }

    pub(in crate::sudoku) fn on(layout: &'a Layout, grid: &Grid) -> Self {
        let cages = Total::of_cages(layout);
        let mut position = Self {
            layout,
            left_over: Total::left_over(layout, &cages),
            cages,
            grid: *grid,
            digits: [Digits::NONE; 81],
            places: [Cells::NONE; 10],
            found: [Cells::NONE; 10],
        };
        layout.cells().iter().for_each(|cell| position.digits[cell] = layout.digits());
        position.places[..=layout.variant().side()].fill(layout.cells());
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
        for peer in (self.peers(cell) & self.places(digit)).iter() {
            self.remove(Candidate(peer, digit));
        }
        self.grid.0[cell] = digit;
        self.digits[cell] = Digits::NONE;
        self.places.iter_mut().for_each(|places| *places = *places - Cells::of(cell));
    }

    pub(super) fn houses(&self) -> impl Iterator<Item = House> + Clone + use<'a> {
        self.layout.houses().iter().copied()
    }

    pub(super) fn peers(&self, cell: usize) -> Cells {
        self.layout.peers(cell)
    }

    /// What the blanks of a total must add up to.
    pub(super) fn still_needed(&self, total: &Total) -> u32 {
        total.sum.saturating_sub(self.grid.sum(total.cells - self.blanks()))
    }

    pub(super) fn places(&self, digit: u8) -> Cells {
        self.places[usize::from(digit)]
    }

    pub(super) fn places_in(&self, house: House, digit: u8) -> Cells {
        self.places(digit) & self.layout.cells_of(house)
    }

    /// The cells that have exactly this many marks.
    pub(super) fn with_marks(&self, count: usize) -> Cells {
        Cells::gather(self.blanks().iter().filter(|&cell| self.digits[cell].len() == count))
    }

    /// Each house with just two places for a digit, and those places, both ways round.
    pub(super) fn strong_links(&self, digit: u8) -> Vec<(House, usize, usize)> {
        let mut links = Vec::with_capacity(2 * self.layout.houses().len());
        for house in self.houses() {
            let places = self.places_in(house, digit);
            if let Some(one) = places.first()
                && let Some(other) = (places - Cells::of(one)).only()
            {
                links.extend([(house, one, other), (house, other, one)]);
            }
        }
        links
    }

    /// Joins the marks of a step's pattern in order, by links that are strong and weak in turn.
    pub(super) fn chained(&self, step: Step) -> Step {
        let chain = &step.pattern;
        let link = |(index, &ends)| Link { ends, strong: index % 2 == 0 };
        let cause = |place: usize| {
            let (Candidate(from, _), Candidate(to, digit)) = (chain[place - 1], chain[place]);
            let has_both =
                |&house: &House| self.places_in(house, digit) == Cells::gather([from, to]);
            let house = self.layout.houses_of(to).find(has_both).filter(|_| from != to);
            house.map_or(Cause::Cell(to), |house| Cause::House(house, digit))
        };
        let walk = walk::alternating(chain.iter().map(|&mark| vec![mark]), cause);
        Step { links: chain.array_windows().enumerate().map(link).collect(), walk, ..step }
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
        let mut marks = Vec::new();
        for digit in digits.iter() {
            let places = (self.places(digit) & cells) - self.found[usize::from(digit)];
            places.iter().for_each(|cell| marks.push(Candidate(cell, digit)));
        }
        marks
    }

    /// The marks for any of these digits in any of these cells.
    pub(super) fn marks(&self, cells: Cells, digits: Digits) -> Vec<Candidate> {
        let marks = |digit| (self.places(digit) & cells).iter().map(move |at| Candidate(at, digit));
        digits.iter().flat_map(marks).collect()
    }
}
