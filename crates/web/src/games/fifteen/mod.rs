//! Fifteen.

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

pub use stepper::mount as start_steppers;

use games_core::fifteen::Fifteen;

use crate::{
    figures::Run,
    shell::{drilling::Drilling, judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<Fifteen>>(),
    Handler::of::<Drilling<Fifteen>>(),
    Handler::of::<jobs::Solve>(),
    Handler::of::<jobs::Teach>(),
    Handler::of::<jobs::Read>(),
    Handler::of::<Run<experiments::Impossible>>(),
    Handler::of::<Run<experiments::Mixing>>(),
];

pub fn start() {
    table::mount::<view::FifteenView>();
}
