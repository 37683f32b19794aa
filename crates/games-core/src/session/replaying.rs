//! Watching a game. The player's own stays as it was behind it.

use super::{
    Event, Phase, Place, Playable, Refusal, Session,
    event::{Handled, only_if},
    replay::Replay,
    state::Showing,
};
use crate::{Record, store::Storage};

impl<G: Playable> Session<G> {
    pub(super) fn watch(&mut self, moves: Vec<G::Move>) -> Handled<G> {
        only_if(!matches!(self.showing, Showing::Deal(_)))?;
        let record = Record { setup: self.setup().clone(), moves };
        let replay = Replay::of(record).map_err(Refusal::Record)?;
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

    pub(super) fn close_replay(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.phase() == Phase::Replaying)?;
        if self.is_only_watching() {
            return self.open_record(Record::new(self.setup().clone()), storage);
        }
        self.showing = Showing::OwnGame;
        self.events.push(Event::Jumped);
        Ok(())
    }
}
