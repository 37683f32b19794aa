//! How well a topic is known, and which to learn next.

use super::{Topic, ledger};
use crate::store::{Storage, Summary};

/// A topic is known while so many of its last five answers are right.
const KNOWN_FROM: usize = 4;
const LATEST: usize = 5;

/// A player's latest answers to a topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mastery {
    /// Whether each was right, the earliest first. Those still to come are `None`.
    pub latest: [Option<bool>; LATEST],
    /// How many there are.
    pub answered: usize,
    /// How many of those were right.
    pub right: usize,
    /// When the last was given, in milliseconds since 1970.
    latest_ms: u64,
}

impl Mastery {
    /// As it is stored.
    pub fn of(storage: &dyn Storage, topic: &Topic) -> Self {
        let answers = ledger::answers(storage, topic);
        let latest = &answers[answers.len().saturating_sub(LATEST)..];
        Self {
            latest: std::array::from_fn(|place| Some(latest.get(place)?.1)),
            answered: latest.len(),
            right: latest.iter().filter(|&&(_, is_right)| is_right).count(),
            latest_ms: latest.last().map_or(0, |&(ms, _)| ms),
        }
    }

    /// Whether nearly all were right.
    pub fn is_known(self) -> bool {
        self.right >= KNOWN_FROM
    }

    /// How far it is to being known, from 0 to 4.
    pub fn quarters(self) -> usize {
        self.right.min(KNOWN_FROM) * 4 / KNOWN_FROM
    }
}

/// The topic last practised that is not yet known. Failing that, it is the easiest new one in the
/// game last practised, or in a game that the player plays, or in any. `None` if all are known.
pub fn next_to_learn(storage: &dyn Storage) -> Option<&'static Topic> {
    let all: Vec<_> = Topic::all().map(|topic| (topic, Mastery::of(storage, topic))).collect();
    let begun = || all.iter().filter(|(_, mastery)| mastery.answered > 0);
    let weak =
        begun().filter(|(_, mastery)| !mastery.is_known()).max_by_key(|(_, it)| it.latest_ms);
    let last_game =
        begun().max_by_key(|(_, mastery)| mastery.latest_ms).map(|(topic, _)| topic.game);
    let rank = |topic: &Topic| {
        (Some(topic.game) != last_game, Summary::of(storage, topic.game).played() == 0, topic.level)
    };
    let new = || all.iter().filter(|(_, it)| it.answered == 0).min_by_key(|(topic, _)| rank(topic));
    weak.or_else(new).map(|&(topic, _)| topic)
}
