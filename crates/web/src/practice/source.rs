//! Where a drill comes from, as its page's address says; how it is counted; and what follows it.

use games_core::{
    Date,
    practice::{
        Mastery, Question, Round, Slot, Topic,
        ledger::{self, Marks, Mistake},
    },
    store::StoreError,
};

use super::wording;
use crate::{
    shell::{address, clock, storage},
    site::round,
};

const SEED: &str = "seed";

pub(super) enum Source {
    Topic { topic: &'static Topic, seed: u64 },
    Mistake(Mistake),
    Round { date: Date, place: usize, slot: Slot, marks: Marks },
}

/// Why an address has no drill of its own.
pub(super) enum Detour {
    /// It is at this path.
    Moved(String),
    Refused(String),
}

pub(super) fn path_of_mistake(mistake: &Mistake) -> String {
    format!("{}/practice/?mistake={}", mistake.game, mistake.name())
}

/// The one that has waited longest.
pub(super) fn first_due() -> Option<Mistake> {
    ledger::mistakes(&storage::local()).into_iter().rfind(|mistake| mistake.is_due(clock::today()))
}

impl Source {
    pub(super) fn read(game: &str) -> Result<Self, Detour> {
        if let Some(date) = address::query(round::QUERY) {
            return Self::of_round(
                game,
                date.parse().map_err(|cause| Detour::Refused(round::refusal(cause)))?,
            );
        }
        if let Some(name) = address::query("mistake") {
            let mut kept = ledger::mistakes(&storage::local()).into_iter();
            let mistake = kept.find(|mistake| mistake.game == game && mistake.name() == name);
            return mistake
                .map(Self::Mistake)
                .ok_or(Detour::Refused(wording::NO_SUCH_MISTAKE.into()));
        }
        let topic = match address::query("topic") {
            Some(key) => Topic::named(game, &key),
            None => {
                let own = Topic::all().filter(|topic| topic.game == game);
                own.min_by_key(|topic| Mastery::of(&storage::local(), topic).is_known())
            }
        };
        let seed = address::query(SEED).map_or(Ok(clock::fresh_seed()), |seed| seed.parse());
        match (topic, seed) {
            (Some(topic), Ok(seed)) => Ok(Self::Topic { topic, seed }),
            (None, _) => Err(Detour::Refused(wording::NO_SUCH_TOPIC.into())),
            (_, Err(_)) => Err(Detour::Refused(wording::BAD_SEED.into())),
        }
    }

    fn of_round(game: &str, date: Date) -> Result<Self, Detour> {
        let marks = round::marks_of(date);
        match marks.next().map(|place| (place, Round::of(date).slots[place])) {
            Some((place, slot)) if slot.game == game => {
                Ok(Self::Round { date, place, slot, marks })
            }
            _ => Err(Detour::Moved(round::path_of_next(date, marks))),
        }
    }

    pub(super) fn topic(&self) -> Option<&'static Topic> {
        match *self {
            Self::Topic { topic, .. } => Some(topic),
            Self::Round { slot, .. } => Some(slot.topic()),
            Self::Mistake(_) => None,
        }
    }

    /// Whether the player has come to a topic for the first time, and not for one drill of it.
    pub(super) fn needs_lesson(&self) -> bool {
        matches!(self, Self::Topic { topic, .. } if Mastery::of(&storage::local(), topic).answered == 0)
            && address::query(SEED).is_none()
    }

    /// Asks for its drill. Until that is answered, the address brings the same one back.
    pub(super) fn begin(&self) -> Question {
        if let Self::Topic { topic, seed } = self
            && address::query(SEED).is_none()
        {
            address::set_query("topic", Some(topic.key));
            address::set_query(SEED, Some(&seed.to_string()));
        }
        match *self {
            Self::Topic { topic, seed } => Question::Deal { topic: topic.key.into(), seed },
            Self::Round { slot, .. } => {
                Question::Deal { topic: slot.topic().key.into(), seed: slot.seed }
            }
            Self::Mistake(ref mistake) => {
                Question::Recall { drill: mistake.drill.clone(), seed: mistake.seed() }
            }
        }
    }

    pub(super) fn count(&mut self, is_right: bool) -> Result<(), StoreError> {
        let (store, now) = (&mut storage::local(), clock::session_time());
        address::set_query(SEED, None);
        match self {
            Self::Topic { topic, .. } => ledger::note_answer(store, topic, now.unix_ms, is_right),
            Self::Mistake(mistake) => {
                mistake.clone().answer(store, now.today, is_right).map(|it| *mistake = it)
            }
            Self::Round { date, place, slot, marks } => {
                // Another tab may have had the one try.
                *marks = round::marks_of(*date);
                marks.each[*place].get_or_insert(is_right);
                ledger::note_round(store, *date, *place, is_right)?;
                ledger::note_answer(store, slot.topic(), now.unix_ms, is_right)
            }
        }
    }

    /// Goes on to another drill of the topic, or else gives the path of what comes next.
    pub(super) fn advance(&mut self) -> Option<String> {
        match self {
            Self::Topic { seed, .. } => {
                *seed = clock::fresh_seed();
                address::set_query(SEED, None);
                None
            }
            Self::Mistake(done) => {
                let next = first_due().filter(|next| next.drill != done.drill);
                Some(next.map_or(address::PRACTICE.into(), |next| path_of_mistake(&next)))
            }
            Self::Round { date, marks, .. } => Some(round::path_of_next(*date, *marks)),
        }
    }

    /// The marks to show above the board: a round's, or the latest of a topic.
    pub(super) fn marks(&self) -> Vec<Option<bool>> {
        match self {
            Self::Topic { topic, .. } => Mastery::of(&storage::local(), topic).latest.to_vec(),
            Self::Mistake(_) => Vec::new(),
            Self::Round { marks, .. } => marks.each.to_vec(),
        }
    }
}
