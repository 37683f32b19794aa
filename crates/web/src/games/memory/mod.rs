//! Memory Grid.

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

use games_core::memory::Memory;

use crate::{
    figures::Run,
    shell::{judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<Memory>>(),
    Handler::of::<Run<experiments::Places>>(),
    Handler::of::<Run<experiments::Reach>>(),
];

pub fn start() {
    table::mount::<view::MemoryView>();
}
