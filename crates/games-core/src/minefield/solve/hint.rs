//! Hints: the way to the next safe square, a step at a time.

use super::{Logic, Reason, Sight, Solver, State, Step, diagram::Diagram};
use crate::{Budget, OutOfBudget};

/// How many of a hard step's squares are tried in search of the shortest explanation.
const TARGETS: usize = 6;

impl Sight {
    /// The next deduction on the way to a safe square, or `None` if the player must guess.
    ///
    /// `flagged` holds the squares that the player has flagged, or has been shown as mines. It is
    /// never believed. A mine is always proved afresh, and its flag only says that the player need
    /// not be told of it again. Nor are they told of a mine that the safe square does not need.
    pub fn hint(
        &self,
        flagged: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        let Some(mut steps) = self.steps_to_safety(budget)? else { return Ok(None) };
        let mut wanted = None;
        while let Some(mut step) = steps.pop() {
            if wanted.is_some_and(|mine| !step.mines.contains(&mine)) {
                continue;
            }
            let known: Vec<usize> = steps.iter().flat_map(|step| step.mines.clone()).collect();
            let mut solver = self.solver();
            known.iter().for_each(|&mine| solver.settle(mine, State::Mine));
            if step.reason == Reason::Arrangements {
                step = narrow(&solver, step, wanted, budget);
            }
            step.known = known.into_iter().filter(|&mine| rests_on(&step, mine, &solver)).collect();
            match step.reason {
                // It needs no other number, so all its mines are its own finds.
                Reason::Filled => {
                    step.mines.append(&mut step.known);
                    step.known = step.mines.extract_if(.., |mine| flagged.contains(mine)).collect();
                    return Ok(Some(step));
                }
                // It rests on every mine found, and those are too many to go through one by one.
                Reason::Count(_) => return Ok(Some(step)),
                Reason::Satisfied | Reason::Overlap | Reason::Arrangements => {}
            }
            wanted = step.known.iter().copied().find(|mine| !flagged.contains(mine));
            if wanted.is_none() {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The solver's steps, up to the first that proves a square safe.
    fn steps_to_safety(&self, budget: &mut Budget) -> Result<Option<Vec<Step>>, OutOfBudget> {
        let (mut solver, mut step, mut steps) = (self.solver(), Step::default(), Vec::new());
        while solver.find(Logic::Full, &mut step, budget)? {
            steps.push(step.clone());
            if !step.safe.is_empty() {
                return Ok(Some(steps));
            }
            step.mines.iter().for_each(|&mine| solver.settle(mine, State::Mine));
        }
        Ok(None)
    }
}

fn rests_on(step: &Step, mine: usize, solver: &Solver) -> bool {
    matches!(step.reason, Reason::Count(_))
        || step.numbers.iter().any(|&number| solver.field.distance(number, mine) == 1)
}

/// Cuts a step that rests on the whole frontier down to a few numbers, none of them spare. It
/// still proves the `wanted` mine or, if there is none, a safe square.
fn narrow(solver: &Solver, whole: Step, wanted: Option<usize>, budget: &mut Budget) -> Step {
    let targets = if wanted.is_some() { wanted.as_slice() } else { &whole.safe };
    let explain = |&target: &usize| {
        let mut proof = |numbers: &[usize]| {
            let mut step = Step::default();
            step.restart(Reason::Arrangements, numbers);
            Diagram::build(solver, numbers, budget).ok()?.agree(&mut step);
            (step.safe.contains(&target) || step.mines.contains(&target)).then_some(step)
        };
        let mut nearest = whole.numbers.clone();
        nearest.sort_by_key(|&number| solver.field.distance(number, target));
        let mut step =
            (2..15).find_map(|power| proof(&nearest[..nearest.len().min(1 << power)]))?;
        for spare in (0..step.numbers.len()).rev() {
            let mut fewer = step.numbers.clone();
            fewer.remove(spare);
            step = proof(&fewer).unwrap_or(step);
        }
        Some(step)
    };
    let best = targets.iter().take(TARGETS).filter_map(explain).min_by_key(|s| s.numbers.len());
    best.unwrap_or(whole)
}

#[cfg(test)]
mod tests;
