//! Going to a place, and putting its game on the table.

use super::{
    Event, Place, Playable, Refusal, Request, Session, Source, Undo, discarding::load_discarded,
    event::Handled, note_spoiler, state::Showing,
};
use crate::{
    Attempt, History,
    store::{MoveTimes, Origin, Progress, SavedGame, Slot, Storage, StoreError, prune_saves},
};

impl<G: Playable> Session<G> {
    pub(super) fn open(
        &mut self,
        place: Place,
        params: G::Params,
        storage: &mut dyn Storage,
    ) -> Handled<G> {
        let today = self.clock.now.today;
        let can_begin = !matches!(place, Place::Saved(_) | Place::Replay | Place::Drill);
        let params = G::params_of(&place.origin(), params).filter(|_| can_begin);
        let saved = self.look_in(&place, storage);
        if saved.game.is_none() && params.is_none() {
            return Err(Refusal::NotFound);
        }
        let mut game = self.move_to(place, saved);
        // Yesterday's finished game would only be in the way.
        let is_stale = |game: &mut SavedGame<G>| {
            self.place == Place::Free
                && game.progress.finished
                && game.progress.last_opened() != today
        };
        if let Some(stale) = game.take_if(is_stale) {
            self.pass_over(stale, storage);
        }
        if let Some(game) = game {
            self.take_up(game, storage);
        } else if let Some(params) = params {
            let source = match self.place.date() {
                Some(date) => Source::Daily(date),
                None => Source::Seed(self.random.seed()),
            };
            self.deal(Request { params, source }, false, storage);
        }
        if self.place.is_best() {
            self.show_replay(self.own.attempt(), true)?;
        }
        Ok(())
    }

    pub(super) fn open_record(
        &mut self,
        attempt: Attempt<G>,
        storage: &mut dyn Storage,
    ) -> Handled<G> {
        let history = History::replay(attempt.record.clone()).map_err(Refusal::Record)?;
        let is_board = history.played() == 0;
        let place =
            if is_board { Place::of_board::<G>(&attempt.record.setup) } else { Place::Replay };
        let saved = self.look_in(&place, storage);
        match self.move_to(place, saved) {
            Some(game) => self.take_up(game, storage),
            None => self.begin(history, None),
        }
        if is_board {
            return Ok(());
        }
        note_spoiler::<G>(&attempt.record.setup, storage);
        self.show_replay(attempt, true)
    }

    /// Saves the player's game, then reads the one at a place, which may be the same.
    pub(super) fn look_in(&mut self, place: &Place, storage: &mut dyn Storage) -> Found<G> {
        self.save_clock(storage);
        let mut slot = place.slot(G::ID);
        if slot.is_some() {
            prune_saves(storage, G::ID, self.clock.now.today);
        }
        let loaded = slot.as_mut().map(|slot| slot.load_with_times(storage));
        let game = loaded.and_then(|loaded| self.report_damage(loaded));
        let discarded = slot.as_ref().and_then(|slot| load_discarded(slot, game.as_ref(), storage));
        Found { slot, game, discarded }
    }

    /// Any other failure to load is met again, and reported, by the first save.
    pub(super) fn report_damage(
        &mut self,
        loaded: Result<Option<SavedGame<G>>, StoreError>,
    ) -> Option<SavedGame<G>> {
        if let Err(StoreError::Damaged(cause)) = loaded {
            self.events.push(Event::SaveDamaged(cause));
            return None;
        }
        loaded.ok()?
    }

    /// Leaves the player's game behind, and gives the one that is at the place, saved or not.
    /// That or another must be taken up, begun or dealt next.
    pub(super) fn move_to(&mut self, place: Place, saved: Found<G>) -> Option<SavedGame<G>> {
        self.writer.leave_behind(&self.own);
        // With its clock running, the old board would be saved in the new slot.
        (self.own.progress, self.clock.started_early) = (self.new_progress(&place.origin()), false);
        // A best is only ever watched.
        self.writer.slot = saved.slot.filter(|_| !place.is_best());
        (self.place, self.discarded) = (place, saved.discarded);
        self.writer.take_back().or(saved.game)
    }

    /// Lets go of a game that is over or was never begun. Its result may not have had room yet.
    pub(super) fn pass_over(&mut self, game: SavedGame<G>, storage: &dyn Storage) {
        let fresh = std::mem::replace(&mut self.own, game).progress;
        self.count(storage);
        self.own.progress = fresh;
    }

    pub(super) fn new_progress(&mut self, origin: &Origin) -> Progress {
        let mut progress = Progress::new(self.random.seed(), self.clock.now.today);
        progress.set_origin(origin);
        progress
    }

    /// Makes this the player's game, under the progress that has been made ready for it.
    pub(super) fn begin(&mut self, history: History<G>, evidence: Option<G::Evidence>) {
        (self.own.history, self.own.times) = (history, MoveTimes::default());
        self.own.progress.finished = self.own.history.game().outcome().is_over();
        self.announce_game(evidence);
    }

    /// Makes a saved game the player's.
    pub(super) fn take_up(&mut self, mut game: SavedGame<G>, storage: &mut dyn Storage) {
        let origin = game.progress.origin(&self.place.slot_name().unwrap_or_default());
        game.progress.set_origin(&origin);
        self.own = game;
        if self.is_kept() {
            self.recall_help(storage);
            // An import can bring a daily in progress to someone who has seen how it ends.
            let Progress { daily, finished, .. } = self.own.progress;
            let has_one_try = G::UNDO != Undo::Free && daily && !finished && !self.standing().won;
            self.own.progress.helped |= has_one_try && self.is_second_try(storage);
        }
        self.announce_game(None);
        // Storage may have had room for the last move, and none for the result.
        if self.own.history.game().outcome().is_over() || self.standing().won {
            self.count(storage);
        }
    }

    /// Shows the player's game, which is another than before.
    pub(super) fn announce_game(&mut self, evidence: Option<G::Evidence>) {
        self.showing = Showing::OwnGame;
        (self.is_new_best, self.clock.started_early) = (false, false);
        self.mark_for_saving();
        self.events.push(Event::Started);
        if G::NEEDS_SOLVER && evidence.is_none() {
            self.events.push(Event::EvidenceWanted(self.setup().clone()));
        }
        self.evidence = evidence;
    }
}

/// A place's slot, the game in it, and the one that this replaced.
pub(super) struct Found<G: Playable> {
    pub(super) slot: Option<Slot>,
    pub(super) game: Option<SavedGame<G>>,
    pub(super) discarded: Option<SavedGame<G>>,
}
