//! How one game went.

use serde::{Deserialize, Serialize};

use super::{Medals, Progress, origin::SECOND_DAILY_ID};
use crate::Date;

/// The one mode of all boards that were not dealt here.
pub(crate) const OUTSIDE_BOARDS: &str = "Custom and shared boards";
/// The one mode of all games that were played on from a review.
pub(crate) const SECOND_CHANCES: &str = "Second chances";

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
    /// What this ending earned, and any other ending of the same game.
    #[serde(default, skip_serializing_if = "Medals::is_empty")]
    pub medals: Medals,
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

    /// Another number in the same unit.
    pub fn with_value(mut self, value: u32) -> Self {
        let (Self::Millis(n) | Self::Moves(n) | Self::Guesses(n) | Self::Points(n)) = &mut self;
        *n = value;
        self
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
        let id = progress.result_id();
        let (puzzle, medals, before_help, helped_since) = Default::default();
        Self { date, id, mode, puzzle, won, helped, score, medals, before_help, helped_since }
    }

    /// Whether it is a result of that game, or of the same daily on any device.
    pub fn is_of(&self, progress: &Progress) -> bool {
        (self.date, self.id) == (progress.date, progress.result_id())
    }

    /// Whether this is the puzzle of its date.
    pub fn is_daily(&self) -> bool {
        self.id.is_none()
    }

    /// Whether this is the other puzzle of its date, in a game that has two.
    pub fn is_second_daily(&self) -> bool {
        self.id == Some(SECOND_DAILY_ID)
    }

    /// The score, if it means anything. A quick loss is no feat, but points always count.
    pub fn ranked_score(&self) -> Option<Score> {
        (self.won || matches!(self.score, Score::Points(_))).then_some(self.score)
    }

    /// The ranked score that was made without help, which can stand as a best.
    pub fn unhelped_score(&self) -> Option<Score> {
        if self.helped { self.before_help } else { self.ranked_score() }
    }

    /// Whether it began from a link or a review, and so may have been of any difficulty at all.
    pub(crate) fn is_from_elsewhere(&self) -> bool {
        [OUTSIDE_BOARDS, SECOND_CHANCES].contains(&&self.mode[..]) && !self.is_daily()
    }

    /// Whether it claims a win that took no time, move or guess.
    pub(crate) fn is_instant_win(&self) -> bool {
        self.won && self.score.value() == 0
    }

    /// Whether any try at the game was helped. A copy that comes back from a backup then is too.
    pub(crate) fn was_ever_helped(&self) -> bool {
        self.helped || self.helped_since
    }

    /// Notes that another try at the game was helped.
    pub(super) fn note_help(&mut self) {
        self.helped_since = !self.helped;
    }

    /// Of two results of one game, the greater is kept.
    pub(super) fn rank(&self) -> (bool, bool, i64) {
        // A game that was given up and brought back goes further before it is lost.
        let extent = match self.won {
            true => self.score.merit().max(self.medals.par.into()),
            false => self.score.value().into(),
        };
        (self.won, !self.helped, extent)
    }

    /// A game that ends again, after an undo or on another device, keeps one result. A win
    /// replaces a loss, an unhelped result a helped one, more points fewer, a win in par any
    /// other, and a longer loss a shorter; otherwise the first stands. No medal is lost.
    pub(crate) fn merged(&self, later: &Self) -> Self {
        let kept = if later.rank() > self.rank() { later } else { self };
        let unhelped = [self, later].into_iter().filter_map(Self::unhelped_score);
        let before_help = unhelped.max_by_key(|score| score.merit()).filter(|_| kept.helped);
        let helped_since = !kept.helped && (self.was_ever_helped() || later.was_ever_helped());
        Self { medals: self.medals.with(later.medals), before_help, helped_since, ..kept.clone() }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(crate) fn daily(day: i32, won: bool, helped: bool) -> GameResult {
        let (date, mode) = (Date::new(2027, 1, 1).unwrap().plus_days(day), "Daily".into());
        GameResult {
            medals: Medals::default(),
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
}
