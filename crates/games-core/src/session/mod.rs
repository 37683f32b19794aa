//! One player at one game: all that lies between an intent and the store.
//!
//! A [`Session`] takes [`Command`]s and gives [`Event`]s. It owns dealing, undo, restarting and
//! bringing back, help, the clock, saves, results, replays and dailies, for any [`Playable`] game.
//! It is pure: the time and the store come in with each command, and whatever takes a solver is
//! asked for with an event, to be done wherever the caller likes.
//!
//! ```
//! use games_core::fifteen::{Fifteen, Params};
//! use games_core::session::{Command, Now, Phase, Place, Session};
//! use games_core::store::MemoryStorage;
//!
//! let mut store = MemoryStorage::default();
//! let now = Now { clock_ms: 0, unix_ms: 0, today: "2027-01-04".parse()? };
//! let open = || Command::Open(Place::Free, Params::default());
//!
//! let mut session = Session::<Fifteen>::new(1, now);
//! session.apply(open(), now, &mut store);
//! let tile = session.game().board().movable_tiles().next().unwrap();
//! session.apply(Command::Play(tile), now, &mut store);
//!
//! // The page is loaded again, and the move is there.
//! let mut session = Session::<Fifteen>::new(2, now);
//! session.apply(open(), now, &mut store);
//! assert_eq!((session.phase(), &session.record().moves[..]), (Phase::Playing, &[tile][..]));
//! # Ok::<(), games_core::BadDate>(())
//! ```
//!
//! The enums that a page must word or act on are exhaustive, so that a new case cannot be missed.

mod apply;
mod command;
mod counting;
mod deal;
mod dealing;
mod discarding;
mod drilling;
mod event;
mod following;
mod jotting;
mod opening;
mod place;
mod playable;
mod playing;
mod replay;
mod replaying;
mod spoilers;
mod standing;
mod state;
#[cfg(test)]
mod tests;
mod writer;

pub use command::{Command, Now};
pub use deal::{Dealt, Request, Source};
pub use event::{Event, Refusal};
pub use place::Place;
pub use playable::{Playable, Seal, Undo, Verdict};
pub use replay::ReplayStep;
#[doc(hidden)]
pub use spoilers::note_spoiler;
pub use standing::{ModeKey, Standing};
pub use state::{Phase, Session};
