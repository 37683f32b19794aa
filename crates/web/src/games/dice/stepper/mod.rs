//! The explainer's small cases.

mod needed;
mod tree;

pub fn mount() {
    tree::mount();
    needed::mount();
}
