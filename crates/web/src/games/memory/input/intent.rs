//! From presses and keys to what they mean.

use games_core::memory::Mode;

use crate::{
    games::memory::draw,
    shell::{Button, Input, Rect, clock},
};

pub(crate) enum Intent {
    /// A press on the board, on a tile or between them, and when it came.
    Press { square: Option<usize>, time: f64 },
    /// Begin a round, or end its showing early.
    Advance,
    /// The page is being hidden, or something else has the player's eye.
    LookAway,
}

/// `None` if the input is not the game's.
pub(crate) fn intent(input: &Input, mode: Mode, area: Rect) -> Option<Intent> {
    Some(match *input {
        Input::Press(press) if press.button == Button::Main => {
            Intent::Press { square: draw::tile_at(area, mode, press.at), time: press.time }
        }
        Input::Activate(square) => Intent::Press { square: Some(square), time: clock::now() },
        Input::Key(ref key) if key.letter() == Some('s') && !key.repeat => Intent::Advance,
        Input::Away => Intent::LookAway,
        _ => return None,
    })
}
