//! Results and bests.

use super::{Place, Playable, Session, Standing};
use crate::store::{GameResult, Origin, Score, Storage, Totals, result_of, results};

impl<G: Playable> Session<G> {
    /// Counts the player's game as it stands; twice is harmless. True if it beat an earlier best.
    pub(super) fn count(&mut self, storage: &dyn Storage) -> bool {
        if !(self.is_kept() && self.own.progress.begun) {
            return false;
        }
        let (Standing { won, score }, origin) = (self.standing(), self.origin());
        let mode = self.mode_key().as_str().into();
        let mut result = GameResult::new(&self.own.progress, mode, won, score);
        if let Origin::Puzzle(name) = &origin {
            result.puzzle = Some(name.clone());
        }
        let stored = result_of(storage, G::ID, &self.own.progress);
        if stored.is_some_and(|stored| stored.merged(&result) == stored) {
            return false;
        }
        let can_be_best = matches!(origin, Origin::Dealt | Origin::Daily(_));
        let is_new_best = can_be_best && self.keep_if_best(&result, storage);
        self.writer.results.push(result);
        is_new_best
    }

    /// Keeps a copy of the best game of each mode. The first is kept too, but beats nothing.
    fn keep_if_best(&mut self, result: &GameResult, storage: &dyn Storage) -> bool {
        let Some(score) = result.unhelped_score() else { return false };
        let best = self.best_among(storage, &|other| !other.is_of(&self.own.progress));
        let is_best = best.is_none_or(|best| score.merit() > best.merit());
        if is_best && let Some(slot) = Place::of_best(&result.mode).slot(G::ID) {
            let mut copy = self.own.clone();
            // Even if the game goes on, this copy of it never will.
            (copy.progress.finished, copy.history.saved_moves) = (true, 0);
            self.writer.bests.retain(|(earlier, _)| !earlier.is_same_as(&slot));
            self.writer.bests.push((slot, copy));
        }
        is_best && best.is_some()
    }

    /// The best unhelped score in this game's mode. It reads every result, so ask once a game.
    pub fn best(&self, storage: &dyn Storage) -> Option<Score> {
        self.best_among(storage, &|_| true)
    }

    fn best_among(
        &self,
        storage: &dyn Storage,
        counts: &dyn Fn(&GameResult) -> bool,
    ) -> Option<Score> {
        let (stored, mode) = (results(storage, G::ID), self.mode_key());
        let all = stored.iter().chain(&self.writer.results);
        Totals::of(all.filter(|result| result.mode == mode.as_str() && counts(result))).best
    }

    /// Whether the player's game, or the same daily, has been counted before.
    pub(super) fn has_result(&self, storage: &dyn Storage) -> bool {
        let progress = &self.own.progress;
        result_of(storage, G::ID, progress).is_some()
            || self.writer.results.iter().any(|result| result.is_of(progress))
    }
}
