//! The rhythm of a game: when numbers are shown and hidden, and how long each tap took.

use std::mem::{replace, take};

use games_core::{
    memory::{Event, Mode, Move, Phase},
    session::Command,
    store::Origin,
};

use super::showing::Showing;
use crate::{
    games::memory::{
        bindings::Action,
        jobs::{Message, Table},
        wording,
    },
    shell::{clock, dialog, dom, notice, table::Until},
};

/// Time to lift a finger out of the way, and for stray taps after a round to die down.
const PAUSE_MS: u32 = 600;

#[derive(Default)]
pub(crate) struct Rounds {
    showing: Option<Showing>,
    /// When the showing ended, or the last tap came.
    last_event: f64,
    /// The square whose press began this round, if one did.
    opener: Option<usize>,
    /// Whether this game's showings wait for the player, as a screen reader needs.
    is_untimed: bool,
    /// Whether a round will begin after a pause.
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

    /// Whether the numbers are on show, and for long enough that the player may cut it short.
    pub(crate) fn can_hide(&self, table: &Table) -> bool {
        table.game().phase() == Phase::Showing && (self.is_untimed || !is_glimpse(table))
    }

    /// How much of a timed showing is left, from 1 down to 0.
    pub(crate) fn share_left(&self) -> Option<f64> {
        self.showing.map(Showing::share_left)
    }

    /// The squares that are lit, while a showing goes by the clock. A window that is only watching
    /// another's has no clock for it, and stays dark.
    pub(crate) fn lit<'a>(&self, table: &'a Table) -> Option<&'a [u8]> {
        let is_timed = !self.is_untimed && !table.is_replaying();
        (is_timed && table.setup().mode.has_lights() && table.game().phase() == Phase::Showing)
            .then(|| self.showing.map_or(&[][..], |it| table.game().lit_at(it.shown_ms())))
    }

    /// Whether the next round may be taken untimed. Lights offer that after a reload too.
    pub(crate) fn offers_untimed(&self, table: &Table) -> bool {
        let mode = table.setup().mode;
        !self.is_starting
            && match table.game().phase() {
                Phase::Waiting => mode.show_ms().is_some(),
                Phase::Cleared | Phase::Missed(_) => mode.has_lights() && !self.is_untimed,
                Phase::Showing | Phase::Recalling => false,
            }
    }

    /// Someone who played untimed is asked again how to start.
    pub(crate) fn start_next_game_by_itself(&mut self) {
        self.starts_next_game = !self.is_untimed;
    }

    pub(crate) fn follow_start(&mut self, table: &mut Table) {
        (self.showing, self.is_untimed, self.is_starting) = (None, false, false);
        // The wait for a tap goes on through a reload.
        self.last_event = clock::now() - f64::from(table.ms_since_last_move());
        if take(&mut self.starts_next_game) {
            self.schedule_round(table);
        }
        // A window without focus is only watching another's game.
        if replace(&mut self.has_seen_a_game, true) && dom::document().has_focus() != Ok(true) {
            return;
        }
        match table.game().phase() {
            // A review has shown these numbers already, so there is nothing to void.
            Phase::Showing if table.origin() == Origin::Review => {
                self.showing = table.game().showing_ms().map(Showing::new);
            }
            _ => self.resume(table),
        }
    }

    pub(crate) fn follow_jump(&mut self) {
        self.showing = None;
    }

    pub(crate) fn follow_move(&mut self, event: Event, table: &mut Table) {
        (self.showing, self.is_starting) = (None, false);
        match table.game().phase() {
            _ if table.is_replaying() => {}
            Phase::Showing if self.is_untimed => {
                notice::say_more(wording::HOW_TO_HIDE);
                table.apply(Command::Help);
            }
            Phase::Showing => self.showing = table.game().showing_ms().map(Showing::new),
            Phase::Recalling if event.found.is_none() => self.last_event = clock::now(),
            Phase::Cleared => self.schedule_round(table),
            Phase::Waiting => table.tell(wording::VOIDED),
            Phase::Recalling | Phase::Missed(_) => {}
        }
    }

    /// No round begins behind the player's back, and a timed showing that they miss does not count.
    pub(crate) fn look_away(&mut self, table: &mut Table) {
        self.wait_to_be_asked(table);
        self.void_timed_showing(table);
    }

    /// Calls off a round that was about to begin by itself.
    pub(crate) fn wait_to_be_asked(&mut self, table: &mut Table) {
        table.cancel(Until::NextMove);
        self.is_starting = false;
    }

    /// Makes the moves that a hidden page refused. A ladder's next round waits to be looked at,
    /// so it can begin unasked.
    pub(crate) fn resume(&mut self, table: &mut Table) {
        self.void_timed_showing(table);
        if table.game().phase() == Phase::Cleared && table.setup().mode == Mode::Ladder {
            self.schedule_round(table);
        }
    }

    pub(crate) fn press(&mut self, square: Option<usize>, time: f64, table: &mut Table) {
        let waited_ms = (time - self.last_event).max(0.0).round() as u32;
        match (table.game().phase(), square) {
            (Phase::Showing, Some(square)) if self.is_second_press(square, table) => {}
            (Phase::Showing | Phase::Recalling, Some(square)) => {
                let has_counted = attempt(Move::Tap(square as u8, waited_ms), table);
                if has_counted {
                    self.last_event = time;
                }
            }
            (Phase::Showing | Phase::Recalling, None) => {}
            (Phase::Missed(_) | Phase::Cleared, _) if waited_ms <= PAUSE_MS => {}
            (Phase::Waiting | Phase::Missed(_) | Phase::Cleared, _) => {
                self.begin(table);
                self.opener = square;
            }
        }
    }

    /// Whether a press on a ladder's numbers was really meant for whatever has just shown them.
    fn is_second_press(&self, square: usize, table: &Table) -> bool {
        let is_slip =
            self.opener == Some(square) || table.game().number_on(square as u8) != Some(1);
        is_slip && table.is_guarded(Action::Hide)
    }

    pub(crate) fn start_untimed(&mut self, table: &mut Table) {
        self.is_untimed = true;
        self.begin(table);
    }

    /// The one thing to do next: begin a round, or end its showing early.
    pub(crate) fn advance(&mut self, table: &mut Table) {
        match table.game().phase() {
            Phase::Showing if table.is_guarded(Action::Hide) => {}
            Phase::Showing | Phase::Recalling => self.hide(table),
            Phase::Waiting | Phase::Cleared | Phase::Missed(_) => self.begin(table),
        }
    }

    pub(crate) fn begin(&mut self, table: &mut Table) {
        self.opener = None;
        match is_glimpse(table) && !self.is_untimed {
            // The finger that pressed would hide part of a flash.
            true => self.schedule_round(table),
            false => _ = attempt(Move::Show, table),
        }
        // The button that was pressed is about to go.
        table.stage().focus_board();
    }

    pub(crate) fn hide(&self, table: &mut Table) {
        if self.can_hide(table) {
            attempt(Move::Hide, table);
            table.stage().focus_board();
        }
    }

    /// The pause before a round is over.
    pub(crate) fn begin_due_round(&mut self, table: &mut Table) {
        self.is_starting = false;
        if !dialog::is_any_open() {
            attempt(Move::Show, table);
        }
    }

    /// Hides the numbers when their time is up. True while they are still shown.
    pub(crate) fn frame(&mut self, table: &mut Table) -> bool {
        if self.showing.take_if(|showing| showing.is_over_at(clock::now())).is_some() {
            attempt(Move::Hide, table);
        }
        self.showing.is_some()
    }

    fn schedule_round(&mut self, table: &mut Table) {
        if table.is_playing() && !replace(&mut self.is_starting, true) {
            table.after(Until::NextMove, PAUSE_MS, Message::RoundDue);
        }
    }

    fn void_timed_showing(&self, table: &mut Table) {
        if table.setup().mode.show_ms().is_some() && !self.is_untimed {
            attempt(Move::Void, table);
        }
    }
}

/// Whether a showing is too short, or too quickly changing, to be begun or ended by a finger.
fn is_glimpse(table: &Table) -> bool {
    let mode = table.setup().mode;
    mode.has_lights() || matches!(mode, Mode::Flash { .. })
}

/// A move that the rules refuse counts for nothing, and needs no comment. True if it was made.
fn attempt(step: Move, table: &mut Table) -> bool {
    table.apply(Command::Play(step))
}
