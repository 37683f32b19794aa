//! What a game's worker is asked for reviews and races. The questions hold JSON and the answers no
//! game's types, so one bundle serves the pages of all eight.

use std::{iter, marker::PhantomData};

use games_core::{
    Attempt, RecordError,
    review::{Finish, Judged, Report, Review, Rival},
};
use serde::{Deserialize, Serialize};

use super::{
    clock,
    worker::{self, Job, Request},
};

const NAME: &str = "review";
const REPORT_EVERY_MS: f64 = 150.0;

#[derive(Serialize, Deserialize)]
pub enum Question {
    /// Of an attempt. The report is sent again as it grows.
    Report(String),
    /// Of an attempt. The work stops at the first fault.
    Seal(String),
    /// Of a challenge. The rival comes at once, and then whether it was clean.
    Rival(String),
    /// Of an attempt.
    Finish(String),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Report(Report),
    Seal(bool),
    Rival(Rival),
    Finish(Finish),
    /// Why it is no legal game.
    Refused(String),
}

/// Asks the page's worker. Dropping the request cancels it.
pub fn ask(question: &Question, on_answer: impl Fn(Answer) + 'static) -> Request {
    worker::ask_by_name(NAME, question, on_answer)
}

/// Every game lists this in its `JOBS`.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Judging<G> {
    question: Question,
    #[serde(skip)]
    game: PhantomData<G>,
}

type Slices = Box<dyn Iterator<Item = Option<Answer>>>;

impl<G: Judged + 'static> Job for Judging<G> {
    const NAME: &'static str = NAME;
    type Reply = Answer;

    fn run(self) -> impl Iterator<Item = Option<Answer>> {
        begin::<G>(self.question).unwrap_or_else(|cause| only(Answer::Refused(cause.to_string())))
    }
}

fn begin<G: Judged + 'static>(question: Question) -> Result<Slices, RecordError> {
    let review = |attempt: &str| Review::<G>::begin(Attempt::from_json(attempt)?);
    Ok(match question {
        Question::Report(attempt) => reports(review(&attempt)?),
        Question::Seal(attempt) => seal(review(&attempt)?),
        Question::Rival(challenge) => {
            let (rival, review) = Rival::read::<G>(&challenge)?;
            Box::new(only(Answer::Rival(rival)).chain(seal(review)))
        }
        Question::Finish(attempt) => {
            only(Answer::Finish(Finish::of(&Attempt::<G>::from_json(&attempt)?)?))
        }
    })
}

fn only(answer: Answer) -> Slices {
    Box::new(iter::once(Some(answer)))
}

fn reports<G: Judged + 'static>(mut review: Review<G>) -> Slices {
    let mut sent_at = clock::now();
    Box::new(iter::from_fn(move || {
        if review.is_done() {
            return None;
        }
        let had_moments = !review.moments().is_empty();
        review.work();
        let is_news = review.is_done() || (!had_moments && !review.moments().is_empty());
        Some((is_news || clock::now() - sent_at > REPORT_EVERY_MS).then(|| {
            sent_at = clock::now();
            Answer::Report(review.report())
        }))
    }))
}

fn seal<G: Judged + 'static>(review: Review<G>) -> Slices {
    let mut running = Some(review);
    Box::new(iter::from_fn(move || {
        let review = running.as_mut()?;
        if review.can_be_clean() && !review.is_done() {
            review.work();
            return Some(None);
        }
        running.take().map(|review| Some(Answer::Seal(review.is_clean())))
    }))
}
