//! The solver that reasons as people do.
//!
//! It keeps a full set of pencil marks, and at each turn uses the easiest [`Technique`] that
//! places a digit or rules out a mark. It never guesses. A puzzle is as hard as the hardest step
//! that this cannot avoid, however many clues it has.

mod chains;
mod cover;
mod find;
mod fish;
mod forcing;
mod groups;
mod killer;
mod position;
mod single_digit;
mod singles;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod walk;
mod wings;

pub(super) use position::Position;
use serde::{Deserialize, Serialize};
pub use step::{Link, Step};
pub use technique::{Level, Technique};
pub use walk::{Cause, Inference};

use super::{Grid, Layout, Solutions, layout::CLASSIC};
use crate::{Budget, OutOfBudget};

/// In tenths. Every step is rated below this, and every puzzle that is beyond them from it up.
const BEYOND: u8 = 90;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    hardest: Option<Technique>,
    tenths: u8,
}

impl Grade {
    /// The hardest technique needed, or `None` if the puzzle is beyond them all.
    pub fn hardest(self) -> Option<Technique> {
        self.hardest
    }

    /// The level of that technique, or `None` if the puzzle is harder than Master.
    pub fn level(self) -> Option<Level> {
        self.hardest.filter(|hardest| !hardest.is_past_master()).map(Technique::level)
    }

    /// Whether the techniques finish the puzzle, so that every hint has a reason.
    pub fn is_explained(self) -> bool {
        self.hardest.is_some()
    }

    /// The rating in tenths, from 10. A puzzle harder than Master has 80 or more. One beyond the
    /// techniques has 90, and one more for every twenty marks that are left when they run out.
    pub fn tenths(self) -> u8 {
        self.tenths
    }
}

/// A grade as two numbers, for `serde(with)`. Reading its usual form would make a page carry the
/// name of every technique twice.
pub(super) mod grade_as_numbers {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Grade, Technique};

    pub(crate) fn serialize<S: Serializer>(grade: &Grade, out: S) -> Result<S::Ok, S::Error> {
        let technique = grade.hardest.map_or(Technique::ALL.len(), |technique| technique as usize);
        (technique, grade.tenths).serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Grade, D::Error> {
        let (technique, tenths) = <(usize, u8)>::deserialize(input)?;
        Ok(Grade { hardest: Technique::ALL.get(technique).copied(), tenths })
    }
}

/// Grades a puzzle, or gives `None` unless it has exactly one solution.
pub fn grade(puzzle: &Grid, budget: &mut Budget) -> Result<Option<Grade>, OutOfBudget> {
    CLASSIC.grade(puzzle, budget)
}

/// The techniques that solve a puzzle with one solution, as far as they can, easiest first. Each
/// comes with how often it is used.
#[doc(hidden)]
pub fn techniques(
    puzzle: &Grid,
    budget: &mut Budget,
) -> Result<Vec<(Technique, usize)>, OutOfBudget> {
    CLASSIC.techniques(puzzle, budget)
}

impl Layout {
    /// As [`grade`], under these rules.
    pub fn grade(&self, puzzle: &Grid, budget: &mut Budget) -> Result<Option<Grade>, OutOfBudget> {
        let is_fair = matches!(self.solutions(puzzle, budget)?, Solutions::One(_));
        is_fair.then(|| reason(self, puzzle, |at| at.any_step(budget))).transpose()
    }

    /// As [`techniques`], under these rules.
    #[doc(hidden)]
    pub fn techniques(
        &self,
        puzzle: &Grid,
        budget: &mut Budget,
    ) -> Result<Vec<(Technique, usize)>, OutOfBudget> {
        let mut uses = [0; Technique::ALL.len()];
        reason(self, puzzle, |at| {
            Ok(at.any_step(budget)?.inspect(|step| uses[step.technique as usize] += 1))
        })?;
        let counted =
            Technique::EASIEST_FIRST.map(|technique| (technique, uses[technique as usize]));
        Ok(counted.into_iter().filter(|&(_, times)| times > 0).collect())
    }
}

/// The grade of a puzzle with one solution, as if no technique past Master were known.
pub(super) fn grade_up_to_master(
    layout: &Layout,
    puzzle: &Grid,
    budget: &mut Budget,
) -> Result<Grade, OutOfBudget> {
    reason(layout, puzzle, |at| at.easiest_step(u8::MAX, budget))
}

/// The level of a puzzle with one solution, unless it is harder than `most`. Harder techniques are
/// not even tried.
pub(super) fn level_up_to(
    layout: &Layout,
    puzzle: &Grid,
    most: Level,
    budget: &mut Budget,
) -> Result<Option<Level>, OutOfBudget> {
    Ok(reason(layout, puzzle, |at| at.easiest_step(most.ceiling(), budget))?.level())
}

fn reason(
    layout: &Layout,
    puzzle: &Grid,
    mut next_step: impl FnMut(&Position) -> Result<Option<Step>, OutOfBudget>,
) -> Result<Grade, OutOfBudget> {
    let mut position = Position::on(layout, puzzle);
    let mut grade =
        Grade { hardest: Some(Technique::LastCell), tenths: Technique::LastCell.rating() };
    while !position.blanks().is_empty() {
        let Some(step) = next_step(&position)? else {
            let marks: usize = position.digits.iter().map(|digits| digits.len()).sum();
            return Ok(Grade { hardest: None, tenths: BEYOND + (marks / 20) as u8 });
        };
        if step.rating() > grade.tenths {
            grade = Grade { hardest: Some(step.technique), tenths: step.rating() };
        }
        position.apply(&step);
    }
    Ok(grade)
}
