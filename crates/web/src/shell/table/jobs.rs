//! What a session asks of the worker. A game that needs a solver lists both in its `JOBS`.

use std::iter::once_with;

use games_core::session::{Command, Dealt, Playable, Request};
use serde::{Deserialize, Serialize};

use super::{Table, Until, context::Delivery};
use crate::shell::{
    Ticket,
    worker::{self, Job},
};

/// Replies with a board and any evidence, or with `None` if the search gave up.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Search<G: Playable> {
    pub request: Request<G::Params>,
}

impl<G: Playable + 'static> Job for Search<G> {
    const NAME: &'static str = "search";
    const IS_DEAL: bool = true;
    type Reply = Option<(G::Setup, Option<G::Evidence>)>;

    fn suits_dealer(&self) -> bool {
        G::suits_dealer(&self.request)
    }

    fn run(self) -> impl Iterator<Item = Option<Self::Reply>> {
        let mut slices = Some(G::search(self.request));
        std::iter::from_fn(move || {
            let reply = match slices.as_mut()?.next() {
                Some(None) => None,
                ending => Some(ending.flatten().map(|dealt| (dealt.setup, dealt.evidence))),
            };
            slices.take_if(|_| reply.is_some());
            Some(reply)
        })
    }
}

/// Replies with the evidence for a board's proof, if there is any to find.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Examine<G: Playable> {
    pub setup: G::Setup,
}

impl<G: Playable + 'static> Job for Examine<G> {
    const NAME: &'static str = "examine";
    type Reply = G::Evidence;

    fn run(self) -> impl Iterator<Item = Option<G::Evidence>> {
        once_with(move || G::examine(&self.setup))
    }
}

impl<G: Playable + 'static, Message: 'static> Table<G, Message> {
    /// A worker that dies is a search that gave up, and can be tried again.
    pub(super) fn search(&mut self, request: Request<G::Params>) {
        let (job, deliver) = (Search::<G> { request: request.clone() }, self.deliver.clone());
        let answer = move |reply: Option<Option<_>>| {
            let dealt = reply.flatten().map(|(setup, evidence)| Dealt { setup, evidence });
            deliver(Delivery::Command(Command::Searched(request.clone(), dealt)));
        };
        self.keep(Until::NextGame, Ticket::of(worker::try_ask(&job, answer)));
    }

    pub(super) fn examine(&mut self, setup: G::Setup) {
        let (job, deliver) = (Examine::<G> { setup: setup.clone() }, self.deliver.clone());
        let answer = move |evidence| {
            deliver(Delivery::Command(Command::Examined(setup.clone(), evidence)));
        };
        self.keep(Until::NextGame, Ticket::of(worker::ask(&job, answer)));
    }
}
