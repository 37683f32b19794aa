//! The games that a player has left unfinished.

use std::cmp::Reverse;

use super::{Progress, Score, Storage, archived_outcome, list_saves, origin::home_of, result_of};

/// The slot and the progress of each game under way, the last played first.
///
/// One that has been won is done with, even if its moves were then taken back. Only a game of
/// points goes on past its win. A copy in a spare slot is always listed, or nothing would lead to it.
pub fn games_in_progress(storage: &dyn Storage, game: &str) -> Vec<(String, Progress)> {
    let is_done = |progress: &Progress| match result_of(storage, game, progress) {
        Some(result) => result.won && !matches!(result.score, Score::Points(_)),
        None => archived_outcome(storage, game, progress) == Some(true),
    };
    let mut games = list_saves(storage, game);
    games.retain(|(slot, progress)| {
        progress.is_under_way() && !(home_of(slot) == slot && is_done(progress))
    });
    games.sort_by_key(|(_, progress)| Reverse(progress.recency()));
    games
}
