//! Falling Blocks.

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

use games_core::blocks::Blocks;

use crate::{
    figures::Run,
    shell::{drilling::Drilling, judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<Blocks>>(),
    Handler::of::<Drilling<Blocks>>(),
    Handler::of::<jobs::Advise>(),
    Handler::of::<jobs::Demonstrate>(),
    Handler::of::<Run<experiments::Waits>>(),
];

pub fn start() {
    table::mount::<view::BlocksView>();
}
