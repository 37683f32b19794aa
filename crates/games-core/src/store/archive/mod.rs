//! History: every result, the records of finished games, and games left for a long time.
//!
//! An [`Archive`] is large and slow, so no game waits for it. A [`Store`] files into it what the
//! games have left on the *desk*, their quick [`Storage`](super::Storage). Whatever moves is
//! written in its new place before it leaves the old one, and filing it twice is the same as once.
//! So a page can be killed at any step, and another can write meanwhile.
//!
//! This module is shared with the site, and is no part of the crate's stable interface.

mod filing;
mod listing;
mod records;
mod results;
mod shelf;
mod store;

pub use listing::{Holdings, PastGame};
pub(super) use results::by_key;
pub(super) use shelf::{belongs_on_shelf, shelf_key};
pub(crate) use store::without_waiting;
pub use store::{Archive, Change, Store};
