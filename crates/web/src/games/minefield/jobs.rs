//! What is done in the worker, and what comes back to the view.

use std::iter::once_with;

use games_core::{
    Budget, Game, OutOfBudget,
    minefield::{Chance, Minefield, Move, Setup, Sight, Step},
};
use serde::{Deserialize, Serialize};

use super::{draw::Diagram, wording};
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
    pub(super) sentence: String,
    pub(super) diagram: Diagram,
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
    let sentence = wording::hint(&found, game);
    let diagram = found.ok().flatten().unwrap_or_default().into();
    Advice { sentence, diagram, ..Advice::default() }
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
