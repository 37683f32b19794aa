//! New games: asking for a board, and what becomes of the game that it replaces.

use super::{
    Dealt, Event, Phase, Place, Playable, Refusal, Request, Session, Source,
    event::{Handled, only_if},
    opening::Found,
    state::{Deal, Showing},
};
use crate::{
    History,
    store::{Origin, Score, Storage},
};

/// What becomes of a game that is under way on the game's own page, and not on the table.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Waiting {
    Resume,
    Discard,
}

impl<G: Playable> Session<G> {
    pub(super) fn new_game(
        &mut self,
        params: G::Params,
        waiting: Waiting,
        storage: &mut dyn Storage,
    ) -> Handled<G> {
        // Unless it is on the table, the game on the game's own page has not been given up.
        let is_away = self.place != Place::Free || !self.is_kept();
        if is_away && self.place != Place::Demo {
            let saved = self.look_in(&Place::Free, storage);
            match self.move_to(Place::Free, saved) {
                Some(game) if game.progress.is_under_way() => {
                    self.take_up(game, storage);
                    if waiting == Waiting::Resume {
                        self.events.push(Event::Continued);
                        return Ok(());
                    }
                }
                Some(game) => self.pass_over(game, storage),
                None => {}
            }
        }
        self.deal_at_random(params, storage);
        Ok(())
    }

    pub(super) fn new_broken_game(
        &mut self,
        params: G::Params,
        storage: &mut dyn Storage,
    ) -> Handled<G> {
        // Closing a replay of it would otherwise leave it, as if it were a link or a best.
        if self.is_only_watching() {
            self.move_to(Place::Free, Found { slot: None, game: None, discarded: None });
        }
        self.deal_at_random(G::with_fault(params), storage);
        Ok(())
    }

    pub(super) fn revise(&mut self, params: G::Params, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.phase() == Phase::Playing && !self.own.progress.begun)?;
        let source = match self.origin() {
            Origin::Daily(date) => Source::Daily(date),
            Origin::SecondDaily(_) | Origin::Puzzle(_) => return Err(Refusal::NotNow),
            Origin::Dealt | Origin::Link | Origin::Review => Source::Seed(self.random.seed()),
        };
        self.deal(Request { params, source }, true, storage);
        Ok(())
    }

    pub(super) fn retry(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        let Showing::Deal(Deal { request, is_revision, has_failed: true, .. }) = &self.showing
        else {
            return Err(Refusal::NotNow);
        };
        let (mut request, is_revision) = (request.clone(), *is_revision);
        // The same seed would run out of steps again.
        if let Source::Seed(seed) = &mut request.source {
            *seed = self.random.seed();
        }
        self.deal(request, is_revision, storage);
        Ok(())
    }

    /// Whether a game can be called off: never one for points, a daily, or a board from elsewhere.
    #[doc(hidden)]
    pub fn can_withdraw(&self) -> bool {
        G::MAY_WITHDRAW
            && self.place == Place::Free
            && self.phase() == Phase::Playing
            && self.is_counted()
            && matches!(self.standing().score, Score::Millis(_))
    }

    pub(super) fn withdraw(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.can_withdraw())?;
        self.discard();
        // A game that was never begun makes way without a result or a record.
        self.own.progress.begun = false;
        self.deal_at_random(G::params(self.setup()), storage);
        Ok(())
    }

    fn deal_at_random(&mut self, params: G::Params, storage: &mut dyn Storage) {
        let source = Source::Seed(self.random.seed());
        self.deal(Request { params, source }, false, storage);
    }

    pub(super) fn deal(
        &mut self,
        request: Request<G::Params>,
        is_revision: bool,
        storage: &mut dyn Storage,
    ) {
        self.save_clock(storage);
        let at_once = G::deal_at_once(&request);
        self.showing = Showing::Deal(Deal::of(request.clone(), is_revision));
        self.evidence = None;
        match at_once {
            None if G::NEEDS_SOLVER => self.events.push(Event::SearchWanted(request)),
            setup => self.finish_deal(setup.map(|setup| Dealt { setup, evidence: None }), storage),
        }
    }

    /// An answer to any but the latest request comes too late, and is dropped.
    pub(super) fn receive_board(
        &mut self,
        request: &Request<G::Params>,
        dealt: Option<Dealt<G::Setup, G::Evidence>>,
        storage: &mut dyn Storage,
    ) -> Handled<G> {
        only_if(matches!(&self.showing, Showing::Deal(deal) if deal.request == *request))?;
        self.finish_deal(dealt, storage);
        Ok(())
    }

    pub(super) fn receive_evidence(
        &mut self,
        setup: &G::Setup,
        evidence: G::Evidence,
        storage: &dyn Storage,
    ) -> Handled<G> {
        only_if(setup == self.setup())?;
        self.evidence = Some(evidence);
        // The game may have been won before its par was known.
        if G::AWARDS_MEDALS && self.shows_own_game() && self.standing().won {
            self.count(storage);
        }
        if G::KEEPS_PAR && *setup == self.own.history.record().setup {
            self.add_par(storage);
        }
        Ok(())
    }

    fn finish_deal(
        &mut self,
        dealt: Option<Dealt<G::Setup, G::Evidence>>,
        storage: &mut dyn Storage,
    ) {
        let Showing::Deal(deal) = &mut self.showing else { return };
        let was_broken = G::is_broken(&self.own.history.record().setup);
        let started = dealt
            // A broken game that was mended would be saved over the one whose table it borrows.
            .filter(|dealt| !(deal.is_revision && was_broken) || G::is_broken(&dealt.setup))
            .and_then(|dealt| Some((History::<G>::start(dealt.setup).ok()?, dealt.evidence)));
        let Some((history, evidence)) = started else {
            deal.has_failed = true;
            return self.events.push(Event::DealFailed);
        };
        if !deal.is_revision {
            self.make_way(G::is_broken(&history.record().setup), storage);
        }
        self.begin(history, evidence);
    }

    /// Puts the player's game aside, and makes ready the progress of a new one.
    fn make_way(&mut self, is_for_broken_game: bool, storage: &dyn Storage) {
        // A broken game only borrows the table: the saved one has not been given up.
        let origin = if is_for_broken_game {
            self.writer.leave_behind(&self.own);
            Origin::Dealt
        } else {
            self.count(storage);
            if !self.own.progress.finished {
                self.keep_record();
            }
            self.place.origin()
        };
        self.discard();
        self.own.progress = self.new_progress(&origin);
        // A second try at a daily is made knowing the first.
        if self.own.progress.is_any_daily() {
            self.own.progress.helped = self.is_second_try(storage);
            self.recall_help(storage);
        }
    }
}
