//! The worker's side: jobs take turns, a slice at a time.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageChannel};

use super::{
    Job,
    message::{WORKER_ID, from_json, pack, unpack},
};
use crate::shell::{clock, dom};

/// How long jobs run before the worker looks for new messages.
const TURN_MS: f64 = 12.0;

type Slices = Box<dyn Iterator<Item = Option<String>>>;

/// Knows how to start one kind of job.
pub struct Handler {
    name: &'static str,
    start: fn(&str) -> Slices,
}

impl Handler {
    pub const fn of<J: Job>() -> Self {
        let start = |json: &str| -> Slices {
            Box::new(
                from_json::<J>(json)
                    .run()
                    .map(|reply| reply.as_ref().map(games_core::json::to_string)),
            )
        };
        Self { name: J::NAME, start }
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(id: u32, texts: &[&str]) {
    let _ = scope().post_message(&pack(id, texts));
}

/// Runs jobs of these kinds until the page goes away.
pub fn serve(handlers: &'static [Handler]) {
    std::panic::set_hook(Box::new(|panic| post(WORKER_ID, &[&panic.to_string()])));
    let running = Rc::new(RefCell::new(VecDeque::<(u32, Slices)>::new()));
    // A message to oneself lets other messages in, without the 4 ms that a timer would wait.
    let channel = MessageChannel::new().unwrap_throw();
    let (sender, receiver) = (channel.port1(), channel.port2());
    let schedule_turn = move || drop(sender.post_message(&JsValue::NULL));

    let (jobs, next_turn) = (running.clone(), schedule_turn.clone());
    dom::listen(&receiver, "message", move |_: &Event| {
        take_turn(&mut jobs.borrow_mut());
        if !jobs.borrow().is_empty() {
            next_turn();
        }
    });
    receiver.start();

    dom::listen(&scope(), "message", move |event| {
        let mut jobs = running.borrow_mut();
        match unpack(event) {
            (id, ref texts) if let [name, json] = &texts[..] => {
                let handler = handlers.iter().find(|handler| handler.name == name);
                let handler = handler.unwrap_or_else(|| panic!("there is no job called {name}"));
                if jobs.is_empty() {
                    schedule_turn();
                }
                jobs.push_front((id, (handler.start)(json)));
            }
            (cancelled, _) => jobs.retain(|&(id, _)| id != cancelled),
        }
    });
    post(WORKER_ID, &[]);
}

fn take_turn(jobs: &mut VecDeque<(u32, Slices)>) {
    let Some((id, mut slices)) = jobs.pop_front() else { return };
    let end = clock::now() + TURN_MS;
    while let Some(reply) = slices.next() {
        if let Some(json) = reply {
            post(id, &[&json]);
        }
        if clock::now() > end {
            jobs.push_back((id, slices));
            return post(WORKER_ID, &[]);
        }
    }
    post(id, &[]);
}
