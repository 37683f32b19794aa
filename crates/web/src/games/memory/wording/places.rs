//! Where on the grid a square is.

use games_core::memory::Mode;

/// A middle column counts as the left.
pub(crate) fn is_on_left(square: u8, mode: Mode) -> bool {
    2 * (usize::from(square) % mode.columns()) < mode.columns()
}

/// Where a square is, for a screen reader.
pub(super) fn place(square: u8, mode: Mode) -> String {
    let (row, column) =
        (usize::from(square) / mode.columns(), usize::from(square) % mode.columns());
    format!("row {}, column {}", row + 1, column + 1)
}
