//! Starts and stops the [`Driver`], and plays its moves on the table.

use games_core::{
    blocks::{Action, Blocks, finesse_fault},
    session::Phase,
};

use super::{driver::Driver, handling};
use crate::{
    games::blocks::{
        jobs::{Message, Table},
        options::retry,
        wording,
    },
    shell::{clock, guard::GUARD_MS, notice},
};

#[derive(Default)]
pub(crate) struct Steering {
    /// There is none while the game is paused, over or yet to start.
    driver: Option<Driver>,
    /// The game as of the latest frame, a little ahead of its record.
    forecast: Option<Blocks>,
    no_start_until: f64,
}

impl Steering {
    pub(crate) fn is_running(&self) -> bool {
        self.driver.is_some()
    }

    /// Whether the next press will set the game going.
    pub(crate) fn is_waiting(&self, table: &Table) -> bool {
        !self.is_running() && table.is_playing()
    }

    pub(crate) fn game_to_show<'a>(&'a self, table: &'a Table) -> &'a Blocks {
        self.forecast.as_ref().unwrap_or(table.game())
    }

    /// A key or a button went down. `Wait` stands for the pause button.
    pub(crate) fn press(&mut self, action: Action, time: f64, table: &mut Table) {
        if action == Action::Wait {
            return self.toggle_pause(time, table);
        }
        let (was_waiting, falls) = (self.resume(time, table), table.game().mode().has_gravity());
        // Space is the natural key to start with, and should not cost a piece.
        if action == Action::Drop && was_waiting && falls {
            return;
        }
        if self.driver.as_mut().is_some_and(|driver| !driver.press(action, time)) && !falls {
            notice::say(wording::NOT_POSSIBLE);
        }
        self.play_moves(table);
    }

    pub(crate) fn release(&mut self, action: Action, time: f64, table: &mut Table) {
        if let Some(driver) = &mut self.driver {
            driver.release(action, time);
        }
        self.play_moves(table);
    }

    /// Does an action once, if the game is running.
    pub(super) fn tap(&mut self, action: Action, time: f64, table: &mut Table) {
        if let Some(driver) = &mut self.driver {
            driver.tap(action, time);
        }
        self.play_moves(table);
    }

    /// Lets time pass. True if anything can happen without another press.
    pub(super) fn frame(&mut self, table: &mut Table) -> bool {
        self.forecast = self.driver.as_mut().map(|driver| driver.frame(clock::now()));
        self.play_moves(table);
        self.driver.as_ref().is_some_and(Driver::is_busy)
    }

    pub(crate) fn toggle_pause(&mut self, time: f64, table: &mut Table) {
        if !self.resume(time, table) {
            self.pause(table);
        }
    }

    /// True if the game was waiting.
    pub(super) fn resume(&mut self, time: f64, table: &Table) -> bool {
        let was_waiting = self.is_waiting(table) && time >= self.no_start_until;
        if was_waiting {
            self.driver = Some(Driver::new(table.game().clone(), handling::chosen(), time));
            table.stage().focus_board();
            notice::say(&wording::piece(table.game()));
        }
        was_waiting
    }

    /// Records the time up to now, and stops.
    pub(crate) fn pause(&mut self, table: &mut Table) {
        if let Some(driver) = &mut self.driver {
            driver.stop(clock::now());
        }
        self.play_moves(table);
        if self.is_running() && table.game().mode().has_gravity() {
            notice::say(wording::PAUSED);
        }
        self.stop();
    }

    /// Stops, and records nothing more.
    pub(crate) fn stop(&mut self) {
        (self.driver, self.forecast) = (None, None);
    }

    fn play_moves(&mut self, table: &mut Table) {
        let Some(driver) = &mut self.driver else { return };
        // A page that is being left may be paused before the board hears of it. The game then
        // goes on from its last recorded move.
        if table.phase() == Phase::Paused {
            return self.stop();
        }
        for step in driver.take_moves() {
            if let Err(cause) = table.try_play(step) {
                table.tell(cause);
                return self.stop();
            }
        }
        if let Some((landing, well, keys)) = driver.take_landed()
            && retry::minds_finesse(table)
            && let Some(advice) = finesse_fault(&well, &landing, keys)
        {
            self.stop();
            // The next presses were meant for the game that has been cut short.
            self.no_start_until = clock::now() + GUARD_MS;
            table.then(Message::FinesseFault(advice));
        }
    }
}
