//! Whether a player is improving.

use super::comparison::is_ranked;
use crate::{
    Date,
    store::{GameResult, Score, Summary},
};

const MOST_GAMES: usize = 30;
/// A smaller change, in per cent, is put down to luck.
const LEAST_CHANGE: u64 = 5;

/// The latest scores of a mode, oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    /// At least two.
    pub marks: Vec<Mark>,
}

/// One game of a trend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Its result's date.
    pub date: Date,
    /// Its score.
    pub score: Score,
    /// The mean of this and the unhelped games just before it. A helped game has none.
    pub average: Option<Score>,
}

/// How the latest games compare with as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Better, by so many per cent.
    Better(u64),
    /// Much the same.
    Steady,
    /// Worse, by so many per cent.
    Worse(u64),
}

impl Trend {
    /// How many games go into an average.
    pub const AVERAGE_OF: usize = 5;

    /// `None` until there are two scores that can be compared.
    pub fn of(game: &str, summary: &Summary, mode: &str) -> Option<Self> {
        let mut results = summary.scores(mode);
        results.retain(|result| result.ranked_score().is_some());
        let mut unhelped = Vec::new();
        let mark = |&&GameResult { date, score, helped, .. }: &&GameResult| {
            unhelped.extend((!helped).then_some(score));
            let latest = &unhelped[unhelped.len().saturating_sub(Self::AVERAGE_OF)..];
            Mark { date, score, average: (!helped).then(|| score.with_value(mean(latest))) }
        };
        let marks: Vec<Mark> =
            results[results.len().saturating_sub(MOST_GAMES)..].iter().map(mark).collect();
        (marks.len() > 1 && is_ranked(game, mode)).then_some(Self { marks })
    }

    /// The last five unhelped games against the five before, once there are ten.
    pub fn direction(&self) -> Option<Direction> {
        let averages: Vec<Score> = self.marks.iter().filter_map(|mark| mark.average).collect();
        let last = averages.len().checked_sub(1).filter(|last| last + 1 >= 2 * Self::AVERAGE_OF)?;
        let (then, now) = (averages[last - Self::AVERAGE_OF], averages[last]);
        let change = now.merit().abs_diff(then.merit()) * 100 / u64::from(then.value().max(1));
        Some(match change {
            ..LEAST_CHANGE => Direction::Steady,
            _ if now.merit() > then.merit() => Direction::Better(change),
            _ => Direction::Worse(change),
        })
    }
}

fn mean(scores: &[Score]) -> u32 {
    let (sum, count) =
        (scores.iter().map(|score| u64::from(score.value())).sum::<u64>(), scores.len() as u64);
    ((sum + count / 2) / count) as u32
}
