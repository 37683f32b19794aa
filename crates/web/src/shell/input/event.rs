use games_core::Direction;

use super::{Key, Shortcut};
use crate::shell::Point;

/// Something that the player did to a board.
///
/// A contact is reported as it happens (`Press`, `Drag`, `Release`) and also as the one gesture
/// that it turns out to be (`Tap` or `Swipe`). A widget listens at whichever level suits.
#[derive(Clone, Debug)]
pub enum Input {
    Press(Pointer),
    /// A contact moved, or a mouse's buttons changed while one was held.
    Drag(Pointer),
    Release(Pointer),
    /// The system took a contact away.
    Cancel(Pointer),
    /// Released where it was pressed, and never part of a pinch.
    Tap(Pointer),
    /// Sent once for a contact, as soon as its direction is clear.
    Swipe(Direction, Pointer),
    /// A mouse moved with no button held, or left the board.
    Hover(Option<Point>),
    /// A wheel turned by so many pixels; `zoom` is a trackpad's pinch or a held Ctrl.
    Wheel {
        at: Point,
        by: Point,
        zoom: bool,
    },
    Key(Key),
    KeyUp(Key),
    Shortcut(Shortcut),
    /// Focus came to a cell of the [`Grid`](crate::shell::Grid).
    Cursor(usize),
    /// Enter, Space or a screen reader's click on a cell.
    Activate(usize),
    /// The window lost focus, the tab was hidden or a dialog opened. Keys may be up unreported.
    Away,
}

impl Input {
    /// Whether it comes many times a second.
    pub(in crate::shell) fn is_continuous(&self) -> bool {
        matches!(self, Self::Drag(_) | Self::Hover(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The left button, a finger or a pen.
    Main,
    /// The right button, or the left with Ctrl.
    Other,
    /// The middle button, or left and right together.
    Both,
}

/// A finger, pen or mouse on the board.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub at: Point,
    /// Where it was pressed.
    pub from: Point,
    /// Where it was at the previous event.
    pub last: Point,
    pub button: Button,
    /// A finger or pen, not a mouse.
    pub touch: bool,
    /// When it happened, on the clock of [`clock::now`](crate::shell::clock::now).
    pub time: f64,
}
