//! What is done in the worker, and what comes back to the view. Replies are finished text, so
//! that the page, which must hold the word list, holds neither the solver nor its wording.

use std::{cell::RefCell, iter};

use games_core::{
    Budget, History, Record,
    words::{
        Setup, Solver, Word, Words,
        outside::{Reviewed, Sheet},
    },
};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Words, Message>;

pub(crate) enum Message {
    Prepared,
    Hint(Option<[String; 3]>),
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

/// Finds the three steps of a hint for the position after these moves.
#[derive(Serialize, Deserialize)]
pub(super) struct Hint {
    pub(super) setup: Setup,
    pub(super) moves: Vec<Word>,
}

impl Job for Hint {
    const NAME: &'static str = "words-hint";
    type Reply = Option<[String; 3]>;

    /// The solver is consulted in one slice, after another that builds its table if need be.
    fn run(self) -> impl Iterator<Item = Option<Self::Reply>> {
        let consult = move || Some(SOLVER.with_borrow_mut(|solver| self.steps(solver)));
        Prepare.run().map(|_| None).chain(iter::once_with(consult))
    }
}

impl Hint {
    fn steps(self, solver: &mut Solver) -> Option<[String; 3]> {
        let Self { setup, moves } = self;
        hint_steps(History::<Words>::replay(Record { setup, moves }).ok()?.game(), solver)
    }
}

fn hint_steps(game: &Words, solver: &mut Solver) -> Option<[String; 3]> {
    let advice = solver.advise(game, &mut Budget::new(Solver::STEPS)).ok()??;
    Some(wording::hint(advice, solver.lead(game, advice.guess), game))
}

/// The same for a game from another site.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct OutsideHint {
    pub(crate) sheet: Sheet,
}

impl Job for OutsideHint {
    const NAME: &'static str = "words-outside-hint";
    type Reply = Option<[String; 3]>;

    fn run(self) -> impl Iterator<Item = Option<Self::Reply>> {
        let steps =
            move |solver: &mut Solver| hint_steps(&self.sheet.check().ok()?.position()?, solver);
        let consult = move || Some(SOLVER.with_borrow_mut(steps));
        Prepare.run().map(|_| None).chain(iter::once_with(consult))
    }
}

/// Reviews a game from another site.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct OutsideReview {
    pub(crate) sheet: Sheet,
}

impl Job for OutsideReview {
    const NAME: &'static str = "words-outside-review";
    type Reply = Reviewed;

    fn run(self) -> impl Iterator<Item = Option<Reviewed>> {
        self.sheet.check().into_iter().flat_map(|game| game.review())
    }
}
