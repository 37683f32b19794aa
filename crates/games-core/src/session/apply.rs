//! The one way in: every command goes through the same steps.

use super::{
    Command, Event, Now, Phase, Playable, Refusal, Session, dealing::Waiting,
    drilling::suits_a_drill, event::Handled,
};
use crate::store::Storage;

impl<G: Playable> Session<G> {
    /// Carries out a command, stores what that changed, and says what came of it.
    pub fn apply(
        &mut self,
        command: Command<G>,
        now: Now,
        storage: &mut dyn Storage,
    ) -> Vec<Event<G>> {
        self.own.progress.elapsed_ms = self.elapsed_ms(now.clock_ms);
        self.clock.now = now;

        // A replay is not interrupted for another tab's move, but a new game ends it anyway.
        let is_watching = self.phase() == Phase::Replaying
            && !matches!(command, Command::New(_) | Command::Choose(_) | Command::NewBroken(_));
        let has_moved_on = !is_watching && self.follow_other_tabs(storage);
        let handled = match has_moved_on && depends_on_position(&command) {
            true => Err(Refusal::ChangedElsewhere),
            false => self.carry_out(command, storage),
        };
        if let Err(refusal) = handled {
            self.events.push(Event::Refused(refusal));
        }

        // The command may have gone back to a game whose slot has not been watched meanwhile.
        if self.phase() != Phase::Replaying {
            self.follow_other_tabs(storage);
        }
        self.store(storage);
        std::mem::take(&mut self.events)
    }

    fn carry_out(&mut self, command: Command<G>, storage: &mut dyn Storage) -> Handled<G> {
        match command {
            _ if self.is_at_drill() && !suits_a_drill(&command) => Err(Refusal::NotNow),
            Command::Open(place, params) => self.open(place, params, storage),
            Command::OpenRecord(record) => self.open_record(record.into(), storage),
            Command::OpenAttempt(attempt) => self.open_record(attempt, storage),
            Command::OpenDrill(record) => self.open_drill(record, storage),
            Command::New(params) => self.new_game(params, Waiting::Resume, storage),
            Command::Choose(params) => self.new_game(params, Waiting::Discard, storage),
            Command::NewBroken(params) => self.new_broken_game(params, storage),
            Command::Revise(params) => self.revise(params, storage),
            Command::Retry => self.retry(storage),
            Command::Play(step) => self.play(step, storage),
            Command::Undo if self.can_undo() => {
                let history = &self.own.history;
                self.undo_to(history.played() - G::moves_to_undo(&history.record().moves))
            }
            Command::Undo | Command::BringBack => self.bring_back(storage),
            Command::UndoTo(played) => self.undo_to(played),
            Command::Redo => self.redo(storage),
            Command::Rematch => self.rematch(),
            Command::Restart => self.restart(),
            Command::Withdraw if G::MAY_WITHDRAW => self.withdraw(storage),
            Command::Withdraw => Err(Refusal::NotNow),
            Command::Help => {
                self.note_help_with_copy(storage);
                self.help()
            }
            Command::StartClock => self.start_clock(),
            Command::Replay => self.show_replay(self.own.attempt(), true),
            Command::Watch(moves) => self.watch(moves),
            Command::Seek(played) => self.seek(played),
            Command::PlayFromHere => self.play_from_here(storage),
            Command::CloseReplay => self.close_replay(storage),
            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::Sync => Ok(()),
            Command::Searched(request, dealt) => self.receive_board(&request, dealt, storage),
            Command::Examined(setup, evidence) => self.receive_evidence(&setup, evidence, storage),
        }
    }

    /// Writes all that is due, and reports when that begins to fail, or works again.
    pub(super) fn store(&mut self, storage: &mut dyn Storage) {
        // A discarded game gives up its room first, and takes any last.
        if self.discarded.is_none() {
            self.store_discarded(storage);
        }
        let written = self.writer.write(&mut self.own, storage);
        self.store_discarded(storage);
        let was_failing = std::mem::replace(&mut self.writer.is_failing, written.is_err());
        match written {
            Err(error) if !was_failing => self.events.push(Event::SaveFailed(error)),
            Ok(()) if was_failing => self.events.push(Event::SaveRecovered),
            _ => {}
        }
    }
}

/// Whether the player might not have given this command, had they seen the other tab's move.
fn depends_on_position<G: Playable>(command: &Command<G>) -> bool {
    use Command::*;
    matches!(
        command,
        New(_)
            | Choose(_)
            | NewBroken(_)
            | Revise(_)
            | Play(_)
            | Undo
            | UndoTo(_)
            | Redo
            | Restart
            | Rematch
            | Withdraw
            | BringBack
            | Watch(_)
    )
}
