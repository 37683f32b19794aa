//! Bests by other measures than a game's score, and averages as speed-solvers reckon them.
//!
//! An average of 5 or 12 drops the best and the worst of that many games in a row, and is the mean
//! of the rest. A game that was helped or given up did not finish: one of those is dropped as the
//! worst, and two spoil the average. A win that lacks the figure is passed over, as is every game
//! of release 1.

use serde::{Deserialize, Serialize};

use super::{Entry, Storage, keys::SUMMARY};
use crate::{Game, fifteen::Fifteen, json, minefield::Minefield};

/// How many games go into each average.
const SIZES: [usize; 2] = [5, 12];
const LONGEST: usize = SIZES[1];
/// An earlier [`Entry::at`] is no time, but a place within a day of release 1's.
const EARLIEST_TIME: u64 = 86_400_000;

/// Something to be good at. Its figures are in thousandths, of a second or a move; less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// The time of a win.
    Time,
    /// Its moves, less a par that was proved.
    OverPar,
    /// The time of a win in which no flag was planted. It has no averages.
    NoFlags,
}

/// One game: when it was played, and its figure unless it did not finish.
type Try = (u64, Option<u32>);
/// A figure, and when the game that made it was played. The first to reach a figure holds it.
type Best = Option<(u32, u64)>;

impl Measure {
    fn of_game(game: &str) -> &'static [Self] {
        match game {
            Fifteen::ID => &[Self::Time, Self::OverPar],
            Minefield::ID => &[Self::NoFlags],
            _ => &[],
        }
    }

    /// `None` if the game is passed over.
    fn of(self, Entry { at, result, details }: &Entry) -> Option<Try> {
        let figure = match self {
            _ if *at < EARLIEST_TIME || result.is_from_elsewhere() => return None,
            Self::NoFlags => details.no_flags.then_some(result.score.value())?,
            _ if result.helped || !result.won => return Some((*at, None)),
            Self::Time => details.ms?,
            Self::OverPar => result.score.value().checked_sub(details.par?)?.saturating_mul(1_000),
        };
        Some((*at, Some(figure)))
    }
}

/// How one mode has gone, by one measure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    mode: String,
    measure: Measure,
    best: Best,
    /// For each of the [`SIZES`].
    best_averages: [Best; 2],
    /// The latest games, with none missing between them, oldest first.
    latest: Vec<Try>,
}

/// An average of so many games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// How many.
    pub of: usize,
    /// Whether so many have been played.
    pub is_due: bool,
    /// That of the latest games, unless they are too few, or two did not finish.
    pub current: Option<u32>,
    /// The best that there has been.
    pub best: Option<u32>,
    /// Whether the latest game made that.
    pub is_new_best: bool,
}

impl Form {
    /// What is measured.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The best figure of a single game.
    pub fn best(&self) -> Option<u32> {
        self.best.map(|(figure, _)| figure)
    }

    /// The averages of 5 and of 12, if the measure has them.
    pub fn averages(&self) -> Vec<Average> {
        let average = |(of, best): (usize, Best)| {
            let games = self.latest.len().checked_sub(of).map(|older| &self.latest[older..]);
            Average {
                of,
                is_due: games.is_some(),
                current: games.and_then(trimmed_mean),
                best: best.map(|(figure, _)| figure),
                is_new_best: best.map(|(_, at)| at) == self.latest.last().map(|&(at, _)| at),
            }
        };
        let all = SIZES.into_iter().zip(self.best_averages).map(average);
        all.filter(|_| self.measure != Measure::NoFlags).collect()
    }

    /// Whether the game counts by this measure, and if so whether it holds the best.
    pub(super) fn is_best(&self, entry: &Entry) -> Option<bool> {
        let (at, figure) = self.measure.of(entry)?;
        Some(figure.is_some_and(|figure| self.best == Some((figure, at))))
    }

    /// Takes the games that have been added into the bests, and forgets all but the latest.
    fn settle(&mut self) {
        let improve = |best: &mut Best, figure: Option<u32>, at| {
            *best = best.iter().copied().chain(figure.map(|figure| (figure, at))).min();
        };
        self.latest.sort_unstable();
        self.latest.iter().for_each(|&(at, figure)| improve(&mut self.best, figure, at));
        for (size, best) in SIZES.into_iter().zip(&mut self.best_averages) {
            for games in self.latest.windows(size) {
                improve(best, trimmed_mean(games), games[size - 1].0);
            }
        }
        self.latest.drain(..self.latest.len().saturating_sub(LONGEST));
    }
}

fn trimmed_mean(games: &[Try]) -> Option<u32> {
    let mut figures: Vec<u64> = games.iter().filter_map(|game| game.1).map(u64::from).collect();
    figures.sort_unstable();
    let counted = figures.get(1..games.len() - 1)?;
    let count = counted.len() as u64;
    Some(((counted.iter().sum::<u64>() + count / 2) / count) as u32)
}

/// Every form of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Forms {
    measures: &'static [Measure],
    all: Vec<Form>,
}

impl Forms {
    pub(super) fn new(game: &str) -> Self {
        Self { measures: Measure::of_game(game), all: Vec::new() }
    }

    /// `None` if they are damaged.
    pub(super) fn load(storage: &dyn Storage, game: &str) -> Option<Self> {
        let all = storage.get(&key(game)).map_or(Ok(Vec::new()), |text| json::from_str(&text));
        Some(Self { all: all.ok()?, ..Self::new(game) })
    }

    /// Their key and its text, if there are any.
    pub(super) fn stored(&self, game: &str) -> Option<(String, String)> {
        (!self.all.is_empty()).then(|| (key(game), json::to_string(&self.all)))
    }

    pub(super) fn of_mode(&self, mode: &str) -> impl Iterator<Item = &Form> {
        self.all.iter().filter(move |form| form.mode == mode)
    }

    /// Whether [`change`](Self::change) would be exact: no game is altered, or put between others.
    pub(super) fn can_change(&self, old: Option<&Entry>, new: &Entry) -> bool {
        self.measures.iter().all(|&measure| {
            let form = self.of_mode(&new.result.mode).find(|form| form.measure == measure);
            let last = form.and_then(|form| form.latest.last());
            match (old.and_then(|old| measure.of(old)), measure.of(new)) {
                (None, Some(added)) => last.is_none_or(|&last| last < added),
                (before, after) => before == after,
            }
        })
    }

    /// Takes a result, in place of an `old` one of the same game. The forms must then be settled.
    pub(super) fn change(&mut self, old: Option<&Entry>, new: &Entry) {
        for &measure in self.measures {
            let (before, after) = (old.and_then(|old| measure.of(old)), measure.of(new));
            if before != after {
                let latest = &mut self.form(&new.result.mode, measure).latest;
                if before.is_some() {
                    latest.retain(|&game| Some(game) != before);
                }
                latest.extend(after);
            }
        }
    }

    pub(super) fn settle(&mut self) {
        self.all.retain(|form| !form.latest.is_empty());
        self.all.iter_mut().for_each(Form::settle);
    }

    fn form(&mut self, mode: &str, measure: Measure) -> &mut Form {
        let place = self.all.binary_search_by(|it| (&*it.mode, it.measure).cmp(&(mode, measure)));
        let index = place.unwrap_or_else(|index| {
            let (mode, (best, best_averages, latest)) = (mode.into(), Default::default());
            self.all.insert(index, Form { mode, measure, best, best_averages, latest });
            index
        });
        &mut self.all[index]
    }
}

fn key(game: &str) -> String {
    format!("{SUMMARY}{game}:forms")
}
