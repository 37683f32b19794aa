//! The rhythm of a game: when numbers are shown and hidden, and how long each tap took.

use std::mem::{replace, take};

use games_core::{
    memory::{Event, Mode, Move, Phase},
    session::Command,
};

use super::showing::Showing;
use crate::{
    games::memory::{
        jobs::{Message, Table},
        wording,
    },
    shell::{clock, dom, notice, table::Until},
};

/// Time to lift a finger out of the way, and for stray taps after a round to die down.
const PAUSE_MS: u32 = 600;

#[derive(Default)]
pub(crate) struct Rounds {
    showing: Option<Showing>,
    /// When the showing ended, or the last tap came.
    last_event: f64,
    /// Whether showings wait for the player, as a screen reader needs.
    is_untimed: bool,
    /// Whether a round has been asked for, and will begin after a pause.
    is_starting: bool,
    /// Whether the next game follows an ending, and so needs no press of Start.
    starts_next_game: bool,
    has_seen_a_game: bool,
}

impl Rounds {
    pub(crate) fn is_untimed(&self) -> bool {
        self.is_untimed
    }

    pub(crate) fn is_starting(&self) -> bool {
        self.is_starting
    }

    /// How much of a timed showing is left, from 1 down to 0.
    pub(crate) fn share_left(&self) -> Option<f64> {
        self.showing.map(Showing::share_left)
    }

    pub(crate) fn start_next_game_by_itself(&mut self) {
        self.starts_next_game = true;
    }

    pub(crate) fn follow_start(&mut self, table: &mut Table) {
        (self.showing, self.last_event) = (None, clock::now());
        self.is_starting = take(&mut self.starts_next_game);
        self.is_untimed &= self.is_starting;
        // A showing cannot be resumed. A window without focus is only watching another's.
        if !replace(&mut self.has_seen_a_game, true) || dom::document().has_focus() == Ok(true) {
            attempt(Move::Void, table);
        }
        self.schedule_round_if_due(table);
    }

    pub(crate) fn follow_jump(&mut self) {
        self.showing = None;
    }

    pub(crate) fn follow_move(&mut self, event: Event, table: &mut Table) {
        (self.showing, self.is_starting) = (None, false);
        match table.game().phase() {
            Phase::Showing if table.is_replaying() => {}
            Phase::Showing if self.is_untimed => {
                notice::say_more(wording::HOW_TO_HIDE);
                table.apply(Command::Help);
            }
            Phase::Showing => self.showing = table.setup().mode.show_ms().map(Showing::new),
            Phase::Recalling if event.found.is_none() => self.last_event = clock::now(),
            Phase::Cleared => self.schedule_round_if_due(table),
            Phase::Waiting => table.tell(wording::VOIDED),
            Phase::Recalling | Phase::Missed(_) => {}
        }
    }

    /// A timed showing that the player cannot see does not count.
    pub(crate) fn look_away(&self, table: &mut Table) {
        if !self.is_untimed {
            attempt(Move::Void, table);
        }
    }

    /// Makes the moves that a hidden page refused.
    pub(crate) fn resume(&self, table: &mut Table) {
        self.look_away(table);
        self.schedule_round_if_due(table);
    }

    pub(crate) fn press(&mut self, square: Option<usize>, time: f64, table: &mut Table) {
        let waited_ms = (time - self.last_event).max(0.0).round() as u32;
        match (table.game().phase(), square) {
            (Phase::Showing | Phase::Recalling, Some(square)) => {
                let has_counted = attempt(Move::Tap(square as u8, waited_ms), table);
                if has_counted {
                    self.last_event = time;
                }
            }
            (Phase::Waiting, _) => self.advance(table),
            (Phase::Missed(_), _) if waited_ms > PAUSE_MS => self.advance(table),
            _ => {}
        }
    }

    pub(crate) fn start_untimed(&mut self, table: &mut Table) {
        self.is_untimed = true;
        self.advance(table);
    }

    /// The one thing to do next: begin a round, or end its showing early.
    pub(crate) fn advance(&mut self, table: &mut Table) {
        match table.game().phase() {
            Phase::Showing => _ = attempt(Move::Hide, table),
            Phase::Recalling => {}
            // The finger that pressed would hide part of a flash.
            _ if matches!(table.setup().mode, Mode::Flash { .. }) => {
                self.is_starting = true;
                self.schedule_round_if_due(table);
            }
            Phase::Waiting | Phase::Cleared | Phase::Missed(_) => Self::begin_round(table),
        }
        // The button that was pressed may be about to go.
        table.stage().focus_board();
    }

    pub(crate) fn begin_round(table: &mut Table) {
        attempt(Move::Show, table);
    }

    /// Hides the numbers when their time is up. True while they are still shown.
    pub(crate) fn frame(&mut self, table: &mut Table) -> bool {
        if self.showing.take_if(|showing| showing.is_over_at(clock::now())).is_some() {
            attempt(Move::Hide, table);
        }
        self.showing.is_some()
    }

    fn schedule_round_if_due(&self, table: &mut Table) {
        if self.is_starting || table.game().phase() == Phase::Cleared {
            table.after(Until::NextMove, PAUSE_MS, Message::RoundDue);
        }
    }
}

/// A move that the rules refuse counts for nothing, and needs no comment. True if it was made.
fn attempt(step: Move, table: &mut Table) -> bool {
    table.apply(Command::Play(step))
}
