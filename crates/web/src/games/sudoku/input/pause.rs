//! A pause that the player asks for. It hides the grid, and outlasts a hidden tab or a reload.

use games_core::session::Command;

use crate::{
    games::sudoku::{jobs::Table, wording},
    shell::{clock, dialog, guard::GUARD_MS, notice},
};

/// It is kept with the game under this name.
const PAUSED: &str = "paused";

#[derive(Default)]
pub(crate) struct Pause {
    pub(crate) is_on: bool,
    /// Until this time, its button takes a press for the second half of a double tap.
    guarded_until: f64,
}

impl Pause {
    pub(crate) fn press(&mut self, table: &mut Table) {
        let now = clock::now();
        if !self.is_on || now >= self.guarded_until {
            self.guarded_until = now + GUARD_MS;
            self.toggle(table);
        }
    }

    pub(crate) fn toggle(&mut self, table: &mut Table) {
        dialog::close_all();
        if self.is_on || table.is_playing() {
            table.remember(PAUSED, if self.is_on { "" } else { "on" });
            self.set(!self.is_on, table);
            notice::say(wording::pause(self.is_on));
        }
    }

    /// For a game that has just come to the table.
    pub(crate) fn recall(&mut self, table: &mut Table) {
        self.set(!table.recall(PAUSED).is_empty() && !table.has_ended(), table);
    }

    /// Stops the clock again, after the page's return has started it.
    pub(crate) fn hold(&mut self, table: &mut Table) {
        self.set(self.is_on, table);
    }

    fn set(&mut self, is_on: bool, table: &mut Table) {
        if is_on || self.is_on {
            table.apply(if is_on { Command::Pause } else { Command::Resume });
        }
        self.is_on = is_on;
    }
}
