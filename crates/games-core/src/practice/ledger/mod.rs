//! What a player has answered, as it is stored.
//!
//! Every change is a merge with what is there, and every merge is a union. So two tabs, or two
//! devices and their backups, come to the same in any order.

mod answers;
mod entry;
mod merging;
mod mistakes;
mod rounds;

pub(super) use answers::answers;
pub use answers::note_answer;
pub(crate) use entry::PRACTICE;
pub(crate) use merging::{is_readable, merge};
pub use mistakes::{MOST_DRILL_BYTES, Mistake, keep_mistakes, mistakes};
pub use rounds::{Marks, note_round, round_marks};
