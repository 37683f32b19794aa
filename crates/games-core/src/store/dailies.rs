//! How each date's daily went, a letter to a day.

use std::collections::BTreeMap;

use super::{
    GameResult, Storage, Streak,
    keys::{self, SUMMARY},
};
use crate::Date;

/// Every month is given 31 days, so that a date's letter is found without a calendar.
const DAYS_A_YEAR: usize = 12 * 31;
/// The better outcome has the greater letter.
const UNPLAYED: u8 = b'.';
const LOST: u8 = b'l';
const WON: u8 = b'w';

/// Which of one game's dailies have been played, and won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    years: BTreeMap<i32, Vec<u8>>,
}

impl Dailies {
    pub(super) fn load(storage: &dyn Storage, game: &str) -> Self {
        let year = |key: &String| {
            let letters = storage.get(key).filter(|letters| letters.len() == DAYS_A_YEAR)?;
            Some((keys::part(key, 3).parse().ok()?, letters.into_bytes()))
        };
        Self { years: storage.keys(&prefix(game)).iter().filter_map(year).collect() }
    }

    /// Its keys, and their texts.
    pub(super) fn stored(&self, game: &str) -> impl Iterator<Item = (String, String)> {
        let text = |letters| String::from_utf8_lossy(letters).into_owned();
        self.years.iter().map(move |(&year, letters)| (key(game, year), text(letters)))
    }

    pub(super) fn mark(&mut self, daily: &GameResult) {
        let year = self.years.entry(daily.date.year()).or_insert(vec![UNPLAYED; DAYS_A_YEAR]);
        let letter = &mut year[index(daily.date)];
        *letter = if daily.won || *letter == WON { WON } else { LOST };
    }

    /// Whether that date's daily was won, if it has a result.
    pub fn won_on(&self, date: Date) -> Option<bool> {
        let letter = self.years.get(&date.year())?[index(date)];
        (letter != UNPLAYED).then_some(letter == WON)
    }

    /// Adds another game's, so that a date is won if either won it.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (&year, theirs) in &other.years {
            let ours = self.years.entry(year).or_insert(vec![UNPLAYED; DAYS_A_YEAR]);
            for (letter, &other) in ours.iter_mut().zip(theirs) {
                *letter = other.max(*letter);
            }
        }
    }

    /// The runs of dates that were won.
    pub(crate) fn streak(&self, today: Date) -> Streak {
        let months = self.years.iter().flat_map(|(&year, letters)| {
            (1..).zip(letters.chunks(31)).filter_map(move |(month, letters)| {
                Some((Date::new(year, month, 1).ok()?.day_number(), letters))
            })
        });
        let wins = months.flat_map(|(first, letters)| {
            (first..).zip(letters).filter_map(|(day, &letter)| (letter == WON).then_some(day))
        });
        Streak::of_wins(wins, today)
    }
}

/// Whether the archive has a result for that date's daily.
pub(crate) fn is_daily_archived(storage: &dyn Storage, game: &str, date: Date) -> bool {
    let letters = storage.get(&key(game, date.year())).unwrap_or_default();
    letters.as_bytes().get(index(date)).is_some_and(|&letter| letter != UNPLAYED)
}

fn prefix(game: &str) -> String {
    format!("{SUMMARY}{game}:dailies:")
}

fn key(game: &str, year: i32) -> String {
    format!("{}{year}", prefix(game))
}

fn index(date: Date) -> usize {
    usize::from(date.month() - 1) * 31 + usize::from(date.day() - 1)
}
