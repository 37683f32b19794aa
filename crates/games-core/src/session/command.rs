//! What goes into a session.

use super::{Dealt, Place, Playable, Request};
use crate::{Attempt, Date, Record};

/// The time, as the caller's clocks have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds on a clock that never jumps. Where it began does not matter.
    pub clock_ms: u64,
    /// The date on the player's own calendar.
    pub today: Date,
    /// Milliseconds since 1970. It only tells which of two games was played later.
    pub unix_ms: u64,
}

/// Something that the player wants, or that has happened around the game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command<G: Playable> {
    /// Resumes the game saved at a place, or deals one there by these options.
    Open(Place, G::Params),
    /// Opens what a link holds: a board to play if it has no moves, otherwise a replay.
    OpenRecord(Record<G>),
    /// The same, for a record with notes. Its replay keeps to their times.
    OpenAttempt(Attempt<G>),
    /// Opens the position at the end of a record, as a drill. From then on a move can be made or
    /// watched, and nothing is taken back, dealt or kept.
    OpenDrill(Record<G>),
    /// Deals a new game on the game's own page. Coming from another place, a game that is under
    /// way there is resumed instead.
    New(G::Params),
    /// Like [`New`](Self::New), by options that the player has just chosen, so nothing is resumed.
    Choose(G::Params),
    /// Deals the wrong version of the game, which is never saved or counted.
    NewBroken(G::Params),
    /// Deals the same game again with other options, before its first move. A daily keeps its
    /// board, a named puzzle cannot be revised, and a broken game must stay broken.
    Revise(G::Params),
    /// Tries again after a deal that failed.
    Retry,

    /// Makes a move.
    Play(G::Move),
    /// Takes back the last move or, if there is none, brings back what was discarded.
    Undo,
    /// Takes moves back until so many stand.
    UndoTo(usize),
    /// Plays again the move last taken back.
    Redo,
    /// Goes back to the start of the same board.
    Restart,
    /// Begins another game on a board from a link, once the last is over.
    Rematch,
    /// Deals another game like the one under way, which leaves no result unless it is brought back.
    #[doc(hidden)]
    Withdraw,
    /// Puts back the game that a new one, a restart or another tab has just discarded.
    BringBack,
    /// Counts the game as helped, as for a hint.
    Help,
    /// Starts the clock before the first move, as when the player begins to think.
    StartClock,

    /// Watches the game from its start.
    Replay,
    /// Watches other moves on the same board, such as a solution.
    Watch(Vec<G::Move>),
    /// Moves a replay to the position after so many moves.
    Seek(usize),
    /// Leaves a replay for a new game, counted apart, that begins where the replay had got to.
    PlayFromHere,
    /// Leaves a replay for the player's own game or, if there is none behind it, for its board.
    CloseReplay,

    /// Stops the clock and saves, as when the page is hidden.
    Pause,
    /// Goes on after a pause.
    Resume,
    /// Takes up what another tab or an import has stored. Every other command does that too.
    Sync,
    /// Answers [`Event::SearchWanted`](super::Event::SearchWanted). `None` if it gave up.
    Searched(Request<G::Params>, Option<Dealt<G::Setup, G::Evidence>>),
    /// Answers [`Event::EvidenceWanted`](super::Event::EvidenceWanted).
    Examined(G::Setup, G::Evidence),
}
