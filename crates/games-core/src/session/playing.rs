//! Moves, taking them back, help and the clock.

use super::{
    Event, Phase, Playable, Refusal, Session, Undo,
    event::{Handled, only_if},
};
use crate::{
    Outcome,
    store::{Origin, Storage},
};

impl<G: Playable> Session<G> {
    pub(super) fn play(&mut self, step: G::Move, storage: &mut dyn Storage) -> Handled<G> {
        // The rules have their own words for a move after the end.
        only_if(matches!(self.phase(), Phase::Playing | Phase::Ended))?;
        let had_won = self.standing().won;
        let effect = self.own.history.play(step).map_err(Refusal::Move)?;
        self.after_move(effect, had_won, storage);
        Ok(())
    }

    pub(super) fn redo(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.phase() == Phase::Playing)?;
        let had_won = self.standing().won;
        let effect = self.own.history.redo().ok_or(Refusal::NotNow)?;
        if self.is_at_end_of_try() {
            self.own.progress.retries = self.own.progress.retries.saturating_sub(1);
        }
        self.after_move(effect, had_won, storage);
        Ok(())
    }

    fn after_move(&mut self, effect: G::Effect, had_won: bool, storage: &mut dyn Storage) {
        self.own.times.push(self.own.progress.elapsed_ms);
        self.own.progress.play_at(self.clock.now.unix_ms);
        self.own.progress.begun = true;
        self.replace_discarded(None);
        self.own.progress.finished = self.game().outcome().is_over();
        self.mark_for_saving();
        self.events.push(Event::Moved(effect));
        if self.own.progress.finished {
            self.is_new_best |= self.count(storage);
            self.keep_record();
            self.events.push(Event::Ended);
        } else if self.standing().won && !had_won {
            // The win stands from now, even if the game is never played out.
            self.is_new_best = self.count(storage);
            self.events.push(Event::GoalReached);
        }
    }

    pub(super) fn undo_to(&mut self, played: usize) -> Handled<G> {
        only_if(self.can_undo() && played < self.own.history.played())?;
        if self.is_at_end_of_try() {
            self.own.progress.retries = self.own.progress.retries.saturating_add(1);
        }
        self.own.times.take_back(self.own.history.played() - played);
        self.own.history.seek(played);
        self.own.progress.play_at(self.clock.now.unix_ms);
        self.own.progress.helped |= G::UNDO == Undo::Helps;
        (self.own.progress.finished, self.is_new_best) = (false, false);
        self.mark_for_saving();
        self.events.push(Event::Jumped);
        Ok(())
    }

    /// Whether taking a move back from here would give up a line of play.
    fn is_at_end_of_try(&self) -> bool {
        G::COUNTS_TRIES && self.own.history.undone().len() == 0 && !self.standing().won
    }

    /// Which try this is, from 1. Taking back any number of moves at one go begins the next.
    pub fn tries(&self) -> u64 {
        self.own.progress.retries.saturating_add(1)
    }

    pub(super) fn restart(&mut self) -> Handled<G> {
        only_if(self.can_undo())?;
        self.replace_discarded(Some(self.own.clone()));
        let origin = self.origin();
        if !(matches!(origin, Origin::Puzzle(_)) && self.game().outcome() == Outcome::Won) {
            return self.undo_to(0);
        }
        // A solved puzzle begins afresh, so that it can be solved better, or without help.
        let mut history = self.own.history.clone();
        history.forget_moves();
        self.own.progress = self.new_progress(&origin);
        self.begin(history, self.evidence.clone());
        Ok(())
    }

    /// Help after the end changes nothing, unless it is at a dead end that is free to leave.
    pub(super) fn help(&mut self) -> Handled<G> {
        let can_go_on = match self.game().outcome() {
            Outcome::Playing => true,
            Outcome::Lost => G::UNDO == Undo::Free,
            Outcome::Won => false,
        };
        only_if(self.shows_own_game() && can_go_on)?;
        self.own.progress.helped = true;
        self.mark_for_saving();
        Ok(())
    }

    pub(super) fn start_clock(&mut self) -> Handled<G> {
        only_if(self.phase() == Phase::Playing)?;
        self.clock.started_early = true;
        Ok(())
    }

    /// A hidden page may never be shown again, so its clock is saved.
    pub(super) fn pause(&mut self) -> Handled<G> {
        self.mark_clock_for_saving();
        self.clock.is_paused = true;
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Handled<G> {
        only_if(std::mem::take(&mut self.clock.is_paused))?;
        self.events.push(Event::Resumed);
        Ok(())
    }

    /// Stores the time played, before the player's game leaves the table.
    pub(super) fn save_clock(&mut self, storage: &mut dyn Storage) {
        self.mark_clock_for_saving();
        self.store(storage);
    }
}
