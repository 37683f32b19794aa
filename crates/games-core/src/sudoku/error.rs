/// Why a setup or a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A record's grid is malformed.
    #[error("a grid is 81 characters, each a dot or a digit from 1 to 9")]
    NotAGrid,
    /// Two clues break the rules.
    #[error("two of the clues clash")]
    Clash,
    /// A move names something that is not on the grid.
    #[error("there is no such cell or digit")]
    OffGrid,
    /// A clue cannot be changed.
    #[error("that is a clue")]
    Clue,
    /// Marks go only in empty cells.
    #[error("that cell has a digit in it")]
    Filled,
    /// The cell sees this digit, so a mark for it would be hidden.
    #[error("this row, column or box already has its {0}")]
    Seen(u8),
    /// The move would change nothing.
    #[error("there is nothing to change")]
    NoChange,
    /// The game is over.
    #[error("the puzzle is already solved")]
    Solved,
}
