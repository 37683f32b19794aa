//! A session on a page: all that a view may ask of the game, the worker and the clock.

use std::{collections::VecDeque, ops::Deref, rc::Rc};

use games_core::{
    link::LinkError,
    session::{Command, Event, Phase, Place, Playable, Refusal, Session},
    store::Score,
};
use gloo_timers::callback::Timeout;

use crate::shell::{
    Controls, Rect, Stage, Ticket,
    bindings::Action,
    clock, dom, format, guard, notice,
    sound::{self, Cue},
    storage,
    worker::{self, Job},
};

/// How long a timer or a request to the worker stays wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    /// The position changes in any way.
    NextMove,
    /// Another game is on the table.
    NextGame,
}

/// Something that waits its turn to be handled.
pub(super) enum Pending<G: Playable, Message> {
    Event(Event<G>),
    Message(Message),
}

/// Something that comes later: from a timer, the worker or the browser.
pub(super) enum Delivery<G: Playable, Message> {
    Message(Message),
    Command(Command<G>),
    /// It is time for a running replay to go on to this move.
    ReplayStep(usize),
    /// The archive has given back whatever it had for this place.
    Recalled(Place),
    /// The link in the address has been unpacked.
    Link(Result<String, LinkError>),
    /// The address has a new link.
    AddressChanged,
    /// Another tab has written to storage.
    StorageChanged,
}

pub(super) type Deliver<G, Message> = Rc<dyn Fn(Delivery<G, Message>)>;

/// The session, which can be read straight through this and changed only by a [`Command`].
///
/// `Message` is what the game's own timers and jobs come back as. It stands in for the view's
/// type, so a file that is handed the table need not import the view.
pub struct Table<G: Playable, Message> {
    session: Session<G>,
    stage: Stage,
    pub(super) pending: VecDeque<Pending<G, Message>>,
    /// What is written under the proof line.
    pub(super) message: String,
    /// The steps of the hint on show that are still to come, the next one last.
    pub(super) hint_steps: Vec<String>,
    /// Whether the game on the table is one to review, and is in `data-attempt`.
    pub(super) has_attempt: bool,
    pub(super) is_racing: bool,
    /// Whether the offer to bring back a game has been turned down.
    pub(super) is_offer_declined: bool,
    is_newcomer: bool,
    /// The wait for the next move of a replay that is running.
    pub(super) replay_timer: Option<Ticket>,
    pub(super) deliver: Deliver<G, Message>,
    tickets: Vec<(Until, Ticket)>,
}

impl<G: Playable, Message> Deref for Table<G, Message> {
    type Target = Session<G>;

    fn deref(&self) -> &Session<G> {
        &self.session
    }
}

impl<G: Playable + 'static, Message: 'static> Table<G, Message> {
    pub(super) fn new(stage: Stage, deliver: Deliver<G, Message>) -> Self {
        let session = Session::new(clock::fresh_seed(), clock::session_time());
        let (pending, message, is_offer_declined, replay_timer, tickets) = Default::default();
        let is_newcomer = session.has_yet_to_score(&storage::local());
        Self {
            session,
            stage,
            pending,
            message,
            hint_steps: Vec::new(),
            has_attempt: false,
            is_racing: false,
            is_offer_declined,
            is_newcomer,
            replay_timer,
            deliver,
            tickets,
        }
    }

    /// Gives the session a command. The view hears what came of it once its handler has returned.
    pub fn try_apply(&mut self, command: Command<G>) -> Result<(), Refusal<G::Error>> {
        let (mut outcome, mut is_other_game) = (Ok(()), false);
        let is_seek = matches!(command, Command::Seek(_));
        for event in self.session.apply(command, clock::session_time(), &mut storage::local()) {
            // At once, so that what the handler asks for or says next is left standing.
            match event {
                Event::Refused(refusal) => {
                    outcome = Err(refusal);
                    continue;
                }
                Event::Started | Event::SearchWanted(_) => self.leave_position(Until::NextGame),
                Event::Moved(_) | Event::Jumped => self.leave_position(Until::NextMove),
                _ => {}
            }
            is_other_game |= self.is_at_drill()
                || !is_seek
                    && matches!(
                        event,
                        Event::Started | Event::SearchWanted(_) | Event::Jumped | Event::Ended
                    );
            self.pending.push_back(Pending::Event(event));
        }
        if is_other_game {
            self.offer_for_review();
        }
        self.replay_timer.take_if(|_| self.session.phase() != Phase::Replaying);
        outcome
    }

    /// The review and the drills are bundles of their own, which take the game from this attribute.
    fn offer_for_review(&mut self) {
        let is_over = (self.has_ended() || self.is_replaying()) && *self.place() != Place::Demo;
        let attempt = (is_over || self.is_at_drill())
            .then(|| self.attempt())
            .flatten()
            .map(|attempt| attempt.to_json());
        self.has_attempt = attempt.is_some();
        dom::set_attribute(self.stage.root(), "data-attempt", attempt.as_deref());
    }

    /// [`try_apply`](Self::try_apply), where a refusal needs no comment. True if there was none.
    pub fn apply(&mut self, command: Command<G>) -> bool {
        self.try_apply(command).is_ok()
    }

    /// Makes a move. A refusal comes back as a sentence.
    pub fn try_play(&mut self, step: G::Move) -> Result<(), String> {
        self.try_apply(Command::Play(step)).map_err(format::sentence)
    }

    /// Makes a move, or tells a screen reader why not. True if it was made.
    pub fn play(&mut self, step: G::Move) -> bool {
        let Err(cause) = self.try_play(step) else { return true };
        sound::play(Cue::Refused);
        notice::say(&cause);
        false
    }

    /// Shows and says a message, which stays until the next move.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.hint_steps.clear();
        self.message = message.into();
        notice::say(&self.message);
    }

    /// Runs a job in the worker. Replies that come too late to matter are dropped.
    pub fn ask<J: Job>(&mut self, until: Until, job: &J, as_message: fn(J::Reply) -> Message) {
        let send = self.sender();
        self.keep(until, Ticket::of(worker::ask(job, move |reply| send(as_message(reply)))));
    }

    /// Sends the view a message after a delay, unless it has ceased to matter.
    pub fn after(&mut self, until: Until, ms: u32, message: Message) {
        self.keep(until, self.deliver_after(ms, Delivery::Message(message)));
    }

    /// Sends the view a message as soon as it has heard of the commands given so far.
    pub fn then(&mut self, message: Message) {
        self.pending.push_back(Pending::Message(message));
    }

    /// Sends the view messages from listeners of its own.
    pub fn sender(&self) -> impl Fn(Message) + Clone + use<G, Message> {
        let deliver = self.deliver.clone();
        move |message| deliver(Delivery::Message(message))
    }

    pub(super) fn deliver_after(&self, ms: u32, delivery: Delivery<G, Message>) -> Ticket {
        let deliver = self.deliver.clone();
        Ticket::of(Timeout::new(ms, move || deliver(delivery)))
    }

    /// Cancels now all that would be cancelled then.
    pub fn cancel(&mut self, until: Until) {
        self.tickets.retain(|&(wanted, _)| until == Until::NextMove && wanted == Until::NextGame);
    }

    pub(super) fn keep(&mut self, until: Until, ticket: Ticket) {
        self.tickets.push((until, ticket));
    }

    fn leave_position(&mut self, until: Until) {
        self.cancel(until);
        self.message.clear();
        self.hint_steps.clear();
        self.is_offer_declined = false;
        if until == Until::NextGame && self.is_newcomer {
            self.is_newcomer = self.has_yet_to_score(&storage::local());
        }
    }

    /// Whether the player had yet to win, or to score, when this game came to the table.
    pub fn is_newcomer(&self) -> bool {
        self.is_newcomer
    }

    /// Whether an action's button has only just appeared. A key that stands for it should wait too.
    pub fn is_guarded(&self, action: impl Action) -> bool {
        self.stage.find(action.buttons()).is_some_and(|button| guard::is_guarded(&button))
    }

    /// For the cursor, the board's focus and the widget's elements.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn controls(&self) -> &Controls {
        self.stage.controls()
    }

    /// The whole board.
    pub fn area(&self) -> Rect {
        self.stage.area()
    }

    /// Whether a move could be made now.
    pub fn is_playing(&self) -> bool {
        self.phase() == Phase::Playing
    }

    /// Whether the player's own game is on the table, and over.
    pub fn has_ended(&self) -> bool {
        self.phase() == Phase::Ended
    }

    pub fn is_replaying(&self) -> bool {
        self.phase() == Phase::Replaying
    }

    /// Whether there is only a placeholder on the table.
    pub fn awaits_board(&self) -> bool {
        matches!(self.phase(), Phase::Dealing | Phase::Failed)
    }

    /// Time played, at this moment.
    pub fn played_ms(&self) -> u32 {
        self.elapsed_ms(clock::now() as u64)
    }

    /// The best in this game's mode. It is read from storage, so ask once a game.
    pub fn read_best(&self) -> Option<Score> {
        self.best(&storage::local())
    }
}
