//! Takes one step after another, trying the simplest kind of reasoning first.

use super::{Logic, Reason, Solver, State, Step, Verdict, diagram::Diagram, weigh};
use crate::{Budget, OutOfBudget};

impl Solver {
    pub(in crate::minefield) fn grade(
        &mut self,
        mines: &[bool],
        first: usize,
        budget: &mut Budget,
    ) -> Verdict {
        if mines[first] {
            return Verdict::Guess;
        }
        self.begin(mines, first);
        match self.clear(mines, Logic::Full, budget) {
            Ok(Some(logic)) => Verdict::Needs(logic),
            Ok(None) => Verdict::Guess,
            Err(OutOfBudget) => Verdict::Unknown,
        }
    }

    /// Plays on until the board is clear, and returns the hardest logic used; or until it sticks.
    /// It looks at `mines` only to read the number of a square that it has proved safe.
    pub(in crate::minefield) fn clear(
        &mut self,
        mines: &[bool],
        most: Logic,
        budget: &mut Budget,
    ) -> Result<Option<Logic>, OutOfBudget> {
        let (mut step, mut hardest) = (Step::default(), Logic::Simple);
        while self.hidden > self.mines_left {
            if !self.find(most, &mut step, budget)? {
                return Ok(None);
            }
            hardest = hardest.max(step.reason.logic());
            self.proved[step.reason.logic() as usize] += step.safe.len() as u32;
            self.take(&step, mines);
            budget.spend((step.mines.len() + step.safe.len()) as u64)?;
        }
        Ok(Some(hardest))
    }

    /// Notes a step's mines, and digs its safe squares.
    #[inline]
    pub(in crate::minefield) fn take(&mut self, step: &Step, mines: &[bool]) {
        step.mines.iter().for_each(|&square| self.settle(square, State::Mine));
        step.safe.iter().for_each(|&square| self.dig(mines, square));
    }

    /// Writes the simplest step on offer into `step`. False if there is none.
    pub(in crate::minefield) fn find(
        &mut self,
        most: Logic,
        step: &mut Step,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        if self.find_obvious(step) {
            return Ok(true);
        }
        if most == Logic::Simple {
            return Ok(false);
        }
        budget.spend(self.cells.len() as u64 / 16)?;
        if self.find_overlap(step, |_| true) {
            return Ok(true);
        }
        if most == Logic::Pairs {
            return Ok(false);
        }
        let numbers = self.frontier();
        let diagram = Diagram::build(self, &numbers, budget)?;
        step.restart(Reason::Arrangements, &numbers);
        diagram.agree(step);
        if !step.proves_something() {
            step.reason = Reason::Count(self.mines_left);
            weigh::agree(self, &diagram, step, budget)?;
        }
        Ok(step.proves_something())
    }
}
