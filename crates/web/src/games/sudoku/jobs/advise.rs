//! A hint made ready to show. The worker does this, so that the page need know no technique.

use games_core::{
    Game,
    sudoku::{Grid, Hint, Level, Move, Note, Sudoku},
};
use serde::{Deserialize, Serialize};

use super::budget;
use crate::{games::sudoku::wording, shell::worker::Job};

/// Finds a hint for the position after these moves.
#[derive(Serialize, Deserialize)]
pub(crate) struct Advise {
    pub(crate) givens: Grid,
    pub(crate) moves: Vec<Move>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// Where to look, why, and what to do. Without a remedy there is only the first.
    pub(crate) steps: [String; 3],
    pub(crate) notes: Vec<Note>,
    /// The moves that "Do it" makes.
    pub(crate) remedy: Vec<Move>,
    /// The key of the technique that it names, or nothing.
    pub(crate) topic: String,
}

impl Job for Advise {
    const NAME: &'static str = "sudoku-advise";
    type Reply = Lesson;

    fn run(self) -> impl Iterator<Item = Option<Lesson>> {
        let steps = [wording::NO_HINT, "", ""].map(String::from);
        let none = Lesson { steps, ..Lesson::default() };
        std::iter::once_with(move || Some(self.lesson().unwrap_or(none)))
    }
}

impl Advise {
    fn lesson(&self) -> Option<Lesson> {
        let mut game = Sudoku::start(&self.givens.into()).ok()?;
        self.moves.iter().try_for_each(|step| game.play(step).map(drop)).ok()?;
        let hint = game.hint(&mut budget()).ok()??;
        let remedy = game.remedy(&hint);
        let reason = wording::reason(&hint, &game).unwrap_or_default();
        let steps = [wording::pointer(&hint)?, reason, wording::remedy(&remedy, game.grid())];
        let topic = match &hint {
            Hint::Step(step, _) if step.technique.level() > Level::Easy => {
                step.technique.topic_key()
            }
            _ => "",
        };
        Some(Lesson {
            steps,
            notes: hint.notes(game.grid(), game.layout()),
            remedy,
            topic: topic.into(),
        })
    }
}
