//! What is done in the worker, and what comes back to the view.

mod advise;
mod budget;
mod judge;
mod survey;
mod trace;

pub(super) use advise::{Advise, Lesson};
pub(super) use budget::budget;
use games_core::sudoku::{Candidate, Sudoku};
pub(crate) use judge::{Judge, Judgement};
pub(super) use survey::Survey;
pub(super) use trace::{Frame, Trace};

use crate::shell::{Key, table};

pub(super) type Table = table::Table<Sudoku, Message>;

pub(crate) enum Message {
    /// A hint for the present position.
    Lesson(Lesson),
    /// The techniques that the puzzle takes.
    Techniques(Vec<String>),
    /// A hint is taking a while.
    StillLooking,
    /// This key was pressed with Ctrl or Command.
    CtrlKey(Key),
    /// The rules would not let this be written, for this reason.
    Refused(Candidate, String),
    /// The browser is about to print the page.
    AboutToPrint,
}
