//! What a game's worker is asked for drills. Like a review, it needs no game's types on the page.

use std::marker::PhantomData;

use games_core::practice::{self, Answer, Drilled, Question};
use serde::{Deserialize, Serialize};

use super::worker::{self, Job, Request};

const NAME: &str = "drill";

/// Asks the page's worker. Dropping the request cancels it.
pub fn ask(question: &Question, on_answer: impl Fn(Answer) + 'static) -> Request {
    worker::ask_by_name(NAME, question, on_answer)
}

/// Every game that has drills lists this in its `JOBS`.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Drilling<G> {
    question: Question,
    #[serde(skip)]
    game: PhantomData<G>,
}

impl<G: Drilled + 'static> Job for Drilling<G> {
    const NAME: &'static str = NAME;
    type Reply = Answer;

    fn run(self) -> impl Iterator<Item = Option<Answer>> {
        practice::answer::<G>(self.question)
    }
}
