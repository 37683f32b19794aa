//! Results as they are stored: in lists, each with the time that puts it in order.

use serde::{Deserialize, Serialize};

use super::{Details, GameResult, keys};
use crate::{
    Date, RecordError, json,
    record::{FORMAT_VERSION, Label},
};

/// A result, and its place among those of its date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// When the game's last move was made, in milliseconds since 1970. Release 1 kept no such
    /// time, so its results count up from 0 within their date.
    pub(crate) at: u64,
    pub(crate) result: GameResult,
    pub(crate) details: Details,
}

impl Entry {
    /// Names what is counted once: a game, or a date's daily.
    pub(super) fn name(&self) -> (Date, Option<u64>) {
        (self.result.date, self.result.id)
    }

    /// Sorts the oldest first.
    pub(super) fn order(&self) -> (Date, u64, Option<u64>) {
        (self.result.date, self.at, self.result.id)
    }

    pub(super) fn key(&self, game: &str) -> String {
        keys::result(game, self.result.date, self.result.id)
    }

    /// The one result of two endings of a game. It is the same whichever is merged into which.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let claim = |Self { at, result, .. }: &Self| (result.rank(), !at, result.score.merit());
        let order = (claim(self), &self.result.mode).cmp(&(claim(other), &other.result.mode));
        let (kept, beaten) = if order.is_ge() { (self, other) } else { (other, self) };
        let details = if order.is_eq() { kept.details.with(beaten.details) } else { kept.details };
        Self { at: kept.at, result: kept.result.merged(&beaten.result), details }
    }
}

/// How any number of results are stored under one key.
#[derive(Serialize, Deserialize)]
struct List {
    version: u32,
    results: Vec<GameResult>,
    #[serde(default)]
    at: Vec<u64>,
    /// For each result, unless none has any.
    #[serde(default, skip_serializing_if = "have_none")]
    details: Vec<Details>,
}

fn have_none(details: &[Details]) -> bool {
    details.iter().all(Details::is_empty)
}

pub(super) fn write_list(entries: &[Entry]) -> String {
    let (at, results) = entries.iter().map(|entry| (entry.at, entry.result.clone())).unzip();
    let details = entries.iter().map(|entry| entry.details).collect();
    json::to_string(&List { version: FORMAT_VERSION, results, at, details })
}

pub(super) fn read_list(text: &str) -> Result<Vec<Entry>, RecordError> {
    Label::read(text)?;
    let List { results, at, details, .. } = json::from_str(text)?;
    let (mut places, mut at) = (PlacesInDay::default(), at.into_iter());
    let mut details = details.into_iter();
    let entry = |result: GameResult| {
        let place = places.next(result.date);
        Entry {
            at: at.next().unwrap_or(place),
            result,
            details: details.next().unwrap_or_default(),
        }
    };
    Ok(results.into_iter().map(entry).collect())
}

/// Numbers the results of each date in a list, from 0.
#[derive(Default)]
pub(super) struct PlacesInDay {
    latest: Option<(Date, u64)>,
}

impl PlacesInDay {
    pub(super) fn next(&mut self, date: Date) -> u64 {
        let place = self.latest.filter(|(day, _)| *day == date).map_or(0, |(_, place)| place + 1);
        self.latest = Some((date, place));
        place
    }
}

/// The results of a list, without their times. A game's page is a kilobyte lighter for that.
pub(super) fn read_untimed(text: &str) -> Result<Vec<GameResult>, RecordError> {
    #[derive(Deserialize)]
    struct Untimed {
        results: Vec<GameResult>,
    }
    Label::read(text)?;
    Ok(json::from_str::<Untimed>(text)?.results)
}

/// Reads a list of one. It is lighter than [`read_list`], in the same way.
pub(super) fn read_one(text: &str) -> Result<Option<Entry>, RecordError> {
    #[derive(Deserialize)]
    struct Beside {
        #[serde(default)]
        at: [u64; 1],
        #[serde(default)]
        details: [Details; 1],
    }
    let result = read_untimed(text)?.pop();
    let Beside { at: [at], details: [details] } = json::from_str(text)?;
    Ok(result.map(|result| Entry { at, result, details }))
}

/// What [`write_list`] gives for a list of one.
pub(super) fn write_one_with_details(entry: &Entry) -> String {
    let mut text = write_one(&entry.result, entry.at);
    if !entry.details.is_empty() {
        text.pop();
        text += &format!(r#","details":[{}]}}"#, json::to_string(&entry.details));
    }
    text
}

/// The same, for one that has no details.
pub(super) fn write_one(result: &GameResult, at: u64) -> String {
    let result = json::to_string(result);
    format!(r#"{{"version":{FORMAT_VERSION},"results":[{result}],"at":[{at}]}}"#)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Random,
        store::{Score, result::tests::daily},
    };

    #[test]
    fn one_result_is_a_list_of_one() {
        for details in [Details::default(), Details { ms: Some(9), par: Some(2), no_flags: true }] {
            let entry = Entry { at: 7, result: daily(0, true, false), details };
            let text = write_one_with_details(&entry);
            assert_eq!(read_one(&text), Ok(Some(entry.clone())));
            assert_eq!(text, write_list(&[entry]));
        }
    }

    #[test]
    fn endings_of_one_game_merge_alike_in_any_order() {
        let mut random = Random::new(1);
        for unit in [Score::Points, Score::Moves].repeat(2_000) {
            let [a, b, c] = [(); 3].map(|()| {
                let ending = daily(0, random.chance(1, 2), random.chance(1, 2));
                let result = GameResult { score: unit(random.below(3)), ..ending };
                let details = Details { par: random.below(3).checked_sub(1), ..Details::default() };
                Entry { at: random.below(3).into(), result, details }
            });
            assert_eq!(a.merged(&b), b.merged(&a));
            assert_eq!(a.merged(&b).merged(&c), a.merged(&b.merged(&c)));
            assert_eq!(a.merged(&b).merged(&b), a.merged(&b));
        }
    }
}
