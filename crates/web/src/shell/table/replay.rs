//! The controls of a replay. The session holds its cursor; this only moves that in time.

use games_core::session::{Command, Playable};

use super::{
    Table,
    bindings::{CLOSE_REPLAY, REPLAY_PLACE, REPLAY_RUNNING, REPLAYING, SCRUBBER, SPEED},
    context::Delivery,
};
use crate::shell::{Hud, Key, dom, format};

impl<G: Playable + 'static, Message: 'static> Table<G, Message> {
    /// Plays the player's own game from its start.
    pub fn replay_own_game(&mut self) {
        self.apply(Command::Replay);
        self.start_replay();
    }

    /// Plays other moves on the same board, such as a solution.
    pub fn watch(&mut self, moves: Vec<G::Move>) {
        self.apply(Command::Watch(moves));
        self.start_replay();
    }

    /// Stops a replay at the position after so many moves.
    pub fn scrub_to(&mut self, played: usize) {
        self.replay_timer = None;
        self.apply(Command::Seek(played));
        self.show_scrubber();
    }

    fn start_replay(&mut self) {
        dom::close_dialogs();
        self.run_replay();
    }

    /// Waits for the next move, if a replay is on the table and has one.
    pub(super) fn run_replay(&mut self) {
        self.show_scrubber();
        let step = self.next_replay_step(self.controls().parse(SPEED).unwrap_or(1));
        self.replay_timer =
            step.map(|step| self.deliver_after(step.wait_ms, Delivery::ReplayStep(step.played)));
    }

    pub(super) fn toggle_replay(&mut self) {
        if self.replay_timer.take().is_none() {
            if self.next_replay_step(1).is_none() {
                self.apply(Command::Seek(0));
            }
            self.run_replay();
        }
    }

    pub(super) fn close_replay(&mut self) {
        self.apply_and_show_address(Command::CloseReplay);
        self.stage().focus_board();
    }

    fn show_scrubber(&self) {
        self.controls().set_range(SCRUBBER, self.history().played(), self.record().moves.len());
    }

    /// True if the key was used.
    pub(super) fn key_in_replay(&mut self, key: &Key) -> bool {
        let played = self.history().played();
        match key.text.as_str() {
            _ if key.shift => return false,
            "ArrowLeft" => self.scrub_to(played.saturating_sub(1)),
            "ArrowRight" => self.scrub_to(played + 1),
            " " => self.toggle_replay(),
            "Escape" => self.close_replay(),
            _ => return false,
        }
        true
    }

    pub(super) fn show_replay(&self, hud: &mut Hud) {
        hud.flag(REPLAYING, self.is_replaying());
        if self.is_replaying() {
            hud.flag(REPLAY_RUNNING, self.replay_timer.is_some());
            let played = format::number(self.history().played());
            hud.text(
                REPLAY_PLACE,
                format!("{played} of {}", format::number(self.record().moves.len())),
            );
            hud.text(CLOSE_REPLAY, if self.is_only_watching() { "Play it" } else { "Close" });
        }
    }
}
