//! Stands in for the worker. It remembers its boards, since searching is what takes the time.

use crate::session::{Dealt, Playable, Request, Source};

/// How many different boards there are for each choice of options.
const SEEDS: u64 = 5;

type Board<G> = Option<Dealt<<G as crate::Game>::Setup, <G as Playable>::Evidence>>;

pub(super) struct Searches<G: Playable> {
    found: Vec<(Request<G::Params>, Board<G>)>,
}

impl<G: Playable> Searches<G> {
    pub(super) fn new() -> Self {
        Self { found: Vec::new() }
    }

    pub(super) fn answer(&mut self, request: &Request<G::Params>) -> Board<G> {
        let mut request = request.clone();
        if let Source::Seed(seed) = &mut request.source {
            *seed %= SEEDS;
        }
        if let Some((_, board)) = self.found.iter().find(|(earlier, _)| *earlier == request) {
            return board.clone();
        }
        let board = G::search(request.clone()).flatten().next();
        self.found.push((request, board.clone()));
        board
    }

    /// The board for a request, whether or not it takes a search.
    pub(super) fn board(&mut self, request: &Request<G::Params>) -> G::Setup {
        G::deal_at_once(request).unwrap_or_else(|| self.answer(request).unwrap().setup)
    }
}
