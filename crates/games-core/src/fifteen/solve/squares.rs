//! What every solver needs to know about the squares.

use crate::{Direction, fifteen::Size};

/// For each square, the squares next to it.
pub(super) fn neighbours(size: Size) -> Vec<Vec<usize>> {
    let side = size.side();
    let around = |square| Direction::ALL.iter().filter_map(move |way| way.step(square, side, side));
    (0..size.squares()).map(|square| around(square).collect()).collect()
}

/// The square on which a tile belongs.
pub(super) fn home(tile: u8) -> usize {
    usize::from(tile) - 1
}
