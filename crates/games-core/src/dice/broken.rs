//! Dealing without the solver, kept so that the explainer can show it.

use serde::{Deserialize, Serialize};

use super::{Goal, Mechanic, Puzzle, Setup, generate::sketch::scatter, solve};
use crate::{Budget, OutOfBudget, Random};

const SHAPE: &str = "xxxx/xxxx/xxxx";

/// A way to deal a random map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Dealer {
    /// Deals again until the solver finds a way to win, and a way to go wrong.
    Proved,
    /// Broken: the first map that comes.
    Unchecked,
}

impl Dealer {
    /// Two stacks, twelve tiles, and eight to own.
    pub fn deal(self, random: &mut Random, budget: &mut Budget) -> Result<Setup, OutOfBudget> {
        loop {
            let puzzle = random_map(random);
            if self == Self::Unchecked {
                return Ok(Setup::unchecked(puzzle));
            }
            budget.step()?;
            let report = solve(&puzzle, budget);
            if report.solutions > 0 && report.traps > 0 {
                return Ok(puzzle.into());
            }
        }
    }
}

fn random_map(random: &mut Random) -> Puzzle {
    let mut map = scatter(SHAPE, 2, &[Mechanic::Vanguard], random);
    map.goal = Goal::Own(8);
    Puzzle(map)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Game,
        dice::{DiceLab, STEPS},
    };

    fn impossible_in_500(dealer: Dealer) -> usize {
        let mut random = Random::new(1);
        let impossible = |_: &u32| {
            let setup = dealer.deal(&mut random, &mut Budget::new(STEPS)).unwrap();
            assert_eq!(DiceLab::is_broken(&setup), dealer == Dealer::Unchecked);
            solve(setup.puzzle(), &mut Budget::new(STEPS)).solvable == Some(false)
        };
        (0..500).filter(impossible).count()
    }

    #[test]
    fn only_unchecked_maps_are_ever_impossible() {
        assert_eq!(impossible_in_500(Dealer::Proved), 0);
        assert!(impossible_in_500(Dealer::Unchecked) > 120);
    }
}
