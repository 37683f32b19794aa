//! From swipes and keys to what they mean.

use games_core::Direction;

use crate::shell::Input;

pub(super) enum Intent {
    Push(Direction),
    ToggleAutoplay,
}

/// `None` if the input is not the game's.
pub(super) fn intent(input: &Input) -> Option<Intent> {
    match input {
        Input::Swipe(direction, _) => Some(Intent::Push(*direction)),
        Input::Key(key) if let Some(direction) = key.direction() => Some(Intent::Push(direction)),
        Input::Key(key) if key.letter() == Some('p') => Some(Intent::ToggleAutoplay),
        _ => None,
    }
}
