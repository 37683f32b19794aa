//! What is done in the worker, and what comes back to the view.

mod advise;
mod budget;
mod deal;
mod judge;
mod survey;
mod trace;

pub(super) use advise::{Advise, Lesson};
pub(super) use budget::budget;
pub(super) use deal::DealClassic;
use games_core::sudoku::{Candidate, Sudoku};
pub(crate) use judge::{Judge, Judgement};
pub(crate) use survey::Survey;
pub(super) use trace::{Frame, Trace};

use crate::shell::{Key, table};

pub(super) type Table = table::Table<Sudoku, Message>;

pub(crate) enum Message {
    /// A hint for the present position.
    Lesson(Lesson),
    /// A hint is taking a while.
    StillLooking,
    /// This key was pressed with Ctrl or Command.
    CtrlKey(Key),
    /// The rules would not let this be written, for this reason.
    Refused(Candidate, String),
}
