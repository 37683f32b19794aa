use crate::Direction;

/// Why a board or a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number is not a power of two, or is too great. A game begins with none above 131,072.
    #[error("{0} is not a tile")]
    NotATile(u32),
    /// No size has this many squares.
    #[error("a board has 9, 16, 25 or 36 squares, but this has {0}")]
    Squares(usize),
    /// There is nothing to move.
    #[error("the board has no tiles")]
    Empty,
    /// The move would change nothing.
    #[error("nothing can move {}", .0.name())]
    Blocked(Direction),
}
