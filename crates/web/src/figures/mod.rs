//! The explainers' experiments: trials run in the worker, and charts fill in as they go.

mod chart;
mod experiment;
mod figure;
mod layout;
mod plot;

pub use chart::{Chart, Kind, Series, Tone, Unit, percent, share};
pub use experiment::{Experiment, Run};
pub use figure::mount;
