//! Minefield.

mod bindings;
mod coach;
mod draw;
mod experiments;
mod input;
mod jobs;
mod options;
mod stepper;
mod view;
mod wording;

use games_core::minefield::Minefield;
pub use stepper::mount as start_steppers;

use crate::{
    figures::Run,
    shell::{drilling::Drilling, judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<Minefield>>(),
    Handler::of::<Drilling<Minefield>>(),
    Handler::of::<table::Search<Minefield>>(),
    Handler::of::<table::Examine<Minefield>>(),
    Handler::of::<jobs::Consult>(),
    Handler::of::<jobs::Deduce>(),
    Handler::of::<Run<experiments::FirstDig>>(),
    Handler::of::<Run<experiments::Finishable>>(),
];

pub fn start() {
    table::mount::<view::MinefieldView>();
}
