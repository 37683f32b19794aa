//! What is done in the worker, and what comes back to the view.

use std::iter::once_with;

use games_core::{
    Budget, Game, OutOfBudget,
    minefield::{Chance, Minefield, Move, Setup, Sight, Square, Step},
};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Minefield, Message>;

pub(crate) enum Message {
    Hint(Advice),
    Chances(Advice),
}

const SOLVER_STEPS: u64 = 20_000_000;

/// A question about the position after these moves. The reply is already in words, so that the
/// page carries neither the solver nor its sentences.
#[derive(Serialize, Deserialize)]
pub(super) struct Consult {
    pub(super) setup: Setup,
    pub(super) moves: Vec<Move>,
    pub(super) question: Question,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Question {
    Hint,
    Chances,
}

/// What to say and what to draw. Any part of it may be empty.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(super) sentence: String,
    /// The squares of the numbers that a hint rests on.
    pub(super) numbers: Vec<usize>,
    pub(super) safe: Vec<usize>,
    pub(super) mines: Vec<usize>,
    /// One for each square.
    pub(super) chances: Vec<Chance>,
}

impl Job for Consult {
    const NAME: &'static str = "minefield-consult";
    type Reply = Advice;

    fn run(self) -> impl Iterator<Item = Option<Advice>> {
        once_with(move || {
            let mut game = Minefield::start(&self.setup).ok()?;
            for step in &self.moves {
                game.play(step).ok()?;
            }
            Some(match self.question {
                Question::Hint => hint(&game),
                Question::Chances => chances(&game),
            })
        })
    }
}

fn hint(game: &Minefield) -> Advice {
    let found = Deduce::of(game).next_step();
    let sentence = wording::hint(&found, game);
    let Step { numbers, safe, mines, .. } = found.ok().flatten().unwrap_or_default();
    Advice { sentence, numbers, safe, mines, ..Advice::default() }
}

fn chances(game: &Minefield) -> Advice {
    let chances = game.sight().chances(&mut Budget::new(SOLVER_STEPS)).ok();
    let sentence = wording::remark_on_chances(chances.as_deref(), game);
    Advice { sentence, chances: chances.unwrap_or_default(), ..Advice::default() }
}

/// Replies with the solver's next step, if there is one.
#[derive(Serialize, Deserialize)]
pub(super) struct Deduce {
    sight: Sight,
    flagged: Vec<usize>,
}

impl Deduce {
    pub(super) fn of(game: &Minefield) -> Self {
        let is_flagged = |&square: &usize| game.squares()[square] == Square::Flagged;
        let flagged = (0..game.squares().len()).filter(is_flagged).collect();
        Self { sight: game.sight(), flagged }
    }

    fn next_step(&self) -> Result<Option<Step>, OutOfBudget> {
        self.sight.hint(&self.flagged, &mut Budget::new(SOLVER_STEPS))
    }
}

impl Job for Deduce {
    const NAME: &'static str = "minefield-deduce";
    type Reply = Step;

    fn run(self) -> impl Iterator<Item = Option<Step>> {
        once_with(move || self.next_step().ok().flatten())
    }
}
