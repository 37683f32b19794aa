//! The page's side: starts a worker when it is first needed, and again if it dies.

use std::{cell::RefCell, rc::Rc};

use games_core::json;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{
    Job,
    message::{WORKER_ID, from_json, pack, unpack},
};
use crate::shell::{address, dom, notice};

// From `watch.js`, which finds out whether a new release has replaced the worker's files.
#[wasm_bindgen(js_namespace = trouble)]
extern "C" {
    fn missing(is_needed: bool);
}

const MOST_RESTARTS: u32 = 2;
/// A worker that the browser kills sends no event, so silence this long is taken for death. It
/// doubles with each restart, in case the machine is only slow.
const PATIENCE_MS: u32 = 6_000;

/// Which of the page's workers. A game whose first board must wait for a search has a small one
/// that only deals, which arrives sooner than the one with all its solvers.
#[derive(Clone, Copy)]
enum Role {
    Solver,
    Dealer,
}

impl Role {
    /// The name of its bundle, if the page has such a worker.
    fn bundle(self) -> Option<String> {
        dom::page().get_attribute(match self {
            Self::Solver => "data-worker",
            Self::Dealer => "data-dealer",
        })
    }

    fn with_client<T>(self, work: impl FnOnce(&mut Client) -> T) -> T {
        thread_local!(static CLIENTS: RefCell<[Client; 2]> = RefCell::default());
        CLIENTS.with_borrow_mut(|clients| work(&mut clients[self as usize]))
    }
}

#[derive(Default)]
struct Client {
    connection: Option<Connection>,
    pending: Vec<Pending>,
    last_id: u32,
    /// Since a job last finished.
    restarts: u32,
    watchdog: Option<Timeout>,
}

struct Connection {
    worker: Worker,
    /// Messages sent before its wasm has loaded would be lost.
    ready: bool,
    _listeners: [EventListener; 2],
}

/// Why a job will have no more replies.
#[derive(Clone, Copy)]
enum Fault<'a> {
    NotLoaded,
    Died(&'a str),
}

/// Hears each reply's JSON, or why there will be none.
type Listener = Rc<dyn Fn(Result<&str, Fault>)>;

struct Pending {
    id: u32,
    name: String,
    json: String,
    listener: Listener,
}

/// A job that was asked for. Dropping it cancels the job, and no more replies arrive.
#[must_use]
pub struct Request {
    role: Role,
    id: u32,
}

impl Drop for Request {
    fn drop(&mut self) {
        self.role.with_client(|client| {
            if client.forget(self.id) {
                client.post(self.id, &[]);
            }
        });
    }
}

/// Starts a job. If the worker dies, the job starts over, so replies may be repeated. If it keeps
/// dying, the page says so.
pub fn ask<J: Job>(job: &J, on_reply: impl Fn(J::Reply) + 'static) -> Request {
    ask_by_name(J::NAME, job, on_reply)
}

/// [`ask`], for jobs whose name comes from the page.
pub fn ask_by_name<Reply: DeserializeOwned>(
    name: &str,
    job: &impl Serialize,
    on_reply: impl Fn(Reply) + 'static,
) -> Request {
    let listener = move |reply: Result<&str, Fault>| match reply {
        Ok(json) => on_reply(from_json(json)),
        Err(Fault::NotLoaded) => missing(true),
        Err(Fault::Died(cause)) => notice::fail(&format!("The solver could not finish: {cause}.")),
    };
    send(Role::Solver, Start::AfterNextFrame, name, json::to_string(job), Rc::new(listener))
}

/// [`ask`], for a caller that deals with a dead worker itself, and hears of it as `None`.
pub fn try_ask<J: Job>(job: &J, on_reply: impl Fn(Option<J::Reply>) + 'static) -> Request {
    let has_dealer = job.suits_dealer() && Role::Dealer.bundle().is_some();
    let role = if has_dealer { Role::Dealer } else { Role::Solver };
    let listener = move |reply: Result<&str, Fault>| {
        if let Err(Fault::NotLoaded) = reply {
            missing(false);
        }
        on_reply(reply.ok().map(from_json));
    };
    // Until a deal comes, there is no board to draw first.
    let start = if J::IS_DEAL { Start::AtOnce } else { Start::AfterNextFrame };
    send(role, start, J::NAME, json::to_string(job), Rc::new(listener))
}

/// For a page that has no game of its own: ends its worker, and has the next be of this bundle.
pub fn switch_to(bundle: &str) {
    if Role::Solver.bundle().as_deref() != Some(bundle) {
        dom::set_attribute(&dom::page(), "data-worker", Some(bundle));
        if let Some(connection) = Role::Solver.with_client(|client| client.connection.take()) {
            connection.worker.terminate();
        }
    }
}

/// When to start a worker that is not running. That takes a slow phone several frames' time.
enum Start {
    AtOnce,
    AfterNextFrame,
}

fn send(role: Role, start: Start, name: &str, json: String, listener: Listener) -> Request {
    role.with_client(|client| {
        client.last_id += 1;
        let id = client.last_id;
        client.post(id, &[name, &json]);
        client.pending.push(Pending { id, name: name.into(), json, listener });
        if client.pending.len() == 1 {
            client.watch(role);
        }
        match start {
            _ if client.connection.is_some() => {}
            Start::AtOnce => client.connect(role),
            Start::AfterNextFrame => {
                dom::after_next_frame(move || role.with_client(|client| client.connect(role)));
            }
        }
        Request { role, id }
    })
}

impl Client {
    fn connect(&mut self, role: Role) {
        if self.connection.is_some() {
            return;
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&role.bundle().unwrap_or_default());
        let Ok(worker) = Worker::new_with_options(&address::of_script("worker-boot.js"), &options)
        else {
            // Later, as for any other failure: the caller is still asking.
            let fail = move || restart(role, Fault::Died("this browser would not start it"));
            self.watchdog = Some(Timeout::new(0, fail));
            return;
        };
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                receive(role, event.unchecked_ref())
            }),
            EventListener::new(&worker, "error", move |_| {
                let had_loaded = role.with_client(|client| client.is_ready());
                restart(role, if had_loaded { Fault::Died("it crashed") } else { Fault::NotLoaded })
            }),
        ];
        self.connection = Some(Connection { worker, ready: false, _listeners });
    }

    fn post(&self, id: u32, texts: &[&str]) {
        if let Some(Connection { worker, ready: true, .. }) = &self.connection {
            let _ = worker.post_message(&pack(id, texts));
        }
    }

    /// False if the job was not pending.
    fn forget(&mut self, id: u32) -> bool {
        let index = self.pending.iter().position(|job| job.id == id);
        index.map(|index| self.pending.remove(index)).is_some()
    }

    fn is_ready(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.ready)
    }

    fn watch(&mut self, role: Role) {
        let give_up = move || restart(role, Fault::Died("it stopped answering"));
        self.watchdog = (self.is_ready() && !self.pending.is_empty())
            .then(|| Timeout::new(PATIENCE_MS << self.restarts, give_up));
    }

    fn hear_from_worker(&mut self) {
        if let Some(connection) = self.connection.as_mut().filter(|connection| !connection.ready) {
            connection.ready = true;
            self.pending.iter().for_each(|job| self.post(job.id, &[&job.name, &job.json]));
        }
    }
}

fn receive(role: Role, event: &MessageEvent) {
    let (id, mut texts) = unpack(event);
    let text = texts.pop();
    if let (WORKER_ID, Some(cause)) = (id, &text) {
        return restart(role, Fault::Died(cause));
    }
    let listener = role.with_client(|client| {
        client.hear_from_worker();
        if id != WORKER_ID && text.is_none() {
            client.forget(id);
            client.restarts = 0;
        }
        client.watch(role);
        client.pending.iter().find(|job| job.id == id).map(|job| job.listener.clone())
    });
    // Outside the borrow, since a reply often leads to another request.
    if let (Some(listener), Some(json)) = (listener, text) {
        listener(Ok(&json));
    }
}

fn restart(role: Role, fault: Fault) {
    let abandoned = role.with_client(|client| {
        if let Some(connection) = client.connection.take() {
            connection.worker.terminate();
        }
        client.watchdog = None;
        if client.restarts == MOST_RESTARTS {
            client.restarts = 0;
            return std::mem::take(&mut client.pending);
        }
        if !client.pending.is_empty() {
            client.restarts += 1;
            client.connect(role);
        }
        Vec::new()
    });
    for job in abandoned {
        (job.listener)(Err(fault));
    }
}
