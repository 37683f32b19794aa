/// Why a text is not a puzzle. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Nothing in it looks like a grid.
    #[error("there is no puzzle here; give 81 cells, with . or 0 for each blank")]
    Nothing,
    /// This line has this many cells.
    #[error("line {0} has {1} cells, but a row has 9 and a puzzle 81; write . or 0 for each blank")]
    Cells(usize, usize),
    /// This line has this among its cells.
    #[error("line {0} has “{1}”, which is neither a digit nor a blank")]
    Stranger(usize, String),
    /// This line has several digits in one cell.
    #[error("line {0} has several digits in a cell, like pencil marks; give only the clues")]
    Marks(usize),
    /// The grid that starts at this line has this many rows.
    #[error("the grid that starts at line {0} needs 9 rows, but has {1}")]
    Rows(usize, usize),
    /// The grid that starts at this line has this many columns.
    #[error("the grid that starts at line {0} has {1} columns; remove all but the puzzle’s 9")]
    Columns(usize, usize),
    /// One puzzle was wanted, and there are this many.
    #[error("there are {0} puzzles here; give one at a time")]
    Several(usize),
}
