//! How each daily round went.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::entry::{self, Entry, PRACTICE};
use crate::{
    Date,
    practice::ROUND_LENGTH,
    store::{Storage, StoreError},
};

pub(super) const KIND: &str = "rounds";
/// In this order, so that in a merge a miss stands: there is one try, on any device.
const LETTERS: [(char, Option<bool>); 3] = [('-', None), ('r', Some(true)), ('w', Some(false))];

/// Whether each drill of a round was right, if it has been answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Marks {
    /// In the order of play.
    pub each: [Option<bool>; ROUND_LENGTH],
}

impl Marks {
    /// The place of the drill to play next, unless the round is over.
    pub fn next(self) -> Option<usize> {
        self.each.iter().position(Option::is_none)
    }

    /// How many were right.
    pub fn score(self) -> usize {
        self.each.iter().filter(|&&mark| mark == Some(true)).count()
    }
}

fn rank(mark: Option<bool>) -> usize {
    LETTERS.iter().position(|&(_, listed)| listed == mark).unwrap_or(0)
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        marks.each.iter().map(|&mark| LETTERS[rank(mark)].0).collect()
    }
}

impl TryFrom<String> for Marks {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mark = |letter| Some(LETTERS.iter().find(|listed| listed.0 == letter)?.1);
        let each =
            text.chars().map(mark).collect::<Option<Vec<_>>>().and_then(|it| it.try_into().ok());
        each.map(|each| Self { each }).ok_or("a round is five of the letters r, w and -")
    }
}

/// The rounds of one year.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Year {
    days: BTreeMap<String, Marks>,
}

impl Year {
    /// Whether all its days are dates of the year that its key names.
    pub(super) fn belongs_under(&self, stored_key: &str) -> bool {
        self.days.keys().all(|day| day.parse().is_ok_and(|date| key(date) == stored_key))
    }
}

impl Entry for Year {
    fn union(mut self, other: Self) -> Self {
        for (day, theirs) in other.days {
            for (ours, theirs) in self.days.entry(day).or_default().each.iter_mut().zip(theirs.each)
            {
                *ours = LETTERS[rank(*ours).max(rank(theirs))].1;
            }
        }
        self
    }
}

fn key(date: Date) -> String {
    format!("{PRACTICE}{KIND}:{}", date.year())
}

/// How the round of a date stands.
pub fn round_marks(storage: &dyn Storage, date: Date) -> Marks {
    let year = entry::read::<Year>(storage, &key(date));
    year.and_then(|mut year| year.days.remove(&date.to_string())).unwrap_or_default()
}

/// Only the first answer to each drill counts.
pub fn note_round(
    storage: &mut dyn Storage,
    date: Date,
    place: usize,
    is_right: bool,
) -> Result<(), StoreError> {
    let mut marks = round_marks(storage, date);
    marks.each.get_mut(place).into_iter().for_each(|mark| _ = mark.get_or_insert(is_right));
    entry::add(storage, &key(date), Year { days: [(date.to_string(), marks)].into() }).map(drop)
}
