//! A cursor that moves through a record.

use super::Playable;
use crate::{History, Record, RecordError};

/// Moves that come faster than this are shown together.
const SHORTEST_WAIT_MS: u32 = 16;

pub(super) struct Replay<G: Playable> {
    /// The whole game, wherever the cursor is.
    pub(super) record: Record<G>,
    /// The game as far as the cursor. The moves to come are the ones that it can redo.
    pub(super) cursor: History<G>,
}

/// When a running replay should next move, and where to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayStep {
    /// How long to wait first.
    pub wait_ms: u32,
    /// What to give [`Command::Seek`](super::Command::Seek).
    pub played: usize,
}

impl<G: Playable> Replay<G> {
    /// Checks the record, and stands at its start.
    pub(super) fn of(record: Record<G>) -> Result<Self, RecordError> {
        let mut cursor = History::replay(record.clone())?;
        cursor.seek(0);
        Ok(Self { record, cursor })
    }

    pub(super) fn next_step(&self, speed: u32) -> Option<ReplayStep> {
        let (mut step, mut real_ms) = (None, 0);
        for (played, coming) in (self.cursor.played() + 1..).zip(self.cursor.undone()) {
            real_ms += G::pace(coming);
            let wait_ms = real_ms / speed.max(1);
            step = Some(ReplayStep { wait_ms, played });
            if wait_ms >= SHORTEST_WAIT_MS {
                break;
            }
        }
        step
    }
}
