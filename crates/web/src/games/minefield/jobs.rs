//! What is done in the worker, and what comes back to the view.

use std::iter::once_with;

use games_core::{
    Budget, Game, OutOfBudget,
    minefield::{Chance, Minefield, Move, Setup, Sight, Sketch, Step},
};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Minefield, Message>;

pub(crate) enum Message {
    Advice(Advice),
    /// The latest finger came down as long ago as it takes to flag.
    HoldIsUp,
}

const SOLVER_STEPS: u64 = 20_000_000;

/// A question about the position after these moves. The reply is already in words, so that the
/// page carries neither the solver nor its sentences.
#[derive(Serialize, Deserialize)]
pub(super) struct Consult {
    pub(super) setup: Setup,
    pub(super) moves: Vec<Move>,
    pub(super) question: Question,
    /// The mines that earlier hints have pointed out.
    pub(super) shown: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Question {
    Hint,
    Chances,
}

/// What to say and what to draw. Any part of it may be empty.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// A hint's three steps, or else one sentence on why there is no answer.
    pub(super) sentences: Vec<String>,
    pub(super) sketch: Sketch,
    /// The key of the pattern that a hint names, or nothing.
    pub(super) topic: String,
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
                Question::Hint => hint(&game, self.shown),
                Question::Chances => chances(&game),
            })
        })
    }
}

fn hint(game: &Minefield, shown: Vec<usize>) -> Advice {
    let found =
        Deduce { sight: game.sight(), flagged: [game.flagged(), shown].concat() }.next_step();
    match found {
        Ok(Some(step)) => {
            let sentences = wording::hint(&step, game).into();
            Advice {
                sentences,
                topic: step.topic(game).into(),
                sketch: step.into(),
                ..Advice::default()
            }
        }
        Ok(None) => apology(wording::MUST_GUESS),
        Err(OutOfBudget) => apology(wording::TOO_TANGLED_FOR_HINT),
    }
}

fn chances(game: &Minefield) -> Advice {
    match game.sight().chances(&mut Budget::new(SOLVER_STEPS)) {
        Ok(chances) => Advice { chances, ..Advice::default() },
        Err(OutOfBudget) => apology(wording::TOO_TANGLED_TO_COUNT),
    }
}

fn apology(sentence: &str) -> Advice {
    Advice { sentences: vec![sentence.into()], ..Advice::default() }
}

/// Replies with the solver's next step, if there is one.
#[derive(Serialize, Deserialize)]
pub(super) struct Deduce {
    sight: Sight,
    flagged: Vec<usize>,
}

impl Deduce {
    pub(super) fn of(game: &Minefield) -> Self {
        Self { sight: game.sight(), flagged: game.flagged() }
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
