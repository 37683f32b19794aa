//! From taps, swipes and keys to the tile that they mean.

use games_core::fifteen::Board;

use crate::{
    games::fifteen::draw,
    shell::{Input, Point, Rect},
};

/// A finger that has moved less than this was tapping, not swiping.
const TAP_DISTANCE: f64 = 22.0;

pub(crate) enum Intent {
    Slide(u8),
    /// It was meant for the board, but names no tile.
    Nothing,
}

/// `None` if the input is not the board's.
pub(crate) fn intent(input: &Input, board: &Board, area: Rect) -> Option<Intent> {
    let lattice = draw::lattice(area, board);
    let tile_at = |point: Point| lattice.square_at(point).map(|square| board.tiles()[square]);
    let tile = match *input {
        Input::Press(pointer) if !pointer.touch => tile_at(pointer.at),
        // Not `Tap`, so that two quick thumbs may overlap.
        Input::Release(lift) if lift.touch && lift.at.distance(lift.from) <= TAP_DISTANCE => {
            tile_at(lift.from)
        }
        Input::Swipe(direction, pointer) if pointer.touch => {
            let goes =
                |tile: &u8| board.slide_of(*tile).is_ok_and(|slide| slide.direction == direction);
            tile_at(pointer.from).filter(goes).or_else(|| board.tile_going(direction))
        }
        Input::Key(ref key) if let Some(direction) = key.direction() => board.tile_going(direction),
        Input::Activate(square) => Some(board.tiles()[square]),
        _ => return None,
    };
    Some(tile.filter(|&tile| tile != 0).map_or(Intent::Nothing, Intent::Slide))
}
