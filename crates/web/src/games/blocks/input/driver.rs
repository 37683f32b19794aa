//! The clock and the auto-repeat: stamped presses go in, and the moves of a record come out.
//!
//! It runs a millisecond at a time on its own copy of the game and knows nothing of frames, so how
//! often it is asked to catch up makes no difference to what happens.

use games_core::{
    Game,
    blocks::{Action, Blocks, Event, Move},
};

use super::presses::{Presses, Steered};

/// A wait this long is recorded even if nothing was done, so that a replay shows pieces falling.
const LONGEST_SILENCE_MS: u16 = 250;
/// A drop so soon after a piece locked by itself was meant for that piece, not the next.
const DROP_GUARD_MS: u64 = 120;
/// An event can be delivered after a frame that is later than its stamp. So a frame settles the
/// game only up to this long ago, and draws a forecast of the rest.
const LATEST_EVENT_MS: f64 = 24.0;

/// How held keys repeat, in milliseconds. A rate of zero goes all the way at once.
#[derive(Clone, Copy)]
pub(super) struct Handling {
    pub(super) delay: u64,
    pub(super) rate: u64,
    pub(super) soft_drop: u64,
}

#[derive(Clone)]
pub(super) struct Driver {
    game: Blocks,
    handling: Handling,
    now: u64,
    unrecorded_ms: u16,
    moves: Vec<Move>,
    /// The directions held, the latest last.
    sideways: Vec<Action>,
    next_shift: u64,
    /// When the next row is due, while soft drop is held.
    next_row: Option<u64>,
    no_drop_until: u64,
    presses: Presses,
}

impl Driver {
    pub(super) fn new(game: Blocks, handling: Handling, time: f64) -> Self {
        Self {
            presses: Presses::new(&game),
            game,
            handling,
            now: time as u64,
            unrecorded_ms: 0,
            moves: Vec::new(),
            sideways: Vec::new(),
            next_shift: 0,
            next_row: None,
            no_drop_until: 0,
        }
    }

    /// Whether anything can happen without another press.
    pub(super) fn is_busy(&self) -> bool {
        self.game.mode().has_gravity() || !self.sideways.is_empty() || self.next_row.is_some()
    }

    /// Does an action once, for a finger. True if it could be done.
    pub(super) fn tap(&mut self, action: Action, time: f64) -> bool {
        self.run_to(time);
        self.obey(action, true)
    }

    /// Like [`tap`](Self::tap), but sideways and down go on until they are released.
    pub(super) fn press(&mut self, action: Action, time: f64) -> bool {
        self.run_to(time);
        match action {
            Action::Left | Action::Right => {
                self.sideways.retain(|&held| held != action);
                self.sideways.push(action);
                self.next_shift = self.now + self.handling.delay.max(1);
            }
            Action::Down => self.next_row = Some(self.now + self.handling.soft_drop),
            _ => {}
        }
        self.obey(action, false)
    }

    fn obey(&mut self, action: Action, is_by_finger: bool) -> bool {
        let done = (action != Action::Drop || self.now >= self.no_drop_until) && self.act(action);
        if done {
            self.presses.note(action, is_by_finger);
        }
        self.repeat();
        done
    }

    pub(super) fn release(&mut self, action: Action, time: f64) {
        self.run_to(time);
        if self.sideways.last() == Some(&action) {
            // The earlier direction resumes, but not so soon that rolling off both keys moves it.
            self.next_shift = self.now + self.handling.delay;
        }
        self.sideways.retain(|&held| held != action);
        self.next_row.take_if(|_| action == Action::Down);
    }

    /// Lets time pass for a frame, and returns the game to draw.
    pub(super) fn frame(&mut self, time: f64) -> Blocks {
        self.run_to(time - LATEST_EVENT_MS);
        let mut forecast = self.clone();
        forecast.run_to(time);
        forecast.game
    }

    /// Records the time up to a pause.
    pub(super) fn stop(&mut self, time: f64) {
        self.run_to(time);
        if self.unrecorded_ms > 0 && self.game.mode().has_gravity() {
            self.act(Action::Wait);
        }
    }

    /// The moves made since this was last called.
    pub(super) fn take_moves(&mut self) -> Vec<Move> {
        std::mem::take(&mut self.moves)
    }

    /// The piece that has landed since this was last called, if one has.
    pub(super) fn take_landed(&mut self) -> Option<Steered> {
        self.presses.landed.take()
    }

    fn run_to(&mut self, time: f64) {
        let time = time as u64;
        while self.now < time {
            if !self.is_busy() && self.unrecorded_ms == LONGEST_SILENCE_MS {
                break;
            }
            let Some(event) = self.play(Move(1, Action::Wait)) else { break };
            self.now += 1;
            self.unrecorded_ms = LONGEST_SILENCE_MS.min(self.unrecorded_ms + 1);
            if event.landing.is_some() {
                self.no_drop_until = self.now + DROP_GUARD_MS;
            }
            let silent = self.unrecorded_ms == LONGEST_SILENCE_MS && self.game.mode().has_gravity();
            if silent || event.landing.is_some() || self.game.outcome().is_over() {
                self.record(Action::Wait);
            }
            self.repeat();
        }
        self.now = self.now.max(time);
    }

    /// A repeat that is blocked stays due, so a piece slips into a gap as soon as it can.
    fn repeat(&mut self) {
        let Handling { rate, soft_drop, .. } = self.handling;
        if let Some(&way) = self.sideways.last().filter(|_| self.now >= self.next_shift) {
            let far = if way == Action::Left { Action::FarLeft } else { Action::FarRight };
            if self.act(if rate == 0 { far } else { way }) {
                self.next_shift = self.now + rate;
            }
        }
        if self.next_row.is_some_and(|due| self.now >= due)
            && self.act(if soft_drop == 0 { Action::FarDown } else { Action::Down })
        {
            self.next_row = Some(self.now + soft_drop);
        }
    }

    fn act(&mut self, action: Action) -> bool {
        self.play(Move(0, action)).map(|_| self.record(action)).is_some()
    }

    fn play(&mut self, step: Move) -> Option<Event> {
        self.game.play(&step).ok().inspect(|event| self.presses.follow(event, &self.game))
    }

    fn record(&mut self, action: Action) {
        self.moves.push(Move(std::mem::take(&mut self.unrecorded_ms), action));
    }
}

#[cfg(test)]
mod tests;
