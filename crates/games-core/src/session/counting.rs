//! Results and bests.

use super::{Place, Playable, Session, Standing};
use crate::store::{
    Details, Entry, GameResult, Medals, Origin, Progress, Score, Slot, Storage, Totals,
    archived_outcome, entry_of, known_results, list_saves, result_of,
};

impl<G: Playable> Session<G> {
    /// Counts the player's game as it stands; twice is harmless. True if it beat an earlier best.
    pub(super) fn count(&mut self, storage: &dyn Storage) -> bool {
        if !self.is_counted() {
            return false;
        }
        self.recall_help(storage);
        let result = self.result();
        let stored = result_of(storage, G::ID, &self.own.progress);
        let is_news = stored.is_none_or(|stored| stored.merged(&result) != stored);
        let can_be_best =
            matches!(self.origin(), Origin::Dealt | Origin::Daily(_) | Origin::SecondDaily(_));
        let is_new_best = can_be_best && self.keep_if_best(&result, is_news, storage);
        if is_news && !self.writer.due_results().any(|due| *due == result) {
            let details = self.details();
            self.writer.results.push(Entry { at: self.own.progress.played_at, result, details });
        }
        is_news && is_new_best
    }

    /// Only a win that could be a best has any. One from release 1 stays as it was counted.
    fn details(&self) -> Details {
        let (game, progress) = (self.own.history.game(), &self.own.progress);
        let is_worthy = G::KEEPS_DETAILS
            && self.standing().won
            && !progress.helped
            && progress.played_at > 0
            && matches!(self.origin(), Origin::Dealt | Origin::Daily(_));
        match is_worthy {
            true => game.details(progress.elapsed_ms, self.evidence()),
            false => Details::default(),
        }
    }

    /// Adds par to a win that was counted before it was known.
    pub(super) fn add_par(&mut self, storage: &dyn Storage) {
        let (details, result) = (self.details(), self.result());
        let lacks_it = |entry: &Entry| {
            (entry.result.is_of(&self.own.progress) && entry.result.score == result.score)
                && entry.details == Details { par: None, ..details }
        };
        let stored = entry_of(storage, G::ID, &self.own.progress);
        let counted = self.writer.results.iter().chain(&stored).find(|entry| lacks_it(entry));
        if let Some(entry) = counted.filter(|_| details.par.is_some()).cloned() {
            self.writer.results.push(Entry { details, ..entry });
        }
    }

    /// Whether the player's game is one that leaves a result.
    pub fn is_counted(&self) -> bool {
        self.is_kept() && self.own.progress.begun
    }

    /// The result of the player's game, as it stands.
    pub fn result(&self) -> GameResult {
        let (Standing { won, score }, mode) = (self.standing(), self.mode_key().as_str().into());
        let mut result = GameResult::new(&self.own.progress, mode, won, score);
        if let Origin::Puzzle(name) = self.origin() {
            result.puzzle = Some(name);
        }
        result.medals = self.medals();
        result
    }

    /// What the player's game has earned, as it stands.
    pub fn medals(&self) -> Medals {
        let (game, progress) = (self.own.history.game(), &self.own.progress);
        // A win from release 1 has no time, and stays as it was counted.
        let is_worthy =
            G::AWARDS_MEDALS && self.standing().won && !progress.helped && progress.played_at > 0;
        let par = is_worthy && self.evidence().is_some_and(|evidence| game.is_in_par(evidence));
        Medals { first_try: is_worthy && progress.first_try, par }
    }

    /// Whether the player's game is their first on its board, as far as can be known.
    pub(super) fn is_new_board(&self, storage: &dyn Storage) -> bool {
        let puzzle = self.result().puzzle;
        let is_of_puzzle = |other: &GameResult| puzzle.is_some() && other.puzzle == puzzle;
        self.own.progress.retries == 0
            && !self.is_second_try(storage)
            && !known_results(storage, G::ID)
                .iter()
                .chain(self.writer.due_results())
                .any(is_of_puzzle)
    }

    /// Leaves a copy of the player's game for the archive, now that it is over or given up.
    pub(super) fn keep_record(&mut self) {
        let Progress { id, played_at, begun, .. } = self.own.progress;
        if self.is_kept() && begun && self.own.history.played() > 0 {
            let slot = Slot::new(G::ID, &format!("{}{id:x}-{played_at:x}", Slot::PAST));
            self.writer.records.push((slot, self.own.final_copy()));
        }
    }

    /// Keeps a copy of the best game of each mode. The first is kept too, but beats nothing.
    fn keep_if_best(&mut self, result: &GameResult, is_news: bool, storage: &dyn Storage) -> bool {
        let slot = Place::of_best(&result.mode).slot(G::ID);
        let (Some(score), Some(slot)) = (result.unhelped_score(), slot) else { return false };
        // There may have been room for a result, and none for the copy.
        if !is_news && slot.progress(storage).is_some_and(|holder| result.is_of(&holder)) {
            return false;
        }
        let to_beat = self.best_among(storage, &|other| !other.is_of(&self.own.progress));
        if to_beat.is_none_or(|best| score.merit() >= best.merit()) {
            self.writer.bests.push((slot, self.own.final_copy()));
        }
        to_beat.is_some_and(|best| score.merit() > best.merit())
    }

    /// The best unhelped score in this game's mode. It is read from storage, so ask once a game.
    pub fn best(&self, storage: &dyn Storage) -> Option<Score> {
        self.best_among(storage, &|_| true)
    }

    /// Whether the player has yet to win, or to score, at this game. Ask once a game.
    pub fn has_yet_to_score(&self, storage: &dyn Storage) -> bool {
        known_results(storage, G::ID).iter().all(|result| result.ranked_score().is_none())
    }

    fn best_among(
        &self,
        storage: &dyn Storage,
        counts: &dyn Fn(&GameResult) -> bool,
    ) -> Option<Score> {
        let (stored, mode) = (known_results(storage, G::ID), self.mode_key());
        let all = stored.iter().chain(self.writer.due_results());
        Totals::of(all.filter(|result| result.mode == mode.as_str() && counts(result))).best
    }

    /// Help with any copy of the player's game, or with the same daily, was help with this one.
    pub(super) fn recall_help(&mut self, storage: &dyn Storage) {
        let own = &self.own.progress;
        let is_helped_copy = |(_, other): &(_, Progress)| other.helped && other.counts_as(own);
        self.own.progress.helped = own.helped
            || self.has_result(storage, GameResult::was_ever_helped)
            || list_saves(storage, G::ID).iter().any(is_helped_copy);
    }

    /// Whether the daily on the table has been counted before.
    pub(super) fn is_second_try(&self, storage: &dyn Storage) -> bool {
        archived_outcome(storage, G::ID, &self.own.progress).is_some()
            || self.has_result(storage, |_| true)
    }

    /// Whether the player's game, or the same daily, has been counted before in such a way.
    fn has_result(&self, storage: &dyn Storage, such: fn(&GameResult) -> bool) -> bool {
        let progress = &self.own.progress;
        let stored = result_of(storage, G::ID, progress);
        stored
            .iter()
            .chain(self.writer.due_results())
            .any(|result| result.is_of(progress) && such(result))
    }
}
