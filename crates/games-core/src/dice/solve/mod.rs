//! What the solver can say of a puzzle. How it searches is in [`search`].

mod advice;
mod lookahead;
mod review;
mod search;
mod simple;
#[cfg(test)]
mod tests;

use self::lookahead::lookahead;
pub use advice::{Advice, Branch, advise, branches};
pub use review::{Review, review};
pub(super) use review::{is_decorative, needs_faces};
pub(super) use search::{Quick, Search};
use serde::{Deserialize, Serialize};
pub use simple::SimpleRule;

use super::{Attack, Dice, Faces, Puzzle, position::Rules, stack::Stack};
use crate::Budget;

/// A budget that is ample for any map that a person would enjoy, and soon over for the rest.
pub const STEPS: u64 = 2_000_000;

/// The least blind chance of levels 1 to 4.
const LEVEL_FLOORS: [f64; 4] = [0.2, 0.04, 0.01, 0.001];

/// A puzzle's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// `None` if the budget ran out before a solution was found.
    pub solvable: Option<bool>,
    /// Whether every line was searched. If not, par is an upper bound and the rest lower bounds.
    pub complete: bool,
    /// The fewest attacks that solve it.
    pub par: Option<u8>,
    /// Sequences of attacks that solve it, of any length.
    pub solutions: u64,
    /// Sets of attacks among those, order ignored. A second one is a cook.
    pub variants: u64,
    /// Whether every variant was counted.
    pub variants_complete: bool,
    /// Legal first attacks.
    pub first_moves: u32,
    /// First attacks after which the goal is out of reach.
    pub traps: u32,
    /// The probability that picking evenly among the legal attacks solves it.
    pub blind_chance: f64,
    /// From 1 to 5, by the blind chance, if it is solvable and the search was complete.
    pub level: Option<u8>,
    /// How many attacks ahead a sensible player must see to solve it at the first try as often as
    /// not. It is known whenever the level is.
    pub lookahead: Option<u8>,
    /// Positions examined.
    pub positions: u64,
    /// A solution of par attacks, or nothing.
    pub solution: Vec<Attack>,
}

/// Searches every line of play. A step of the budget is one attack tried.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Report {
    match puzzle.dice {
        Dice::Lab => report(&Rules::<u8>::of(puzzle), budget),
        Dice::Faces => report(&Rules::<Faces>::of(puzzle), budget),
    }
}

fn report<S: Stack>(rules: &Rules<S>, budget: &mut Budget) -> Report {
    let mut search = Search::new(rules, budget);
    let start = search.prospect(&rules.start);
    let (winnable, complete) = (start.is_winnable(), !search.cut_short);
    let first_moves = rules.attacks(&rules.start).count() as u32;
    // Of a search that was cut short, no opening is known to be a trap.
    let traps =
        if complete { first_moves - search.good_attacks(&rules.start).len() as u32 } else { 0 };
    let (variants, all_variants) = search.variants();
    Report {
        solvable: (winnable || complete).then_some(winnable),
        complete,
        par: winnable.then_some(start.par),
        solutions: start.solutions,
        variants: variants.max(winnable.into()),
        variants_complete: complete && all_variants,
        first_moves,
        traps,
        blind_chance: start.blind_chance,
        level: (winnable && complete).then(|| level_of(start.blind_chance)),
        lookahead: complete.then(|| lookahead(&mut search)).flatten(),
        positions: search.positions(),
        solution: search.solution(rules.start),
    }
}

pub(super) fn level_of(blind_chance: f64) -> u8 {
    // Rounding must not tip a chance of exactly one in five into the next level.
    1 + LEVEL_FLOORS.iter().filter(|&&floor| blind_chance < floor * (1.0 - 1e-12)).count() as u8
}
