//! What a page asks of a game's drills. Neither questions nor answers hold a game's types, so one
//! page's code serves every game.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Drill, Drilled, Mark, Scene, Task, Topic, ledger::MOST_DRILL_BYTES};
use crate::{History, Random, Record, json};

/// Every lesson is the worked answer to this seed's drill.
const LESSON_SEED: u64 = 0;
const MOST_MISTAKES_A_GAME: usize = 3;

/// Drills and records are JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Question {
    /// The drill of a topic's key and a seed.
    Deal { topic: String, seed: u64 },
    /// A stored drill, in the disguise of a seed.
    Recall { drill: String, seed: u64 },
    /// The worked example of a topic's key.
    Lesson { topic: String },
    /// How a drill stands. The record is the drill's own, with the player's moves added.
    Mark { drill: String, record: String },
    /// A drill's answer.
    Solution { drill: String },
    /// The drills that a game's moments make. The worst moment comes first.
    Mistakes { record: String, moments: Vec<Lapse> },
}

/// A moment of a review.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lapse {
    /// Its move's place in the record.
    pub index: usize,
    /// As JSON.
    pub sketch: String,
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A drill to play.
    Posed(Posed),
    /// The drill is still open.
    Open,
    /// It has been done.
    Right(Vec<Shown>),
    /// It has been missed.
    Wrong(Vec<Shown>),
    /// Its answer, for a player who has given up.
    Solution(Vec<Shown>),
    /// A worked example.
    Lesson(Vec<Shown>),
    /// Drills to keep.
    Mistakes(Vec<Found>),
    /// Why there is no answer.
    Refused(String),
}

/// A drill, ready for the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Posed {
    /// All of it, to be sent back with the player's moves.
    pub drill: String,
    /// Its position, what is drawn on that, and the task.
    pub start: Shown,
    /// What is drawn, for someone who cannot see it.
    pub outline: String,
}

/// A [`Scene`], with its record and its sketch as JSON. No sketch is `null`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Shown {
    pub record: String,
    pub played: usize,
    pub is_moving: bool,
    pub sketch: String,
    pub text: String,
}

/// A drill that was made from a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// All of it.
    pub drill: String,
    /// Its task in one line.
    pub task: String,
}

type Slices = Box<dyn Iterator<Item = Option<Answer>>>;

/// Works in short slices, of which the last has the answer.
pub fn answer<G: Drilled + 'static>(question: Question) -> Slices {
    match question {
        Question::Deal { topic, seed } => search::<G>(&topic, seed, |drill, _| posed(&drill)),
        Question::Lesson { topic } => search::<G>(&topic, LESSON_SEED, |drill, topic| {
            Answer::Lesson(shown(drill.lesson(topic.idea)))
        }),
        Question::Recall { drill, seed } => {
            about::<G>(&drill, |drill| match drill.answers().len() {
                0 => Answer::Refused("it has no answer".into()),
                _ => posed(&G::disguise(drill, &mut Random::new(seed))),
            })
        }
        Question::Mark { drill, record } => about::<G>(&drill, |drill| {
            let moves = Record::<G>::from_json(&record).map_or(Vec::new(), |played| played.moves);
            match drill.mark(moves.strip_prefix(&drill.record.moves[..]).unwrap_or_default()) {
                Mark::Open => Answer::Open,
                Mark::Right(scenes) => Answer::Right(shown(scenes)),
                Mark::Wrong(scenes) => Answer::Wrong(shown(scenes)),
            }
        }),
        Question::Solution { drill } => {
            about::<G>(&drill, |drill| Answer::Solution(shown(drill.solution())))
        }
        Question::Mistakes { record, moments } => mistakes::<G>(&record, moments),
    }
}

fn only(answer: Answer) -> Slices {
    Box::new(iter::once(Some(answer)))
}

fn about<G: Drilled>(drill: &str, reply: impl FnOnce(Drill<G>) -> Answer) -> Slices {
    only(Drill::from_json(drill).map_or_else(|cause| Answer::Refused(cause.to_string()), reply))
}

fn search<G: Drilled + 'static>(
    key: &str,
    seed: u64,
    reply: fn(Drill<G>, &Topic) -> Answer,
) -> Slices {
    let Some(topic) = G::TOPICS.iter().find(|topic| topic.key == key) else {
        return only(Answer::Refused("this game has no such topic".into()));
    };
    let mut tries = Some(Drill::<G>::search(topic, seed));
    Box::new(iter::from_fn(move || {
        let answer = match tries.as_mut()?.next() {
            Some(drill) => drill.map(|drill| reply(drill, topic)),
            None => Some(Answer::Refused("the search for one gave up".into())),
        };
        tries.take_if(|_| answer.is_some());
        Some(answer)
    }))
}

fn mistakes<G: Drilled + 'static>(record: &str, moments: Vec<Lapse>) -> Slices {
    let mut history = Record::<G>::from_json(record).and_then(History::replay).ok();
    let (mut moments, mut found) = (moments.into_iter(), Vec::new());
    Box::new(iter::from_fn(move || {
        let before = history.as_mut()?;
        let Some(Lapse { index, sketch }) =
            moments.next().filter(|_| found.len() < MOST_MISTAKES_A_GAME)
        else {
            history = None;
            return Some(Some(Answer::Mistakes(std::mem::take(&mut found))));
        };
        before.seek(index);
        let drill = json::from_str(&sketch).ok().and_then(|sketch| G::of_moment(before, sketch));
        let drill = drill.filter(|drill| !drill.answers().is_empty());
        let new = drill.map(|drill| Found { drill: drill.to_json(), task: drill.sentence() });
        let new = new.filter(|new| new.drill.len() <= MOST_DRILL_BYTES && !found.contains(new));
        found.extend(new);
        Some(None)
    }))
}

fn posed<G: Drilled>(drill: &Drill<G>) -> Answer {
    let start = Shown {
        record: drill.record.to_json(),
        played: drill.record.moves.len(),
        is_moving: false,
        sketch: json::to_string(&drill.task.outline()),
        text: drill.sentence(),
    };
    Answer::Posed(Posed { drill: drill.to_json(), start, outline: drill.task.outline_in_words() })
}

fn shown<G: Drilled>(scenes: Vec<Scene<G>>) -> Vec<Shown> {
    let erase = |Scene { record, played, is_moving, sketch, text }: Scene<G>| Shown {
        record: record.to_json(),
        played,
        is_moving,
        sketch: json::to_string(&sketch),
        text,
    };
    scenes.into_iter().map(erase).collect()
}
