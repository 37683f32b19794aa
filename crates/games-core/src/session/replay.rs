//! A cursor that moves through a record.

use super::Playable;
use crate::{Attempt, History, RecordError};

/// Moves that come faster than this are shown together.
const SHORTEST_WAIT_MS: u32 = 16;

pub(super) struct Replay<G: Playable> {
    /// The whole game, wherever the cursor is.
    pub(super) attempt: Attempt<G>,
    /// Whether someone played it, unlike a solution.
    pub(super) was_played: bool,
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
    pub(super) fn of(attempt: Attempt<G>, was_played: bool) -> Result<Self, RecordError> {
        let mut cursor = History::replay(attempt.record.clone())?;
        cursor.seek(0);
        Ok(Self { attempt, was_played, cursor })
    }

    pub(super) fn next_step(&self, speed: u32) -> Option<ReplayStep> {
        let (mut step, mut real_ms) = (None, 0_u32);
        for (index, coming) in (self.cursor.played()..).zip(self.cursor.undone()) {
            // The clock starts at the first move, but the board should be seen before it.
            let kept = self.attempt.wait_before(index).filter(|_| index > 0 && !G::HAS_TIMED_MOVES);
            real_ms = real_ms.saturating_add(kept.unwrap_or_else(|| G::pace(coming)));
            let wait_ms = real_ms / speed.max(1);
            step = Some(ReplayStep { wait_ms, played: index + 1 });
            if wait_ms >= SHORTEST_WAIT_MS {
                break;
            }
        }
        step
    }
}
