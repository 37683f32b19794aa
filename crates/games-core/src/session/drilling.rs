//! A drill: a position that is played like any game, with no way back and nothing kept.

use super::{Command, Place, Playable, Refusal, Session, event::Handled};
use crate::{History, Record, store::Storage};

impl<G: Playable> Session<G> {
    pub(super) fn open_drill(
        &mut self,
        record: Record<G>,
        storage: &mut dyn Storage,
    ) -> Handled<G> {
        let history = History::replay(record).map_err(Refusal::Record)?;
        let vacant = self.look_in(&Place::Drill, storage);
        self.move_to(Place::Drill, vacant);
        self.begin(history, None);
        Ok(())
    }

    /// Whether a drill is on the table.
    pub fn is_at_drill(&self) -> bool {
        matches!(self.place, Place::Drill)
    }
}

/// A drill has one try and no hints, and only another drill takes its place.
pub(super) fn suits_a_drill<G: Playable>(command: &Command<G>) -> bool {
    use Command::*;
    matches!(
        command,
        OpenDrill(_) | Play(_) | Replay | Seek(_) | Pause | Resume | Sync | Examined(..)
    )
}
