//! The controls of a replay. The session holds its cursor; this only moves that in time.

use games_core::session::{Command, Playable};

use super::{
    Table, TableAction,
    bindings::{
        CLOSE_REPLAY, REPLAY_PLACE, REPLAY_RUNNING, REPLAYING, REVIEWING, ROOT, SCRUBBER, SPEED,
    },
    context::Delivery,
};
use crate::shell::{Hud, Key, address, dialog, format};

impl<G: Playable + 'static, Message: 'static> Table<G, Message> {
    /// Plays the player's own game from its start.
    pub fn replay_own_game(&mut self) {
        // At a dead end that is free to leave, a review gives the way out.
        self.apply(Command::Help);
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

    /// The move that a replay makes next.
    pub fn next_move(&self) -> Option<&G::Move> {
        self.history().undone().next().filter(|_| self.is_replaying())
    }

    fn start_replay(&mut self) {
        dialog::close_all();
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

    pub(super) fn play_from_here(&mut self) {
        let was_at_daily = self.is_at_daily();
        if !self.apply(Command::PlayFromHere) {
            return;
        }
        let path = address::path_of(G::ID, self.place());
        match was_at_daily {
            true => address::go(&path),
            false => address::replace(&address::of(&path)),
        }
        self.stage().focus_board();
        self.tell("Play on from here. The game that you reviewed stays as it was.");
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
        let is_reviewing = self.is_replaying() && self.has_attempt;
        hud.flag(REVIEWING, is_reviewing);
        let state = if self.replay_timer.is_some() { "running" } else { "stopped" };
        hud.attribute(ROOT, "data-review", is_reviewing.then_some(state));
        if self.is_replaying() {
            hud.enable(TableAction::PlayFromHere, !self.game().outcome().is_over());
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
