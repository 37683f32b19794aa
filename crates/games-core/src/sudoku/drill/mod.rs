//! Drills: one technique, in a position where nothing easier applies.

mod disguise;
mod posing;
mod task;
#[cfg(test)]
mod tests;
mod topics;
mod wording;

pub use posing::find_seeds;

use self::{posing::STEPS, task::Find};
use super::{Note, Solutions, Sudoku, Technique, solutions, solve::Position};
use crate::{
    Budget, History, Random,
    practice::{Drill, Drilled, Topic},
};

impl Drilled for Sudoku {
    type Task = Find;
    const TOPICS: &'static [Topic] = topics::TOPICS;

    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>> {
        let technique = Technique::of_topic(topic)?;
        let record = posing::position_for(technique, random)?;
        Some(Self::disguise(Drill { record, task: Find { technique: Some(technique) } }, random))
    }

    /// The grid without the player's wrong digits and notes, and the step that was there.
    fn of_moment(before: &History<Self>, _: Vec<Note>) -> Option<Drill<Self>> {
        // Drills are classic, and a disguise would not keep a variant's rules.
        if before.record().setup.is_variant() {
            return None;
        }
        let (givens, grid) = (before.record().setup.givens, before.game().grid());
        let Ok(Solutions::One(truth)) = solutions(&givens, &mut Budget::new(STEPS)) else {
            return None;
        };
        let sound =
            grid.differences(&truth).iter().try_fold(*grid, |grid, cell| grid.with(cell, 0))?;
        let position = Position::of(&sound);
        let easiest = position.step_up_to(Technique::Chain)?.technique;
        let technique = Some(easiest).filter(|easiest| easiest.needs_notes());
        let record = posing::record_of(givens, &truth, &position, technique.is_some());
        Some(Drill { record, task: Find { technique } })
    }

    fn disguise(drill: Drill<Self>, random: &mut Random) -> Drill<Self> {
        Drill { record: disguise::Disguise::at_random(random).record(&drill.record), ..drill }
    }
}
