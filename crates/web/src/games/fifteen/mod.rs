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

use crate::{
    figures::Run,
    shell::{table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<jobs::Solve>(),
    Handler::of::<jobs::Read>(),
    Handler::of::<Run<experiments::Impossible>>(),
    Handler::of::<Run<experiments::Mixing>>(),
];

pub fn start() {
    table::mount::<view::FifteenView>();
}
