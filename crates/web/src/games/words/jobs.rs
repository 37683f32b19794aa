//! What is done in the worker, and what comes back to the view. Replies are finished text, so
//! that the page, which must hold the word list, holds neither the solver nor its wording.

use std::{cell::RefCell, iter};

use games_core::{
    Budget, History, Record,
    words::{Setup, Solver, Word, Words},
};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Words, Message>;

pub(crate) enum Message {
    Prepared,
    Hint(String),
    Review(Report),
}

thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());

/// Builds the solver's table while the player is thinking.
#[derive(Serialize, Deserialize)]
pub(super) struct Prepare;

impl Job for Prepare {
    const NAME: &'static str = "words-prepare";
    type Reply = ();

    fn run(self) -> impl Iterator<Item = Option<()>> {
        iter::once_with(|| SOLVER.with(|_| None))
    }
}

/// A game as it travels to the worker.
#[derive(Serialize, Deserialize)]
pub(super) struct Position {
    setup: Setup,
    moves: Vec<Word>,
}

impl Position {
    pub(super) fn of(record: &Record<Words>) -> Self {
        Self { setup: record.setup.clone(), moves: record.moves.clone() }
    }

    /// Consults the solver in one slice, after another that builds its table if need be.
    fn consult<T>(
        self,
        ask: impl FnOnce(&mut Solver, &Words, &mut Budget) -> T,
    ) -> impl Iterator<Item = Option<T>> {
        let Self { setup, moves } = self;
        Prepare.run().map(|_| None).chain(iter::once_with(move || {
            let history = History::replay(Record { setup, moves }).ok()?;
            let mut budget = Budget::new(Solver::STEPS);
            Some(SOLVER.with_borrow_mut(|solver| ask(solver, history.game(), &mut budget)))
        }))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Hint {
    pub(super) position: Position,
}

impl Job for Hint {
    const NAME: &'static str = "words-hint";
    type Reply = String;

    fn run(self) -> impl Iterator<Item = Option<String>> {
        self.position.consult(|solver, game, budget| match solver.advise(game, budget) {
            Ok(Some(advice)) => wording::hint(advice, game),
            Ok(None) | Err(_) => wording::NO_HINT.into(),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Review {
    pub(super) position: Position,
}

impl Job for Review {
    const NAME: &'static str = "words-review";
    type Reply = Report;

    fn run(self) -> impl Iterator<Item = Option<Report>> {
        let answer = self.position.setup.answer();
        self.position.consult(move |solver, game, budget| {
            let Ok(review) = solver.review(game, budget) else {
                return Report { texts: vec![wording::NO_REVIEW.into()] };
            };
            let turns = review.turns.iter().flat_map(|turn| wording::turn(turn, answer));
            Report { texts: iter::once(wording::summary(&review, answer)).chain(turns).collect() }
        })
    }
}

/// A review in words.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Report {
    /// The summary, and then each turn's texts. One flat list takes the least code to read.
    texts: Vec<String>,
}

impl Report {
    pub(super) fn summary(&self) -> &str {
        self.texts.first().map_or("", String::as_str)
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = &[String]> {
        self.texts.get(1..).unwrap_or_default().chunks(wording::TEXTS_A_TURN)
    }
}
