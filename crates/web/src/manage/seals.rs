//! Which kept games were clean. Each is judged from its moves by its game's worker, one at a time.

use std::cell::RefCell;

use games_core::{review, store::archive::PastGame};

use crate::shell::{
    Node, dom,
    judging::{self, Answer, Question},
    storage,
    worker::{self, Request},
};

#[derive(Default)]
struct Queue {
    /// Each a game's ID and the JSON of an attempt. The first is being judged.
    waiting: Vec<(String, String)>,
    request: Option<Request>,
    /// Storage may have no room for these.
    clean: Vec<String>,
    judged: Vec<String>,
}

thread_local!(static QUEUE: RefCell<Queue> = RefCell::default());

/// Sent to the window when a game has been found clean.
pub(super) const FOUND: &str = "sealed";

fn release() -> String {
    dom::page().get_attribute("data-app").unwrap_or_default()
}

/// The seal, if the game is known to have earned it. One that may have is sent to be judged.
pub(super) fn seal(game: &str, past: &PastGame) -> Option<Node> {
    let attempt = past.record.as_ref().filter(|_| past.result.won && !past.result.helped)?;
    let known = review::known_seal(&storage::local(), game, &release(), attempt);
    let is_clean =
        known.unwrap_or_else(|| QUEUE.with_borrow_mut(|queue| queue.look_up(game, attempt)));
    is_clean.then(|| Node::new("span").class("clean").text("Clean"))
}

impl Queue {
    fn look_up(&mut self, game: &str, attempt: &String) -> bool {
        if !self.judged.contains(attempt) && self.waiting.iter().all(|(_, other)| other != attempt)
        {
            self.waiting.push((game.into(), attempt.clone()));
            if self.waiting.len() == 1 {
                self.judge_first();
            }
        }
        self.clean.contains(attempt)
    }

    fn judge_first(&mut self) {
        self.request = None;
        let Some((game, attempt)) = self.waiting.first() else { return };
        let section = dom::find(&dom::page(), &format!("[data-game='{game}'][data-worker]"));
        worker::switch_to(
            &section.and_then(|it| it.get_attribute("data-worker")).unwrap_or_default(),
        );
        self.request = Some(judging::ask(&Question::Seal(attempt.clone()), |answer| {
            let is_clean = matches!(answer, Answer::Seal(true));
            QUEUE.with_borrow_mut(|queue| queue.receive(is_clean));
            if is_clean {
                dom::announce(FOUND);
            }
        }));
    }

    fn receive(&mut self, is_clean: bool) {
        let (game, attempt) = self.waiting.remove(0);
        review::remember_seal(&mut storage::local(), &game, &release(), &attempt, is_clean);
        self.clean.extend(is_clean.then(|| attempt.clone()));
        self.judged.push(attempt);
        self.judge_first();
    }
}
