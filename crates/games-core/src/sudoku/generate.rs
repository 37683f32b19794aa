//! Making a puzzle: fill a grid, take clues out, and keep it if it is of the level wanted.

mod cages;
mod regions;
mod variants;

use serde::{Deserialize, Serialize};

use super::{
    Digits, Grid, House, Level, Removal, Setup, Sudoku, broken, count, layout::CLASSIC, solve,
};
use crate::{Budget, Date, Game, OutOfBudget, Random};

/// From Monday to Sunday.
const WEEK: [Level; 7] = {
    use Level::*;
    [Easy, Medium, Medium, Hard, Hard, Expert, Master]
};

/// A full grid being turned into a puzzle.
#[derive(Clone, Debug)]
pub struct Dig {
    puzzle: Grid,
    removal: Removal,
    /// Cells of the top half. Each stands for its mirror image too, which keeps the symmetry.
    untried: Vec<usize>,
}

/// One attempt to take out a clue and its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trial {
    /// The two cells. At the centre they are the same.
    pub cells: [usize; 2],
    /// Whether they stayed out.
    pub removed: bool,
}

impl Dig {
    /// Fills a grid at random, and picks the order in which to try its clues.
    pub fn new(removal: Removal, random: &mut Random) -> Self {
        let mut untried: Vec<usize> = (0..=40).collect();
        random.shuffle(&mut untried);
        Self { puzzle: full_grid(random), removal, untried }
    }

    /// The clues that stand.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// Tries the next clue, unless all have been tried.
    pub fn step(&mut self, budget: &mut Budget) -> Result<Option<Trial>, OutOfBudget> {
        let Some(&cell) = self.untried.last() else { return Ok(None) };
        let cells = [cell, 80 - cell];
        let fewer = match self.removal {
            Removal::Counted => remove_if_unique(self.puzzle, cells, budget)?,
            Removal::Unchecked => broken::remove(self.puzzle, cells),
        };
        let removed = fewer != self.puzzle;
        self.puzzle = fewer;
        self.untried.pop();
        Ok(Some(Trial { cells, removed }))
    }

    /// Goes on until at most `clues` stand, or no more can go.
    pub fn down_to(&mut self, clues: usize, budget: &mut Budget) -> Result<Grid, OutOfBudget> {
        let standing = |puzzle: &Grid| puzzle.0.iter().filter(|&&digit| digit != 0).count();
        while standing(&self.puzzle) > clues && self.step(budget)?.is_some() {}
        Ok(self.puzzle)
    }
}

fn remove_if_unique(
    puzzle: Grid,
    cells: [usize; 2],
    budget: &mut Budget,
) -> Result<Grid, OutOfBudget> {
    let mut fewer = puzzle;
    for cell in cells {
        fewer.0[cell] = 0;
    }
    // Two solutions are as bad as a million, so stop there.
    let is_unique = count(&fewer, 2, budget)? == 1;
    Ok(if is_unique { fewer } else { puzzle })
}

/// Randomised backtracking. It cannot fail, since the empty grid has a solution.
fn full_grid(random: &mut Random) -> Grid {
    fn fill(grid: &mut Grid, cell: usize, used: [[Digits; 9]; 3], random: &mut Random) -> bool {
        if cell == 81 {
            return true;
        }
        let [row, column, block] = House::around(cell).map(House::number);
        let mut untried = Digits::ALL - used[0][row] - used[1][column] - used[2][block];
        while let Some(digit) = untried.iter().nth(random.index(untried.len().max(1))) {
            let (mut used, chosen) = (used, Digits::of(digit));
            for (houses, index) in used.iter_mut().zip([row, column, block]) {
                houses[index] = houses[index] | chosen;
            }
            grid.0[cell] = digit;
            if fill(grid, cell + 1, used, random) {
                return true;
            }
            untried = untried - chosen;
        }
        false
    }
    let mut grid = Grid::EMPTY;
    fill(&mut grid, 0, Default::default(), random);
    grid
}

impl Setup {
    /// Digs puzzles until one is of this level. One with [`Removal::Unchecked`] is the first dug.
    ///
    /// A million steps is ample.
    pub fn deal(
        level: Level,
        removal: Removal,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        loop {
            let mut dig = Dig::new(removal, random);
            let givens = match removal {
                Removal::Counted => dig.down_to(enough_clues(level), budget)?,
                Removal::Unchecked => dig.down_to(broken::clues(level), budget)?,
            };
            if removal == Removal::Unchecked
                || solve::level_up_to(&CLASSIC, &givens, level, budget)? == Some(level)
            {
                return Ok(Self { level: Some(level), removal, ..givens.into() });
            }
        }
    }

    pub(crate) fn daily_level(date: Date) -> Level {
        WEEK[date.weekday()]
    }

    /// The puzzle of a date. They grow harder from Monday to Sunday.
    pub fn daily(date: Date, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        Self::deal(Self::daily_level(date), Removal::Counted, &mut date.random(Sudoku::ID), budget)
    }
}

/// Spare clues do not set the level, but they give a beginner more places to start.
fn enough_clues(level: Level) -> usize {
    if level == Level::Easy { 36 } else { 0 }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{sudoku::grade, testing::seeded};

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn every_puzzle_is_unique_symmetric_and_of_its_level(seed: u64) {
            for level in Level::ALL {
                let (random, budget) = (&mut Random::new(seed), &mut Budget::new(1_000_000));
                let givens = Setup::deal(level, Removal::Counted, random, budget).unwrap().givens;
                prop_assert_eq!(count(&givens, 2, budget), Ok(1));
                prop_assert!(givens.filled().iter().all(|cell| givens[80 - cell] != 0));
                prop_assert_eq!(grade(&givens, budget).unwrap().unwrap().level(), Some(level));
            }
        }
    }

    #[test]
    fn a_deal_without_steps_gives_no_puzzle() {
        let (random, budget) = (&mut Random::new(1), &mut Budget::new(20));
        assert_eq!(Setup::deal(Level::Hard, Removal::Counted, random, budget), Err(OutOfBudget));
    }
}
