//! One result beside the player's others in the same mode.

use crate::{
    Game,
    dice::DiceLab,
    store::{GameResult, OUTSIDE_BOARDS, Score, Summary},
};

/// How many earlier games count as recent.
const RECENT: usize = 10;

/// How a result compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// There is no earlier score.
    First,
    /// It beats the earlier best, which was this.
    NewBest(Score),
    /// It equals the best.
    LevelWithBest,
    /// It falls short of the best.
    Behind {
        /// The best.
        best: Score,
        /// How many of the recent games it beats.
        beaten: usize,
        /// How many recent games there are.
        recent: usize,
    },
    /// Its score cannot be ranked, so only wins are counted.
    Unranked {
        /// Wins in this mode.
        won: u32,
        /// Games in this mode.
        played: u32,
    },
}

impl Comparison {
    /// Compares a result with the others in its game's summary, which includes it.
    pub fn of(game: &str, summary: &Summary, result: &GameResult) -> Self {
        let mode = &result.mode;
        let Some(score) = result.ranked_score().filter(|_| !result.helped && is_ranked(game, mode))
        else {
            let counts = summary.modes().find(|(key, _)| key == mode).unwrap_or_default().1;
            return Self::Unranked { won: counts.won, played: counts.played };
        };
        let others = summary.scores(mode).into_iter();
        let others = others.filter(|other| (other.date, other.id) != (result.date, result.id));
        let earlier: Vec<Score> = others.filter_map(GameResult::unhelped_score).collect();
        let Some(&best) = earlier.iter().max_by_key(|other| other.merit()) else {
            return Self::First;
        };
        let recent = &earlier[earlier.len().saturating_sub(RECENT)..];
        match score.merit() - best.merit() {
            1.. => Self::NewBest(best),
            0 => Self::LevelWithBest,
            _ => {
                let beaten = recent.iter().filter(|other| other.merit() < score.merit()).count();
                Self::Behind { best, beaten, recent: recent.len() }
            }
        }
    }
}

/// Whether the scores of a mode can be set side by side. Each dice puzzle has a par of its own,
/// and a board from outside may be of any size.
pub(super) fn is_ranked(game: &str, mode: &str) -> bool {
    game != DiceLab::ID && mode != OUTSIDE_BOARDS
}
