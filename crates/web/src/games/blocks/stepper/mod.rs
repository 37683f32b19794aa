//! The explainer's small cases: two dealers side by side, and a turn at the wall.

mod dealers;
mod pictures;
mod wall;

pub fn mount() {
    dealers::mount();
    wall::mount();
}
