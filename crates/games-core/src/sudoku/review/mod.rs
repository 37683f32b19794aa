//! The review: wrong digits, and long waits with the step that was there.
//!
//! The judge keeps the grid without the player's wrong digits. A digit is wrong if that grid has no
//! solution with it, which holds for a puzzle with several solutions too.

mod note;
#[cfg(test)]
mod tests;
mod walk;
pub mod wording;

use std::{collections::BTreeMap, sync::Arc};

pub use note::Note;
pub use walk::Frame;

use super::{
    Candidate, Grid, Hint, Layout, Move, Solutions, Step, Sudoku, Technique, layout::CLASSIC,
    solve::Position,
};
use crate::{
    Attempt, Budget, OutOfBudget,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity, percent_of},
};

/// The whole review's. The digits that it does not reach are not judged.
const STEPS: u64 = 200_000_000;
/// A stall is a wait for one digit that is this long, and so many times the game's usual one.
const STALL_MS: u32 = 40_000;
const STALL_TIMES_USUAL: u32 = 3;

impl Judged for Sudoku {
    type Judge = SudokuJudge;
    /// The right digit, or the step that was there.
    type Sketch = Vec<Note>;
    const HEADWAY: &'static str = "cells";
    const RACES_THE_CLOCK: bool = true;

    /// Right or wrong, since the player sees their own too.
    fn headway(&self) -> u32 {
        (self.grid().filled() - self.givens.filled()).len() as u32
    }
}

/// See the [module](self).
pub struct SudokuJudge {
    layout: Arc<Layout>,
    /// The clues, and the player's digits that are right.
    sound: Grid,
    played: usize,
    /// Since the last right digit.
    waited_ms: u32,
    stall_ms: u32,
    ms_by_technique: BTreeMap<Technique, u32>,
    budget: Budget,
}

/// The easiest way to one more digit.
struct WayOn {
    first: Hint,
    step: Step,
    hardest: Technique,
    digit: Candidate,
}

impl Judge<Sudoku> for SudokuJudge {
    const LINE: &'static str = wording::LINE;

    fn new(attempt: &Attempt<Sudoku>) -> Self {
        let digits = attempt.record.moves.iter().filter(|step| step.writes_a_digit()).count();
        let usual_ms = attempt.duration_ms().unwrap_or(0) / digits.max(1) as u32;
        Self {
            // The rules have accepted the setup already.
            layout: attempt.record.setup.layout().unwrap_or_else(|_| Arc::new(CLASSIC.clone())),
            sound: attempt.record.setup.givens,
            played: 0,
            waited_ms: 0,
            stall_ms: STALL_MS.max(usual_ms.saturating_mul(STALL_TIMES_USUAL)),
            ms_by_technique: BTreeMap::new(),
            budget: Budget::new(STEPS),
        }
    }

    fn work(&mut self, attempt: &Attempt<Sudoku>, findings: &mut Findings<Sudoku>) -> usize {
        let (moves, clues) = (&attempt.record.moves, attempt.record.setup.givens.filled());
        findings.line[0] = Some(0.0);
        let Some(step) = moves.get(self.played) else { return 100 };
        self.waited_ms =
            self.waited_ms.saturating_add(attempt.wait_before(self.played).unwrap_or(0));
        for written in step.digits() {
            match written {
                Candidate(cell, 0) => self.sound.0[cell] = 0,
                digit => match self.judge_digit(digit) {
                    Ok(moment) => findings.moments.extend(moment),
                    Err(OutOfBudget) => findings.has_gaps = true,
                },
            }
        }
        self.played += 1;
        findings.line[self.played] = Some((self.sound.filled() - clues).len() as f64);
        percent_of(self.played, moves.len())
    }

    fn conclude(&self, _: &Attempt<Sudoku>, findings: &Findings<Sudoku>) -> Conclusion {
        wording::conclusion(&self.ms_by_technique, findings)
    }
}

impl SudokuJudge {
    fn judge_digit(
        &mut self,
        Candidate(cell, digit): Candidate,
    ) -> Result<Option<Moment<Sudoku>>, OutOfBudget> {
        self.sound.0[cell] = 0;
        let mut with_it = self.sound;
        with_it.0[cell] = digit;
        if self.layout.solutions(&with_it, &mut self.budget)? == Solutions::None {
            return self.wrong_digit(Candidate(cell, digit));
        }
        let (before, waited_ms) =
            (std::mem::replace(&mut self.sound, with_it), std::mem::take(&mut self.waited_ms));
        let way_on =
            if waited_ms > 0 { way_on(&self.layout, &before, &mut self.budget)? } else { None };
        let Some(WayOn { first, step, hardest, digit }) = way_on else { return Ok(None) };
        let spent = self.ms_by_technique.entry(hardest).or_default();
        *spent = spent.saturating_add(waited_ms);
        Ok((waited_ms >= self.stall_ms).then(|| Moment {
            index: self.played,
            kind: wording::STALL,
            severity: Severity::Note,
            cost: waited_ms,
            text: wording::stall(waited_ms, &step, &before, &self.layout),
            detail: wording::pattern(step.technique),
            topic: step.technique.topic_key(),
            is_estimate: false,
            better: Move::Put(digit),
            sketch: first.notes(&before, &self.layout),
        }))
    }

    /// `None` if the clues themselves have no solution.
    fn wrong_digit(&mut self, wrong: Candidate) -> Result<Option<Moment<Sudoku>>, OutOfBudget> {
        let (Solutions::One(truth) | Solutions::Several(truth, _)) =
            self.layout.solutions(&self.sound, &mut self.budget)?
        else {
            return Ok(None);
        };
        let right = Candidate(wrong.0, truth[wrong.0]);
        let layout = &self.layout;
        let houses = layout.houses_of(wrong.0).map(|it| (it.to_string(), layout.cells_of(it)));
        let cage = layout.cage_of(wrong.0).map(|cage| (wording::ITS_CAGE.into(), cage.area()));
        let clash = houses.chain(cage).find_map(|(name, cells)| {
            Some((name, cells, cells.iter().find(|&cell| self.sound[cell] == wrong.1)?))
        });
        Ok(Some(Moment {
            index: self.played,
            kind: wording::WRONG_DIGIT,
            severity: if clash.is_some() { Severity::Slip } else { Severity::Mistake },
            cost: (layout.cells() - self.sound.filled()).len() as u32,
            text: wording::wrong_digit(wrong, right.1, clash.as_ref().map(|(name, ..)| &**name)),
            detail: String::new(),
            topic: "",
            is_estimate: false,
            better: Move::Put(right),
            sketch: note::correction(right, clash.map(|(_, cells, twin)| (cells, twin))),
        }))
    }
}

fn way_on(layout: &Layout, grid: &Grid, budget: &mut Budget) -> Result<Option<WayOn>, OutOfBudget> {
    let (mut position, mut steps) = (Position::on(layout, grid), Vec::<Step>::new());
    let marks = position.digits.to_vec();
    while let Some(step) = position.any_step(budget)? {
        position.apply(&step);
        let placed = step.placed;
        steps.push(step);
        if let Some(digit) = placed {
            let techniques = steps.iter().map(|step| step.technique);
            let hardest =
                techniques.max_by_key(|&it| (it.rating(), it)).unwrap_or(steps[0].technique);
            let step = steps.swap_remove(0);
            return Ok(Some(WayOn {
                first: Hint::Step(step.clone(), marks),
                step,
                hardest,
                digit,
            }));
        }
    }
    Ok(None)
}
