//! The solver that reasons as people do.
//!
//! It keeps a full set of pencil marks, and at each turn uses the easiest [`Technique`] that
//! places a digit or rules out a mark. It never guesses. A puzzle is as hard as the hardest step
//! that this cannot avoid, however many clues it has.

mod chains;
mod cover;
mod find;
mod fish;
mod position;
mod single_digit;
mod singles;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

pub(super) use position::Position;
use serde::{Deserialize, Serialize};
pub use step::{Link, Step};
pub use technique::{Level, Technique};

use super::{Grid, count};
use crate::{Budget, OutOfBudget};

/// In tenths. Every step is rated below this, and every puzzle that is beyond them from it up.
const BEYOND: u8 = 80;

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

    /// The level of that technique.
    pub fn level(self) -> Option<Level> {
        self.hardest.map(Technique::level)
    }

    /// The rating in tenths, from 10. A puzzle beyond the techniques has 80, and one more for
    /// every twenty marks that are left when they run out.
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
    (count(puzzle, 2, budget)? == 1).then(|| reason(puzzle, u8::MAX, budget)).transpose()
}

/// The techniques that solve a puzzle with one solution, as far as they can, easiest first. Each
/// comes with how often it is used.
#[doc(hidden)]
pub fn techniques(
    puzzle: &Grid,
    budget: &mut Budget,
) -> Result<Vec<(Technique, usize)>, OutOfBudget> {
    let (mut position, mut uses) = (Position::of(puzzle), [0; Technique::ALL.len()]);
    while !position.blanks().is_empty()
        && let Some(step) = position.easiest_step(u8::MAX, budget)?
    {
        uses[step.technique as usize] += 1;
        position.apply(&step);
    }
    Ok(Technique::ALL.iter().copied().zip(uses).filter(|&(_, times)| times > 0).collect())
}

/// Whether a puzzle with one solution is of a level. Harder techniques are not even tried.
pub(super) fn is_of_level(
    puzzle: &Grid,
    level: Level,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    Ok(reason(puzzle, level.ceiling(), budget)?.level() == Some(level))
}

fn reason(puzzle: &Grid, ceiling: u8, budget: &mut Budget) -> Result<Grade, OutOfBudget> {
    let mut position = Position::of(puzzle);
    let mut grade =
        Grade { hardest: Some(Technique::LastCell), tenths: Technique::LastCell.rating() };
    while !position.blanks().is_empty() {
        let Some(step) = position.easiest_step(ceiling, budget)? else {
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
