use games_core::Direction;
use web_sys::KeyboardEvent;

use crate::shell::dom;

#[derive(Clone, Debug)]
pub struct Key {
    /// Where the key is, whatever the layout: `KeyW`, `Space`.
    pub code: String,
    /// What it types or is called: `z`, `Enter`.
    pub text: String,
    pub shift: bool,
    /// Sent by the system because the key is being held.
    pub repeat: bool,
    /// When it happened, on the clock of [`clock::now`](crate::shell::clock::now).
    pub time: f64,
}

impl Key {
    pub(in crate::shell) fn of(event: &KeyboardEvent) -> Self {
        let (shift, repeat, time) = (event.shift_key(), event.repeat(), event.time_stamp());
        Self { code: event.code(), text: event.key(), shift, repeat, time }
    }

    /// An arrow, or a key where QWERTY has W, A, S or D. With Shift there is none, which leaves
    /// the arrows free to read the board.
    pub fn direction(&self) -> Option<Direction> {
        let direction = match (self.text.as_str(), self.code.as_str()) {
            ("ArrowUp", _) | (_, "KeyW") => Direction::Up,
            ("ArrowRight", _) | (_, "KeyD") => Direction::Right,
            ("ArrowDown", _) | (_, "KeyS") => Direction::Down,
            ("ArrowLeft", _) | (_, "KeyA") => Direction::Left,
            _ => return None,
        };
        (!self.shift).then_some(direction)
    }

    /// The letter that it types, in lower case.
    pub fn letter(&self) -> Option<char> {
        self.text.parse().ok().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase())
    }

    /// The digit on it, even where the layout or Shift makes it type something else.
    pub fn digit(&self) -> Option<u8> {
        self.code.strip_prefix("Digit").unwrap_or(&self.text).parse().ok()
    }
}

/// Whether a key press is meant for a control or a dialog rather than for the board. Inside
/// `data-keys`, every key goes to the widget first.
pub(in crate::shell) fn is_for_the_page(event: &KeyboardEvent) -> bool {
    let within = |selector| dom::around(event, selector).is_some();
    let presses = matches!(event.key().as_str(), "Enter" | " ");
    let typing = within("dialog, select, textarea, input:not([type=checkbox])");
    !within("[data-keys]") && (typing || presses && within("a, button, input, summary"))
}

/// A key with Ctrl or Command that is ours. Any other combination is the browser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
}

pub(in crate::shell) fn shortcut(event: &KeyboardEvent) -> Option<Shortcut> {
    match event.key().as_str() {
        _ if event.alt_key() => None,
        "z" | "Z" if event.shift_key() => Some(Shortcut::Redo),
        "z" | "Z" => Some(Shortcut::Undo),
        "y" if event.ctrl_key() => Some(Shortcut::Redo),
        _ => None,
    }
}
