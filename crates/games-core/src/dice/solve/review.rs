//! Whether a puzzle is sound: more than solvable.

use serde::{Deserialize, Serialize};

use super::{Report, Search, SimpleRule, solve};
use crate::{
    Budget, OutOfBudget,
    dice::{Attack, Dice, Draft, Faces, Mechanic, Puzzle, position::Rules, stack::Stack},
};

/// From this level on, no rule of thumb may solve a puzzle.
const THOUGHTFUL_LEVEL: u8 = 3;

/// All that an author wants to know of a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Its figures.
    pub report: Report,
    /// The rules of thumb that solve it.
    pub simple_rules: Vec<SimpleRule>,
    /// The mechanics that it does not need, or `None` if the budget ran out.
    pub decorative: Option<Vec<Mechanic>>,
    /// Whether, played with lab dice, its solution fails or others join it. `None` if it has no
    /// faces or no solution, or the budget ran out.
    pub needs_faces: Option<bool>,
}

/// Solves a puzzle, then solves it again without each of its mechanics.
pub fn review(puzzle: &Puzzle, budget: &mut Budget) -> Review {
    let report = solve(puzzle, budget);
    let mut decorative = report.complete.then(Vec::new);
    let is_decorative = match puzzle.dice {
        Dice::Lab => is_decorative::<u8>,
        Dice::Faces => is_decorative::<Faces>,
    };
    for mechanic in puzzle.mechanics().filter(|_| report.solutions > 0) {
        match (is_decorative(puzzle, mechanic, report.solutions, false, budget), &mut decorative) {
            (Ok(true), Some(found)) => found.push(mechanic),
            (Ok(_), _) => {}
            (Err(OutOfBudget), _) => decorative = None,
        }
    }
    let simple_rules = SimpleRule::ALL.into_iter().filter(|rule| rule.solves(puzzle)).collect();
    let needs_faces = (puzzle.dice == Dice::Faces && report.level.is_some())
        .then(|| needs_faces(puzzle, &report.solution, report.variants, budget).ok())
        .flatten();
    Review { report, simple_rules, decorative, needs_faces }
}

/// Whether the same map with lab dice refuses this solution, or has more variants.
pub(in crate::dice) fn needs_faces(
    draft: &Draft,
    solution: &[Attack],
    variants: u64,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let rules = Rules::<u8>::of(&draft.with_lab_dice());
    let ending = solution.iter().try_fold(rules.start, |position, &attack| {
        let is_legal = rules.attacks(&position).any(|legal| legal == attack);
        is_legal.then(|| rules.after(&position, attack))
    });
    if ending.is_none() {
        return Ok(true);
    }
    let mut search = Search::new(&rules, budget);
    search.follows_routes = true;
    search.prospect(&rules.start);
    match search.variants() {
        (with_lab_dice, true) if !search.cut_short => Ok(with_lab_dice > variants),
        _ => Err(OutOfBudget),
    }
}

pub(in crate::dice) fn is_decorative<S: Stack>(
    draft: &Draft,
    mechanic: Mechanic,
    solutions: u64,
    follows_routes: bool,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let mut without = draft.clone();
    without.remove(mechanic);
    let rules = Rules::<S>::of(&without);
    let mut search = Search::new(&rules, budget);
    search.follows_routes = follows_routes;
    let left = search.prospect(&rules.start).solutions;
    match mechanic {
        _ if search.cut_short => Err(OutOfBudget),
        // Razing a fortress spoils no solution, so as many solutions means the same ones.
        Mechanic::Fortress => Ok(left == solutions),
        _ => Ok(left > 0),
    }
}

impl Review {
    /// Why the puzzle that was reviewed is not fit to ship. A sound one has no faults.
    pub fn faults(&self, puzzle: &Puzzle) -> Vec<String> {
        let Some(decorative) = &self.decorative else {
            return vec!["the search ran out of steps".into()];
        };
        let Some(level) = self.report.level else { return vec!["it has no solution".into()] };
        let mut faults: Vec<_> = decorative
            .iter()
            .map(|unused| format!("its {} is decorative", unused.name()))
            .collect();
        if self.needs_faces == Some(false) {
            faults.push("lab dice would give it the same solution".into());
        }
        if let Some(claimed) = puzzle.level.filter(|&claimed| claimed != level) {
            faults.push(format!("it claims level {claimed} but measures {level}"));
        }
        if let Some(rule) = self.simple_rules.first().filter(|_| level >= THOUGHTFUL_LEVEL) {
            faults.push(format!("it is level {level}, but “{}” solves it", rule.name()));
        }
        faults
    }
}
