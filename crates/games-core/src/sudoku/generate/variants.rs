//! Making a variant: draw its layout, fill it, and take clues out while it stays within its level.
//!
//! A clue stays out only if one solution is counted and the level's techniques reach it. That ends
//! on the level wanted far more often than digging blind does. A hard killer has no clues to take
//! out, so its cages are merged instead, on the same terms.

use super::{cages::Cover, enough_clues, full_grid, regions};
use crate::{
    Budget, OutOfBudget, Random,
    sudoku::{
        Cells, Grid, Layout, Level, Params, Removal, Setup, Variant, broken,
        count::{Counter, Tally},
        solve,
    },
};

/// For one count or one filling. Those that take longer are rare, and it is quicker to try another.
const PATIENCE: u64 = 2_000;
/// Few digs of a 6 × 6 need more than singles. Later digs of one solution learn from the first.
const MINI_DIGS: usize = 40;
/// Cages as they are first drawn seldom need a hard technique.
const FIRST_MERGES: usize = 4;
/// After so many merges that go too far, other cages are drawn.
const MOST_MISSES: usize = 8;

impl Params {
    /// Makes puzzles until one is of this variant and level. One with [`Removal::Unchecked`] is the
    /// first made.
    ///
    /// Two million steps is ample.
    pub fn deal(self, random: &mut Random, budget: &mut Budget) -> Result<Setup, OutOfBudget> {
        if self.variant == Variant::Classic {
            return Setup::deal(self.level, self.removal, random, budget);
        }
        loop {
            budget.step()?;
            let made = match self.variant == Variant::Killer && self.level >= Level::Hard {
                true => self.merge_cages(random, budget)?,
                false => self.dig_clues(random, budget)?,
            };
            if let Some(setup) = made {
                return Ok(setup);
            }
        }
    }

    fn blank_setup(self) -> Setup {
        let Self { level, removal, variant } = self;
        Setup { level: Some(level), removal, variant, ..Grid::EMPTY.into() }
    }

    fn dig_clues(
        self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Setup>, OutOfBudget> {
        let (mut setup, mut solution) = (self.blank_setup(), None);
        if self.variant == Variant::Killer {
            setup.cages = Cover::at_random(*solution.insert(full_grid(random)), random).cages();
        } else if self.variant == Variant::Jigsaw {
            setup.regions = Some(regions::at_random(random));
        }
        let layout = setup.layout().expect("drawn cages and regions are well formed");
        let counter = Counter::of(&layout);
        if solution.is_none() {
            solution = patiently(budget, |share| counter.fill(random, share))?.flatten();
        }
        let Some(solution) = solution else { return Ok(None) };
        let mut judge = Judge::new(&layout, counter, solution, self);
        for _ in 0..if self.variant == Variant::Mini { MINI_DIGS } else { 1 } {
            let (givens, level) = judge.dig(random, budget)?;
            if level == self.level || self.removal == Removal::Unchecked {
                return Ok(Some(Setup { givens, ..setup }));
            }
        }
        Ok(None)
    }

    fn merge_cages(
        self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Setup>, OutOfBudget> {
        let solution = full_grid(random);
        let mut cover = Cover::at_random(solution, random);
        let (mut too_easy, mut misses) = (None::<(Cover, Level)>, 0);
        for _ in 0..FIRST_MERGES {
            cover.merge_any(random);
        }
        loop {
            let setup = Setup { cages: cover.cages(), ..self.blank_setup() };
            let layout = setup.layout().expect("drawn cages are well formed");
            let mut judge = Judge::new(&layout, Counter::of(&layout), solution, self);
            match judge.level_of(&Grid::EMPTY, budget)? {
                Some(level) if level == self.level => return Ok(Some(setup)),
                Some(level) => too_easy = Some((cover, level)),
                None => misses += 1,
            }
            let Some((last, level)) = too_easy.as_ref().filter(|_| misses < MOST_MISSES) else {
                return Ok(None);
            };
            // One merge for each level that is still to climb.
            cover = last.clone();
            for _ in *level as usize..self.level as usize {
                if cover.merge_any(random).is_none() {
                    return Ok(None);
                }
            }
        }
    }

    /// Digging stops at so many clues.
    fn enough_clues(self) -> usize {
        let clues = match (self.variant, self.level, self.removal) {
            (Variant::Killer, Level::Easy, _) => 26,
            (Variant::Killer, ..) => 10,
            (_, level, Removal::Counted) => enough_clues(level),
            (_, level, Removal::Unchecked) => broken::clues(level),
        };
        clues * self.variant.side().pow(2) / 81
    }
}

/// Says which puzzles with one layout and one solution are fair, and how hard.
struct Judge<'a> {
    layout: &'a Layout,
    counter: Counter<'a>,
    solution: Grid,
    params: Params,
    /// Sets of cells that can be filled another way. Each needs a clue, which is quick to check.
    ambiguous: Vec<Cells>,
}

impl<'a> Judge<'a> {
    fn new(layout: &'a Layout, counter: Counter<'a>, solution: Grid, params: Params) -> Self {
        Self { layout, counter, solution, params, ambiguous: Vec::new() }
    }

    /// Takes out clues in random order, each with its opposite. Returns the rest, and their level.
    fn dig(
        &mut self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(Grid, Level), OutOfBudget> {
        let last = (self.params.variant.side() - 1) * 10;
        let opposite = |cell| last - cell;
        let mut order = Vec::from_iter(self.layout.cells().iter().filter(|&it| it <= opposite(it)));
        random.shuffle(&mut order);
        let (mut puzzle, mut level, enough) =
            (self.solution, Level::Easy, self.params.enough_clues());
        let mut clues = self.layout.cells();
        for cell in order {
            if clues.len() <= enough {
                break;
            }
            let left = clues - Cells::gather([cell, opposite(cell)]);
            if self.ambiguous.iter().any(|&cells| (cells & left).is_empty()) {
                continue;
            }
            let mut fewer = puzzle;
            (fewer.0[cell], fewer.0[opposite(cell)]) = (0, 0);
            // Clues that go straight back as singles change nothing, and need no solver.
            let is_single = |cell| self.layout.allowed(&fewer, cell).only().is_some();
            if is_single(cell) && is_single(opposite(cell)) {
                (puzzle, clues) = (fewer, left);
            } else if let Some(found) = self.level_of(&fewer, budget)? {
                (puzzle, clues, level) = (fewer, left, found);
            }
        }
        Ok((puzzle, level))
    }

    /// `None` unless the puzzle has one solution, and is no harder than the level wanted.
    fn level_of(
        &mut self,
        puzzle: &Grid,
        budget: &mut Budget,
    ) -> Result<Option<Level>, OutOfBudget> {
        let Params { variant, level, removal } = self.params;
        budget.step()?;
        if removal == Removal::Unchecked {
            return Ok(Some(level));
        }
        match patiently(budget, |share| self.counter.tally(puzzle, &self.solution, share))? {
            // The counter knows more than singles about cages, so this short cut is not for killers.
            Some(Tally::Forced) if variant != Variant::Killer => Ok(Some(Level::Easy)),
            Some(Tally::Forced | Tally::One) => {
                solve::level_up_to(self.layout, puzzle, level, budget)
            }
            Some(Tally::Several(cells)) => {
                self.ambiguous.push(cells);
                Ok(None)
            }
            None => Ok(None),
        }
    }
}

/// Runs a search on a small share of the budget. `None` if the share was not enough.
fn patiently<T>(
    budget: &mut Budget,
    search: impl FnOnce(&mut Budget) -> Result<T, OutOfBudget>,
) -> Result<Option<T>, OutOfBudget> {
    let mut share = Budget::new(PATIENCE);
    let found = search(&mut share).ok();
    budget.spend(share.spent())?;
    Ok(found)
}
