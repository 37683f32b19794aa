//! How each date's daily went, a letter to a day.

use std::collections::BTreeMap;

use super::{
    GameResult, Medals, Progress, Storage, Streak,
    keys::{self, SUMMARY},
};
use crate::Date;

/// Every month is given 31 days, so that a date's letter is found without a calendar.
const DAYS_A_YEAR: usize = 12 * 31;
/// The better outcome has the greater letter.
const UNPLAYED: u8 = b'.';
const LOST: u8 = b'l';
/// A win with medals has one of the next three letters.
const WON: u8 = b'w';

/// Which of a date's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Series {
    First,
    Second,
}

impl Series {
    pub(super) const ALL: [Self; 2] = [Self::First, Self::Second];

    pub(super) fn of(result: &GameResult) -> Option<Self> {
        let second = result.is_second_daily().then_some(Self::Second);
        second.or(result.is_daily().then_some(Self::First))
    }

    fn prefix(self, game: &str) -> String {
        format!("{SUMMARY}{game}:{}dailies:", if self == Self::Second { "second-" } else { "" })
    }

    fn key(self, game: &str, year: i32) -> String {
        format!("{}{year}", self.prefix(game))
    }
}

/// Which of one game's dailies have been played, and won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    years: BTreeMap<i32, Vec<u8>>,
}

impl Dailies {
    pub(super) fn load(storage: &dyn Storage, game: &str, series: Series) -> Self {
        let year = |key: &String| {
            let letters = storage.get(key).filter(|letters| letters.len() == DAYS_A_YEAR)?;
            Some((keys::part(key, 3).parse().ok()?, letters.into_bytes()))
        };
        Self { years: storage.keys(&series.prefix(game)).iter().filter_map(year).collect() }
    }

    /// Its keys, and their texts.
    pub(super) fn stored(
        &self,
        game: &str,
        series: Series,
    ) -> impl Iterator<Item = (String, String)> {
        let text = |letters| String::from_utf8_lossy(letters).into_owned();
        self.years.iter().map(move |(&year, letters)| (series.key(game, year), text(letters)))
    }

    pub(super) fn mark(&mut self, daily: &GameResult) {
        let year = self.years.entry(daily.date.year()).or_insert(vec![UNPLAYED; DAYS_A_YEAR]);
        let letter = &mut year[index(daily.date)];
        let medals = daily.medals.with(medals_of(*letter));
        *letter = if daily.won || *letter >= WON { WON + u8::from(medals) } else { LOST };
    }

    /// Whether that date's daily was won, if it has a result.
    pub fn won_on(&self, date: Date) -> Option<bool> {
        let letter = self.years.get(&date.year())?[index(date)];
        (letter != UNPLAYED).then_some(letter >= WON)
    }

    /// What that date's daily has earned.
    pub fn medals_on(&self, date: Date) -> Medals {
        self.years.get(&date.year()).map_or(Medals::default(), |year| medals_of(year[index(date)]))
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
            (first..).zip(letters).filter_map(|(day, &letter)| (letter >= WON).then_some(day))
        });
        Streak::of_wins(wins, today)
    }
}

/// Whether the archive has a result for a daily's date, and whether that is a win.
pub(crate) fn archived_outcome(
    storage: &dyn Storage,
    game: &str,
    daily: &Progress,
) -> Option<bool> {
    let series = if daily.daily { Series::First } else { Series::Second };
    let letters =
        storage.get(&series.key(game, daily.date.year())).filter(|_| daily.is_any_daily())?;
    let &letter = letters.as_bytes().get(index(daily.date))?;
    (letter != UNPLAYED).then_some(letter >= WON)
}

fn medals_of(letter: u8) -> Medals {
    letter.saturating_sub(WON).into()
}

fn index(date: Date) -> usize {
    usize::from(date.month() - 1) * 31 + usize::from(date.day() - 1)
}
