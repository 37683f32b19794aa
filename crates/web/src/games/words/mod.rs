//! Five Letters.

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

pub(crate) use jobs::{OutsideHint, OutsideReview};
pub use stepper::mount as start_steppers;
pub(crate) use wording::{NO_HINT, mark as mark_name};

use games_core::words::Words;

use crate::{
    figures::Run,
    shell::{drilling::Drilling, judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<Words>>(),
    Handler::of::<Drilling<Words>>(),
    Handler::of::<jobs::Prepare>(),
    Handler::of::<jobs::Hint>(),
    Handler::of::<jobs::OutsideHint>(),
    Handler::of::<jobs::OutsideReview>(),
    Handler::of::<Run<experiments::WrongRows>>(),
    Handler::of::<Run<experiments::ForgetfulKeys>>(),
];

pub fn start() {
    table::mount::<view::WordsView>();
}
