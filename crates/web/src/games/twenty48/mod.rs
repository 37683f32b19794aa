//! 2048.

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

use games_core::twenty48::Twenty48;

use crate::{
    figures::Run,
    shell::{drilling::Drilling, judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<Twenty48>>(),
    Handler::of::<Drilling<Twenty48>>(),
    Handler::of::<jobs::Advise>(),
    Handler::of::<Run<experiments::Rows>>(),
    Handler::of::<Run<experiments::Games>>(),
];

pub fn start() {
    table::mount::<view::Twenty48View>();
}
