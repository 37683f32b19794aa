//! New games: asking for a board, and what becomes of the game that it replaces.

use super::{
    Dealt, Event, Phase, Place, Playable, Request, Session, Source,
    event::{Handled, only_if},
    state::{Deal, Showing},
};
use crate::{History, store::Storage};

impl<G: Playable> Session<G> {
    pub(super) fn new_game(&mut self, params: G::Params, storage: &mut dyn Storage) -> Handled<G> {
        // The saved game is not the one on the table, or may not be since a replay began.
        let is_away = self.place != Place::Free || !self.is_kept();
        if self.place != Place::Demo && (is_away || self.slot_changed_elsewhere(storage)) {
            let saved = self.look_in(&Place::Free, storage);
            self.move_to(Place::Free, saved.slot);
            if let Some(game) = saved.game.filter(|game| game.progress.is_under_way()) {
                self.take_up(game, storage);
                self.events.push(Event::Continued);
                return Ok(());
            }
        }
        self.deal_at_random(params, false, storage);
        Ok(())
    }

    pub(super) fn new_broken_game(
        &mut self,
        params: G::Params,
        storage: &mut dyn Storage,
    ) -> Handled<G> {
        self.deal_at_random(G::with_fault(params), false, storage);
        Ok(())
    }

    pub(super) fn revise(&mut self, params: G::Params, storage: &mut dyn Storage) -> Handled<G> {
        only_if(self.phase() == Phase::Playing && !self.own.progress.begun)?;
        self.deal_at_random(params, true, storage);
        Ok(())
    }

    pub(super) fn retry(&mut self, storage: &mut dyn Storage) -> Handled<G> {
        let Showing::Deal(Deal { request, is_revision, has_failed: true, .. }) = &self.showing
        else {
            return only_if(false);
        };
        let (mut request, is_revision) = (request.clone(), *is_revision);
        // The same seed would run out of steps again.
        if let Source::Seed(seed) = &mut request.source {
            *seed = self.random.seed();
        }
        self.deal(request, is_revision, storage);
        Ok(())
    }

    fn deal_at_random(&mut self, params: G::Params, is_revision: bool, storage: &mut dyn Storage) {
        let source = Source::Seed(self.random.seed());
        self.deal(Request { params, source }, is_revision, storage);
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
    ) -> Handled<G> {
        only_if(setup == self.setup())?;
        self.evidence = Some(evidence);
        Ok(())
    }

    fn finish_deal(
        &mut self,
        dealt: Option<Dealt<G::Setup, G::Evidence>>,
        storage: &mut dyn Storage,
    ) {
        let Showing::Deal(deal) = &mut self.showing else { return };
        let started = dealt.and_then(|Dealt { setup, evidence }| {
            Some((History::<G>::start(setup).ok()?, evidence))
        });
        let Some((history, evidence)) = started else {
            deal.has_failed = true;
            return self.events.push(Event::DealFailed);
        };
        if !deal.is_revision {
            // A broken game only borrows the table: the saved one has not been given up.
            if !G::is_broken(&history.record().setup) {
                self.count(storage);
            }
            self.discard();
            self.own.progress = self.new_progress(&self.place.origin());
            // A second try at a daily is made knowing the first.
            self.own.progress.helped = self.own.progress.daily && self.has_result(storage);
        }
        self.begin(history, evidence);
    }
}
