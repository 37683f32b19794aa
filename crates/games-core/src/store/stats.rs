//! Figures derived from results.

use super::{GameResult, Score};
use crate::Date;

/// Counts and the best score over some results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// Games played.
    pub played: u32,
    /// Games won.
    pub won: u32,
    /// The best score made without help.
    pub best: Option<Score>,
}

impl Totals {
    /// Adds up results, which should be of one mode.
    pub fn of<'a>(results: impl IntoIterator<Item = &'a GameResult>) -> Self {
        results.into_iter().fold(Self::default(), |totals, result| Self {
            played: totals.played + 1,
            won: totals.won + u32::from(result.won),
            best: totals.best.into_iter().chain(result.unhelped_score()).max_by_key(|s| s.merit()),
        })
    }
}

/// Runs of consecutive dates whose daily was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streak {
    /// The run that is still alive: today's puzzle need not have been played yet.
    pub current: u32,
    /// The longest run.
    pub longest: u32,
}

impl Streak {
    /// Reads the streaks off a game's results, oldest first. Only dates matter, so travel and
    /// clock changes cannot break one.
    pub fn of(results: &[GameResult], today: Date) -> Self {
        let wins = results.iter().filter(|result| result.is_daily() && result.won);
        Self::of_wins(wins.map(|result| result.date.day_number()), today)
    }

    /// From the [numbers](Date::day_number) of the days that were won, in order.
    pub(super) fn of_wins(days: impl Iterator<Item = i32>, today: Date) -> Self {
        let (mut streak, mut run, mut previous) = (Self::default(), 0, None);
        let today = today.day_number();
        // After flying west, the last puzzle solved can be tomorrow's. Any later one must wait.
        for day in days.filter(|&day| day <= today + 1) {
            run = if previous == Some(day - 1) { run + 1 } else { 1 };
            previous = Some(day);
            streak.longest = streak.longest.max(run);
            if day >= today - 1 {
                streak.current = streak.current.max(run);
            }
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::result::tests::daily;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let days = [(0, true), (1, true), (2, true), (3, false), (4, true), (5, true)];
        let results = days.map(|(day, won)| daily(day, won, false));
        let on = |day| Streak::of(&results, daily(day, true, false).date);
        assert_eq!([4, 5, 6, 7].map(|day| on(day).current), [2, 2, 2, 0]);
        assert_eq!(on(7).longest, 3);
        assert_eq!(on(-2), Streak::default(), "dailies played ahead count only when they come");
    }

    #[test]
    fn a_quick_loss_is_no_best_but_points_count_regardless() {
        let scored = |won, score| GameResult { score, ..daily(0, won, false) };
        let timed =
            [(false, 1), (true, 9), (true, 5)].map(|(won, n)| scored(won, Score::Millis(n)));
        assert_eq!(Totals::of(&timed), Totals { played: 3, won: 2, best: Some(Score::Millis(5)) });
        let points = [scored(false, Score::Points(8)), scored(true, Score::Points(3))];
        assert_eq!(Totals::of(&points).best, Some(Score::Points(8)));
    }
}
