//! What comes out of a session.

use super::{Playable, Request};
use crate::{MoveError, RecordError, store::StoreError};

/// Something that a command led to. The session is already in its state after all of them.
pub enum Event<G: Playable> {
    /// Another game is on the table, new or resumed.
    Started,
    /// A move was made, or a replay went on by one.
    Moved(G::Effect),
    /// The same game is at another move.
    Jumped,
    /// The goal was met, and counted, in a game that goes on past it.
    GoalReached,
    /// The game ended, and was counted.
    Ended,
    /// A game under way was put aside. [`Command::BringBack`](super::Command::BringBack) undoes it.
    Discarded,
    /// A new game was asked for, but one under way was waiting on the game's own page.
    Continued,
    /// The pause is over.
    Resumed,
    /// The command did nothing.
    Refused(Refusal<G::Error>),

    /// The caller should run [`Playable::search`]. A placeholder is on the table meanwhile.
    SearchWanted(Request<G::Params>),
    /// The caller should run [`Playable::examine`].
    EvidenceWanted(G::Setup),
    /// No board could be dealt.
    DealFailed,

    /// Saving has stopped working. Play goes on, and every later command tries again.
    SaveFailed(StoreError),
    /// All that could not be saved now has been.
    SaveRecovered,
    /// The saved game could not be opened, and has been set aside.
    SaveDamaged(RecordError),
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal<RuleError> {
    /// The move cannot be made.
    #[error(transparent)]
    Move(MoveError<RuleError>),
    /// The rules refuse a record.
    #[error(transparent)]
    Record(RecordError),
    /// There is no such puzzle or saved game.
    #[error("that puzzle or saved game is not in this browser")]
    NotFound,
    /// The command was meant for a position that another tab has since changed.
    #[error("the game has moved on in another tab")]
    ChangedElsewhere,
    /// The command does not belong to this phase, or there is nothing for it to do.
    #[error("that cannot be done now")]
    NotNow,
}

/// Whether a command was carried out.
pub(super) type Handled<G> = Result<(), Refusal<<G as crate::Game>::Error>>;

/// Refuses a command unless it is allowed.
pub(super) fn only_if<E>(allowed: bool) -> Result<(), Refusal<E>> {
    if allowed { Ok(()) } else { Err(Refusal::NotNow) }
}
