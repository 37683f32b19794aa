//! Watching a game. The player's own stays as it was behind it.

use super::{
    Event, Phase, Place, Playable, Refusal, Session,
    event::{Handled, only_if},
    replay::Replay,
    state::Showing,
};
use crate::{Attempt, History, Record, store::Storage};

impl<G: Playable> Session<G> {
    /// Watches moves that nobody played, such as a solution.
    pub(super) fn watch(&mut self, moves: Vec<G::Move>) -> Handled<G> {
        self.show_replay(Record { setup: self.setup().clone(), moves }.into(), false)
    }

    pub(super) fn show_replay(&mut self, attempt: Attempt<G>, was_played: bool) -> Handled<G> {
        only_if(!matches!(self.showing, Showing::Deal(_)))?;
        let replay = Replay::of(attempt, was_played).map_err(Refusal::Record)?;
        self.mark_clock_for_saving();
        self.showing = Showing::Replay(replay);
        self.events.push(Event::Jumped);
        Ok(())
    }

    pub(super) fn seek(&mut self, played: usize) -> Handled<G> {
        let Showing::Replay(Replay { cursor, .. }) = &mut self.showing else {
            return Err(Refusal::NotNow);
        };
        let event = if played == cursor.played() + 1 {
            Event::Moved(cursor.redo().ok_or(Refusal::NotNow)?)
        } else {
            cursor.seek(played);
            Event::Jumped
        };
        self.events.push(event);
        Ok(())
    }

    /// Whether the game being watched is a link's or a best, with no game of the player's behind
    /// it. Closing the replay then leads to its board.
    pub fn is_only_watching(&self) -> bool {
        self.place == Place::Replay || self.place.is_best()
    }

    /// The game on the table as it was played. `None` while that is a solution, or a placeholder.
    pub fn attempt(&self) -> Option<Attempt<G>> {
        match &self.showing {
            Showing::OwnGame => Some(self.own.attempt()),
            Showing::Replay(replay) => replay.was_played.then(|| replay.attempt.clone()),
            Showing::Deal(_) => None,
        }
    }

    /// What the clock read at the move that a replay has reached, if its times were kept.
    pub fn replay_clock_ms(&self) -> Option<u32> {
        let Showing::Replay(Replay { attempt, cursor, .. }) = &self.showing else { return None };
        attempt.clock_after(cursor.played())
    }

    /// The game that was watched stays as it is, and so does its result.
    pub(super) fn play_from_here(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.phase() == Phase::Replaying && !self.game().outcome().is_over())?;
        let history = History::replay(self.history().record().clone()).map_err(Refusal::Record)?;
        let (elapsed_ms, evidence) = (self.replay_clock_ms().unwrap_or(0), self.evidence.clone());
        let place = Place::of_second_chance(self.random.seed());
        let vacant = self.look_in(&place, storage);
        self.move_to(place, vacant);
        (self.own.progress.helped, self.own.progress.elapsed_ms) = (true, elapsed_ms);
        self.begin(history, evidence);
        Ok(())
    }

    pub(super) fn close_replay(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.phase() == Phase::Replaying)?;
        if self.is_only_watching() {
            return self.open_record(Record::new(self.setup().clone()).into(), storage);
        }
        self.showing = Showing::OwnGame;
        self.events.push(Event::Jumped);
        Ok(())
    }
}
