//! The explainer's small cases: the solver at work, and a true fifty-fifty.

mod coin;
mod steps;
mod walk;

pub fn mount() {
    walk::mount();
    coin::mount();
}
