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
        if self.is_at_end_of_try()
            && self.own.history.record().moves.last().is_some_and(G::is_commitment)
        {
            self.own.progress.retries = self.own.progress.retries.saturating_sub(1);
        }
        self.after_move(effect, had_won, storage);
        Ok(())
    }

    fn after_move(&mut self, effect: G::Effect, had_won: bool, storage: &mut dyn Storage) {
        self.own.times.push(self.own.progress.elapsed_ms);
        self.own.progress.play_at(self.clock.now.unix_ms);
        if !self.own.progress.begun {
            self.own.progress.first_try = G::AWARDS_MEDALS && self.is_new_board(storage);
        }
        self.own.progress.begun = true;
        self.heed_spoiler(storage);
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
        let taken_back = &self.own.history.record().moves[played..];
        if self.is_at_end_of_try() && taken_back.iter().any(G::is_commitment) {
            self.own.progress.retries = self.own.progress.retries.saturating_add(1);
            self.own.progress.first_try = false;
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
        !self.own.history.undone().any(G::is_commitment) && !self.standing().won
    }

    /// Which try this is, from 1. Taking back any number of moves at one go begins the next.
    pub fn tries(&self) -> u64 {
        self.own.progress.retries.saturating_add(1)
    }

    /// Whether a board from a link is over, so that another game can be begun on it.
    pub fn can_rematch(&self) -> bool {
        self.origin() == Origin::Link && self.phase() == Phase::Ended && !self.can_go_on()
    }

    /// A dead end that is free to leave is no end.
    fn can_go_on(&self) -> bool {
        match self.game().outcome() {
            Outcome::Playing => true,
            Outcome::Lost => G::UNDO == Undo::Free,
            Outcome::Won => false,
        }
    }

    pub(super) fn restart(&mut self) -> Handled<G> {
        only_if(self.can_undo())?;
        self.replace_discarded(Some(self.own.clone()));
        if matches!(self.origin(), Origin::Puzzle(_)) && self.game().outcome() == Outcome::Won {
            // A solved puzzle begins afresh, so that it can be solved better, or without help.
            self.begin_afresh(0);
            return Ok(());
        }
        self.undo_to(0)
    }

    pub(super) fn rematch(&mut self) -> Handled<G> {
        only_if(self.can_rematch())?;
        self.replace_discarded(Some(self.own.clone()));
        self.begin_afresh(self.tries());
        // It is played knowing how the first went, which is as good as taking every move back.
        self.own.progress.helped = G::UNDO != Undo::Free;
        Ok(())
    }

    /// Begins another game on the same board.
    fn begin_afresh(&mut self, retries: u64) {
        let mut history = self.own.history.clone();
        history.forget_moves();
        self.own.progress = self.new_progress(&self.origin());
        self.own.progress.retries = retries;
        self.begin(history, self.evidence.clone());
    }

    /// Help after the end changes nothing.
    pub(super) fn help(&mut self) -> Handled<G> {
        only_if(self.shows_own_game() && self.can_go_on())?;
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
