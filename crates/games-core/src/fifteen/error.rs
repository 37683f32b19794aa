/// Why a board or a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are this many numbers, which fill no board.
    #[error("a board has 9, 16 or 25 numbers, counting 0 for the gap, but this has {0}")]
    Count(usize),
    /// A number is too high for the board.
    #[error("there is no tile {tile}; the highest is {highest}")]
    NoSuchTile {
        /// The number.
        tile: u8,
        /// The highest tile on a board of this size.
        highest: usize,
    },
    /// A number is there twice.
    #[error("{tile} is there twice and {missing} is missing")]
    Repeated {
        /// The number that is there twice.
        tile: u8,
        /// One that is not there at all.
        missing: u8,
    },
    /// The tile is in neither the gap's row nor its column.
    #[error("{0} is not in line with the gap")]
    NotInLine(u8),
    /// The game is over.
    #[error("the puzzle is already solved")]
    Solved,
}
