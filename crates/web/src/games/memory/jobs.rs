//! What comes back to the view. Play needs nothing of the worker, so that is only a timer.

use games_core::memory::Memory;

use crate::shell::table;

pub(super) type Table = table::Table<Memory, Message>;

pub(crate) enum Message {
    /// The pause before a round is over.
    RoundDue,
}
