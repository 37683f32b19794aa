//! Dice Lab.

// Its dialogs are a bundle of their own, which shares those that are `pub(crate)`.
pub(crate) mod bindings;
mod coach;
pub(crate) mod draw;
mod experiments;
pub(crate) mod input;
pub(crate) mod jobs;
mod options;
mod stepper;
mod view;
pub(crate) mod wording;

use games_core::dice::DiceLab;
pub use stepper::mount as start_steppers;

// For the editor, and for the site's bundle, which shows the day's map.
pub(crate) use self::{
    draw::{art, layout},
    jobs::ReviewPuzzle,
    wording::{
        attack as attack_in_words, flaw as flaw_in_words, goal as goal_in_words,
        proof as proof_in_words, tile as tile_in_words,
    },
};
use crate::{
    figures::Run,
    shell::{drilling::Drilling, judging::Judging, table, worker::Handler},
};

pub const JOBS: &[Handler] = &[
    Handler::of::<Judging<DiceLab>>(),
    Handler::of::<Drilling<DiceLab>>(),
    Handler::of::<table::Search<DiceLab>>(),
    Handler::of::<table::Examine<DiceLab>>(),
    Handler::of::<jobs::Advise>(),
    Handler::of::<jobs::LookAhead>(),
    Handler::of::<jobs::Prepare>(),
    Handler::of::<jobs::Solve>(),
    Handler::of::<jobs::ReviewPuzzle>(),
    Handler::of::<Run<experiments::Impossible>>(),
    Handler::of::<Run<experiments::BlindPlay>>(),
    Handler::of::<Run<experiments::RulesOfThumb>>(),
    Handler::of::<Run<experiments::Order>>(),
    Handler::of::<Run<experiments::Faces>>(),
];

pub fn start() {
    table::mount::<view::DiceView>();
}
