//! Sudoku.

pub(crate) mod bindings;
mod coach;
pub(crate) mod draw;
mod experiments;
mod input;
pub(crate) mod jobs;
mod options;
mod stepper;
mod view;
pub(crate) mod wording;

use games_core::sudoku::Sudoku;
pub use stepper::mount as start_steppers;

use crate::{
    figures::Run,
    shell::{drilling::Drilling, judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<Sudoku>>(),
    Handler::of::<Drilling<Sudoku>>(),
    Handler::of::<table::Search<Sudoku>>(),
    Handler::of::<table::Examine<Sudoku>>(),
    Handler::of::<jobs::Advise>(),
    Handler::of::<jobs::Judge>(),
    Handler::of::<jobs::Survey>(),
    Handler::of::<jobs::Trace>(),
    Handler::of::<Run<experiments::Several>>(),
    Handler::of::<Run<experiments::Levels>>(),
];

/// The first board waits for a worker, so a small one does nothing but deal classic puzzles.
pub const DEALER_JOBS: &[Handler] = &[Handler::of::<jobs::DealClassic>()];

pub fn start() {
    table::mount::<view::SudokuView>();
}
