//! Keyboard, mouse and touch as one stream.

mod event;
pub(super) mod keyboard;
pub(super) mod pointer;

pub use event::{Button, Input, Pointer};
pub use keyboard::{Key, Shortcut, is_for_the_page};
