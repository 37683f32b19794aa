//! What a game supplies in order to be practised, and what is the same for every drill.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Line, Scene, Topic};
use crate::{History, Random, Record, RecordError, json, review::Judged};

/// The rarest topic takes some hundreds.
const MOST_TRIES: usize = 20_000;

/// A game that has drills.
pub trait Drilled: Judged {
    /// What its drills ask.
    type Task: Task<Self>;

    /// Easiest first.
    const TOPICS: &'static [Topic];

    /// One short try at a drill, which may come to nothing. The daily round rests on what this
    /// makes of each seed, so for a topic in the round that must never change.
    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>>;

    /// A drill from a review's moment, if one can be proved. `before` stands at the moment.
    fn of_moment(before: &History<Self>, sketch: Self::Sketch) -> Option<Drill<Self>>;

    /// The same drill turned or relabelled, so that it cannot be answered from memory.
    fn disguise(drill: Drill<Self>, _random: &mut Random) -> Drill<Self> {
        drill
    }
}

/// What is asked of a player. One may come from a backup, so its work must be bounded whatever it holds.
pub trait Task<G: Judged>: Clone + Debug + Serialize + DeserializeOwned {
    /// The task in one line.
    fn sentence(&self, start: &G) -> String;

    /// What is drawn on the board while it is being answered.
    fn outline(&self) -> Option<G::Sketch> {
        None
    }

    /// The same, for a screen reader.
    fn outline_in_words(&self) -> String {
        String::new()
    }

    /// Every right first move. There is none if the task cannot be done, or makes no sense.
    fn answers(&self, start: &G) -> Vec<G::Move>;

    /// Marks a legal move, made at the end of a line that is still open.
    fn mark(&self, line: &Line<G>, step: &G::Move) -> Mark<G>;

    /// How to finish from the end of a line that is still open, a step at a time.
    fn solution(&self, line: &Line<G>) -> Vec<Scene<G>>;
}

/// What a move comes to.
#[derive(Debug)]
pub enum Mark<G: Judged> {
    /// The task is neither done nor out of reach.
    Open,
    /// It is done, and this shows why.
    Right(Vec<Scene<G>>),
    /// This shows what is wrong with it.
    Wrong(Vec<Scene<G>>),
}

/// A position and a task.
#[derive(Clone, Debug)]
pub struct Drill<G: Drilled> {
    /// The setup, and the moves that lead to the position.
    pub record: Record<G>,
    /// What to do there.
    pub task: G::Task,
}

#[derive(Serialize, Deserialize)]
struct Beside<T> {
    task: T,
}

impl<G: Drilled> Drill<G> {
    /// The search for the drill of a seed, a try at a time. It ends without one if it gives up.
    pub(super) fn search(topic: &'static Topic, seed: u64) -> impl Iterator<Item = Option<Self>> {
        let mut random = Random::named(&format!("{} {} {seed}", topic.game, topic.key));
        std::iter::repeat_with(move || G::pose(topic, &mut random)).take(MOST_TRIES)
    }

    /// The drill of a seed, which is the same on every machine.
    pub fn deal(topic: &'static Topic, seed: u64) -> Option<Self> {
        Self::search(topic, seed).flatten().next()
    }

    /// Every right first move.
    pub fn answers(&self) -> Vec<G::Move> {
        self.line().map_or(Vec::new(), |line| self.task.answers(line.start()))
    }

    /// The task in one line.
    pub fn sentence(&self) -> String {
        self.line().map_or(String::new(), |line| self.task.sentence(line.start()))
    }

    /// Marks the moves made from its position. The first that settles it counts, and a wrong one is
    /// followed by what was right.
    pub fn mark(&self, moves: &[G::Move]) -> Mark<G> {
        let Some(mut line) = self.line() else { return Mark::Open };
        for step in moves {
            if line.game().clone().play(step).is_err() {
                break;
            }
            match self.task.mark(&line, step) {
                Mark::Open => line = line.then([step.clone()]),
                Mark::Wrong(why) => return Mark::Wrong([why, self.task.solution(&line)].concat()),
                right => return right,
            }
        }
        Mark::Open
    }

    /// The answer, a step at a time.
    pub fn solution(&self) -> Vec<Scene<G>> {
        self.line().map_or(Vec::new(), |line| self.task.solution(&line))
    }

    /// This drill as a worked example of an idea.
    pub(super) fn lesson(&self, idea: &str) -> Vec<Scene<G>> {
        let opening =
            self.line().map(|line| Scene { sketch: self.task.outline(), ..line.scene(idea) });
        opening.into_iter().chain(self.solution()).collect()
    }

    /// Its record's JSON, with the key `task` added.
    pub fn to_json(&self) -> String {
        json::joined(self.record.to_json(), &json::to_string(&Beside { task: &self.task }))
    }

    /// Reads that, and checks the record against the rules.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let record = History::replay(Record::<G>::from_json(text)?)?.record().clone();
        let Beside { task } = json::from_str(text)?;
        Ok(Self { record, task })
    }

    fn line(&self) -> Option<Line<G>> {
        Line::at(self.record.clone())
    }
}
