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
    pub fn of(event: &KeyboardEvent) -> Self {
        let (code, text) = (event.code(), event.key());
        // Windows hides Shift from the number pad, but with Num Lock on only Shift makes a digit
        // there into an arrow.
        let is_shift_hidden =
            pad_digit(&code).is_some() && text.len() > 1 && event.get_modifier_state("NumLock");
        let shift = event.shift_key() || is_shift_hidden;
        Self { code, text, shift, repeat: event.repeat(), time: event.time_stamp() }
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

    /// The Latin letter on it, in lower case. Keyboards for other scripts have QWERTY's as well.
    pub fn letter(&self) -> Option<char> {
        let name = match self.is_in_another_script() {
            true => self.code.strip_prefix("Key")?,
            false => &self.text,
        };
        name.parse().ok().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase())
    }

    fn is_in_another_script(&self) -> bool {
        // Greek is the first in Unicode after Latin. It and Hebrew have punctuation on Q or W.
        self.text.chars().next().is_some_and(|first| first >= '\u{370}')
            || matches!((&*self.code, &*self.text), ("KeyQ", ";" | ":" | "/") | ("KeyW", "'"))
    }

    /// The digit on it, even where the layout or Shift makes it type something else.
    pub fn digit(&self) -> Option<u8> {
        let typed = || self.code.strip_prefix("Digit").unwrap_or(&self.text).parse().ok();
        pad_digit(&self.code).filter(|_| self.shift).or_else(typed)
    }

    /// Whether Shift is held for its own sake, and not as the layout's way to type a digit.
    pub fn is_shifted_digit(&self) -> bool {
        self.shift && (pad_digit(&self.code).is_some() || self.text.parse::<u8>().is_err())
    }
}

fn pad_digit(code: &str) -> Option<u8> {
    code.strip_prefix("Numpad")?.parse().ok()
}

/// Whether a key press is meant for a control or a dialog rather than for the board. Inside
/// `data-keys`, every key goes to the widget first.
pub fn is_for_the_page(event: &KeyboardEvent) -> bool {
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
    match Key::of(event).letter()? {
        _ if event.alt_key() => None,
        'z' if event.shift_key() => Some(Shortcut::Redo),
        'z' => Some(Shortcut::Undo),
        'y' if event.ctrl_key() => Some(Shortcut::Redo),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(code: &str, text: &str, shift: bool) -> Key {
        Key { code: code.into(), text: text.into(), shift, repeat: false, time: 0.0 }
    }

    #[test]
    fn a_letter_is_the_one_typed_or_else_the_latin_one_on_the_key() {
        for (layout, code, text, letter) in [
            ("AZERTY", "KeyQ", "a", Some('a')),
            ("AZERTY", "KeyM", ",", None),
            ("Dvorak", "KeyQ", "'", None),
            ("BÉPO", "KeyW", "é", None),
            ("Russian", "KeyU", "г", Some('u')),
            ("Russian", "KeyH", "Р", Some('h')),
            ("Russian", "BracketLeft", "х", None),
            ("Greek", "KeyN", "ν", Some('n')),
            ("Greek", "KeyQ", ";", Some('q')),
            ("Hebrew", "KeyW", "'", Some('w')),
            ("Arabic", "KeyB", "لا", Some('b')),
            ("any", "Enter", "Enter", None),
        ] {
            assert_eq!(key(code, text, false).letter(), letter, "{layout} {code}");
        }
    }

    #[test]
    fn shift_with_the_number_pad_is_a_shifted_digit() {
        for text in ["ArrowLeft", "4"] {
            let key = key("Numpad4", text, true);
            assert_eq!((key.digit(), key.is_shifted_digit()), (Some(4), true));
        }
        assert_eq!(key("Numpad4", "ArrowLeft", false).digit(), None);
        assert!(!key("Digit4", "4", true).is_shifted_digit(), "AZERTY needs Shift for a digit");
    }
}
