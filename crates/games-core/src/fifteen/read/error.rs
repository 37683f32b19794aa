use crate::{fifteen::Error, link::LinkError, text::count};

/// Room for any board with a page of text around it.
pub(super) const MAX_BYTES: usize = 100_000;

/// Why text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is far more text than any board needs.
    #[error("that is too long to be a board; the limit is {MAX_BYTES} bytes")]
    TooLong,
    /// There are only blank lines and comments.
    #[error("there is nothing to read; give the tiles row by row, with 0 for the gap")]
    Nothing,
    /// A word, of which this is the start, is neither a tile nor the gap.
    #[error("{0:?} is not a tile; write tiles as numbers and the gap as 0 or _")]
    NotATile(String),
    /// A row is not as long as the others.
    #[error("row {row} has {}, but the others have {wanted}; write the gap as 0", count(*found, "number"))]
    Row {
        /// Which, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// Theirs.
        wanted: usize,
    },
    /// One board was wanted, and there are this many.
    #[error("there are {0} different boards here; give one at a time")]
    Several(usize),
    /// A link to Fairground does not lead to a board.
    #[error("the link cannot be opened: {0}")]
    Link(#[from] LinkError),
    /// The numbers do not make up a board.
    #[error(transparent)]
    Board(#[from] Error),
}

/// A [`ReadError`], and where in a longer text it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LineError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: ReadError,
}
