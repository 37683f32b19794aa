//! Results, a month to a key, so that adding one costs the same after ten years.

use serde::{Deserialize, Serialize};

use super::{
    Progress,
    storage::{Storage, StoreError, set_aside},
};
use crate::{
    Date, RecordError, json,
    record::{FORMAT_VERSION, Label},
};

pub(super) const RESULTS: &str = "results:";

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameResult {
    /// The puzzle's date for a daily; otherwise the day on which the game began.
    pub date: Date,
    /// The game's [`Progress::id`](super::Progress::id). A daily has none: its date names it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    /// The size, level or variant, as players see it. Bests are kept for each.
    pub mode: String,
    /// Which of a game's named puzzles it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    /// Whether the goal was met.
    pub won: bool,
    /// Whether a hint or a take-back was used.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// The figure to beat.
    pub score: Score,
    /// What a helped game had scored, and could claim as a best, before it was helped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) before_help: Option<Score>,
    /// Whether help was taken in another try at the game, though not in this one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) helped_since: bool,
}

/// A figure to beat, with its unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Score {
    /// Time taken; less is better.
    Millis(u32),
    /// Moves made; fewer is better.
    Moves(u32),
    /// Guesses used; fewer is better.
    Guesses(u32),
    /// Points won; more is better.
    Points(u32),
}

impl Score {
    /// The number, without its unit.
    pub fn value(self) -> u32 {
        let (Self::Millis(n) | Self::Moves(n) | Self::Guesses(n) | Self::Points(n)) = self;
        n
    }

    /// A number that is greater for the better of two scores in one unit.
    pub fn merit(self) -> i64 {
        match self {
            Self::Points(points) => points.into(),
            cost => -i64::from(cost.value()),
        }
    }
}

impl GameResult {
    /// The result of a game that is no named puzzle.
    pub fn new(progress: &Progress, mode: String, won: bool, score: Score) -> Self {
        let Progress { date, helped, .. } = *progress;
        let id = (!progress.daily).then_some(progress.id);
        let (puzzle, before_help, helped_since) = Default::default();
        Self { date, id, mode, puzzle, won, helped, score, before_help, helped_since }
    }

    /// Whether it is a result of that game, or of the same daily on any device.
    pub fn is_of(&self, progress: &Progress) -> bool {
        (self.date, self.id) == (progress.date, (!progress.daily).then_some(progress.id))
    }

    /// Whether this is the puzzle of its date.
    pub fn is_daily(&self) -> bool {
        self.id.is_none()
    }

    /// The score, if it means anything. A quick loss is no feat, but points always count.
    pub fn ranked_score(&self) -> Option<Score> {
        (self.won || matches!(self.score, Score::Points(_))).then_some(self.score)
    }

    /// The ranked score that was made without help, which can stand as a best.
    pub fn unhelped_score(&self) -> Option<Score> {
        if self.helped { self.before_help } else { self.ranked_score() }
    }

    /// Whether any try at the game was helped. A copy that comes back from a backup then is too.
    pub(crate) fn was_ever_helped(&self) -> bool {
        self.helped || self.helped_since
    }

    /// A game that ends again, after an undo or on another device, keeps one result. A win
    /// replaces a loss, an unhelped result a helped one, and more points fewer; otherwise the
    /// first stands.
    pub(crate) fn merged(&self, later: &Self) -> Self {
        let rank = |result: &Self| (result.won, !result.helped, result.score.merit().max(0));
        let kept = if rank(later) > rank(self) { later } else { self };
        let unhelped = [self, later].into_iter().filter_map(Self::unhelped_score);
        let before_help = unhelped.max_by_key(|score| score.merit()).filter(|_| kept.helped);
        let helped_since = !kept.helped && (self.was_ever_helped() || later.was_ever_helped());
        Self { before_help, helped_since, ..kept.clone() }
    }
}

#[derive(Serialize, Deserialize)]
struct Month {
    version: u32,
    results: Vec<GameResult>,
}

pub(super) fn read_month(text: &str) -> Result<Vec<GameResult>, RecordError> {
    Label::read(text)?;
    Ok(json::from_str::<Month>(text)?.results)
}

pub(super) fn month_key(game: &str, date: Date) -> String {
    format!("{RESULTS}{game}:{:04}-{:02}", date.year(), date.month())
}

/// Merges results of one month into its key, and returns how many of them were news.
pub(super) fn merge_month(
    storage: &mut dyn Storage,
    key: &str,
    incoming: &[GameResult],
) -> Result<usize, StoreError> {
    let mut results = match storage.get(key).map(|text| read_month(&text)).transpose() {
        Ok(results) => results.unwrap_or_default(),
        Err(RecordError::Newer(_)) => return Err(StoreError::Newer),
        Err(_) => set_aside(storage, &[key.into()]).map(|()| Vec::new())?,
    };
    let mut news = 0;
    for result in incoming {
        match results.iter_mut().find(|old| (old.date, old.id) == (result.date, result.id)) {
            Some(old) => {
                let merged = old.merged(result);
                if merged == *old {
                    continue;
                }
                *old = merged;
            }
            None => {
                let place = results.partition_point(|old| old.date <= result.date);
                results.insert(place, result.clone());
            }
        }
        news += 1;
    }
    if news > 0 {
        storage.set(key, &json::to_string(&Month { version: FORMAT_VERSION, results }))?;
    }
    Ok(news)
}

/// Counts a result. The same game again changes nothing, and gives false, unless it went better.
pub fn add_result(
    storage: &mut dyn Storage,
    game: &str,
    result: GameResult,
) -> Result<bool, StoreError> {
    merge_month(storage, &month_key(game, result.date), &[result]).map(|news| news > 0)
}

/// The result that a game has already, or that its daily has.
pub(crate) fn result_of(
    storage: &dyn Storage,
    game: &str,
    progress: &Progress,
) -> Option<GameResult> {
    let month = read_month(&storage.get(&month_key(game, progress.date))?).ok()?;
    month.into_iter().find(|result| result.is_of(progress))
}

/// Every readable result of a game, oldest first.
pub fn results(storage: &dyn Storage, game: &str) -> Vec<GameResult> {
    let months = storage.keys(&format!("{RESULTS}{game}:"));
    months.iter().filter_map(|key| read_month(&storage.get(key)?).ok()).flatten().collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::store::MemoryStorage;

    pub(crate) fn daily(day: i32, won: bool, helped: bool) -> GameResult {
        let (date, mode) = (Date::new(2027, 1, 1).unwrap().plus_days(day), "Daily".into());
        GameResult {
            date,
            id: None,
            mode,
            puzzle: None,
            won,
            helped,
            score: Score::Millis(754_321),
            before_help: None,
            helped_since: false,
        }
    }

    #[test]
    fn a_game_that_ends_several_times_counts_once() {
        let mut storage = MemoryStorage::default();
        for (won, helped) in [(false, false), (true, true), (false, true), (true, true)] {
            add_result(&mut storage, "tally", daily(0, won, helped)).unwrap();
        }
        assert_eq!(results(&storage, "tally"), [daily(0, true, true)]);
    }

    #[test]
    fn winning_with_help_keeps_the_score_made_without_it() {
        let alone = GameResult { score: Score::Points(500), ..daily(0, false, false) };
        let helped = GameResult { score: Score::Points(900), ..daily(0, true, true) };
        for merged in [alone.merged(&helped), helped.merged(&alone).merged(&helped)] {
            assert_eq!((merged.won, merged.score), (true, Score::Points(900)));
            assert_eq!(merged.unhelped_score(), Some(Score::Points(500)));
        }
    }

    #[test]
    fn an_unhelped_result_stands_but_remembers_later_help() {
        let (alone, helped) = (daily(0, false, false), daily(0, false, true));
        for merged in [alone.merged(&helped), helped.merged(&alone).merged(&alone)] {
            assert_eq!((merged.helped, merged.was_ever_helped()), (false, true));
        }
    }

    #[test]
    fn ten_years_of_eight_dailies_fill_half_of_a_browsers_five_megabytes() {
        let mut storage = MemoryStorage::default();
        for day in 0..3_653 {
            add_result(&mut storage, "minefield", daily(day, true, false)).unwrap();
        }
        assert_eq!(results(&storage, "minefield").len(), 3_653);
        assert!(storage.bytes() * 8 < 2_500_000, "{}", storage.bytes());
    }

    #[test]
    fn a_damaged_month_is_set_aside_and_a_newer_one_left_alone() {
        let mut storage = MemoryStorage::default();
        storage.set("results:tally:2027-01", "{oops").unwrap();
        storage.set("results:tally:2027-02", r#"{"version":2}"#).unwrap();
        add_result(&mut storage, "tally", daily(0, true, false)).unwrap();
        assert_eq!(storage.get(&storage.keys("aside:")[0]).unwrap(), "{oops");
        let refused = add_result(&mut storage, "tally", daily(40, true, false));
        assert_eq!(refused, Err(StoreError::Newer));
        assert_eq!(results(&storage, "tally").len(), 1);
    }
}
