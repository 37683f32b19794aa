//! The names that join a widget to its HTML, as types.
//!
//! A widget lists them once, with [`bindings!`]. A name that is misspelt in Rust then fails the
//! build, one that is never used is a warning, and one that differs from the HTML, or that only
//! the HTML has, fails the test beside this file.
//!
//! | Section | In the HTML | In Rust |
//! | --- | --- | --- |
//! | `actions` | a button's or a form's `data-act`; a control's `data-on-change`, or else its `name` | a variant of `Action` |
//! | `unlisted_actions` | nothing: keys send them, or buttons that Rust makes | the same |
//! | `fields` | `data-show` | [`Field`] |
//! | `flags` | `data-when`, `data-unless` | [`Flag`] |
//! | `controls` | `name` | [`Control`] |
//! | `choices` | `name`, and the `value` of each option | [`Choice`] |
//! | `dialogs` | `id` | [`Dialog`] |
//! | `parts` | a selector | [`Part`] |

mod declare;
mod names;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

pub(crate) use declare::bindings;
pub use names::{Action, Choice, Control, Detail, Dialog, Field, Flag, Part};
