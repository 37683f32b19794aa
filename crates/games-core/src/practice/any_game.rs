//! The drills of a game that is not known beforehand.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;

use super::{Drill, Drilled, Topic};
use crate::RecordError;

/// After so many drills in a row that have all been seen, a topic is taken to have no more.
const MOST_REPEATS: usize = 500;

/// A drill, as `fairground drill` prints it.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Printed {
    pub game: &'static str,
    pub topic: &'static str,
    pub seed: u64,
    pub task: String,
    pub record: Value,
    pub answers: Vec<Value>,
}

/// Calls a generic function for the game of an ID, if that has drills.
macro_rules! for_game {
    ($id:expr, $function:ident $arguments:tt) => {{
        use crate::{
            Game, blocks::Blocks, dice::DiceLab, fifteen::Fifteen, minefield::Minefield, sudoku::Sudoku,
            twenty48::Twenty48, words::Words,
        };
        match $id {
            Blocks::ID => Some($function::<Blocks> $arguments),
            DiceLab::ID => Some($function::<DiceLab> $arguments),
            Fifteen::ID => Some($function::<Fifteen> $arguments),
            Minefield::ID => Some($function::<Minefield> $arguments),
            Sudoku::ID => Some($function::<Sudoku> $arguments),
            Twenty48::ID => Some($function::<Twenty48> $arguments),
            Words::ID => Some($function::<Words> $arguments),
            _ => None,
        }
    }};
}
#[cfg(test)]
pub(super) use for_game;

/// The drills of one seed after another, without repeats. It ends if the topic runs out.
pub fn series(topic: &'static Topic, first_seed: u64) -> impl Iterator<Item = Printed> {
    let mut seeds = std::iter::successors(Some(first_seed), |seed| Some(seed.wrapping_add(1)));
    let mut seen = BTreeSet::new();
    std::iter::from_fn(move || {
        let drill_of = |seed| for_game!(topic.game, printed(topic, seed)).flatten();
        let mut drills = seeds.by_ref().take(MOST_REPEATS).filter_map(drill_of);
        drills.find(|drill| seen.insert(format!("{}{}", drill.task, drill.record)))
    })
}

fn printed<G: Drilled>(topic: &'static Topic, seed: u64) -> Option<Printed> {
    let drill = Drill::<G>::deal(topic, seed)?;
    Some(Printed {
        game: topic.game,
        topic: topic.key,
        seed,
        task: drill.sentence(),
        record: serde_json::from_str(&drill.record.to_json()).ok()?,
        answers: drill.answers().iter().flat_map(serde_json::to_value).collect(),
    })
}

/// Reads a stored drill, and replays its record.
pub(crate) fn check_drill(game: &str, text: &str) -> Result<(), RecordError> {
    fn check<G: Drilled>(text: &str) -> Result<(), RecordError> {
        Drill::<G>::from_json(text).map(drop)
    }
    for_game!(game, check(text))
        .unwrap_or(Err(RecordError::Malformed("its game has no drills".into())))
}
