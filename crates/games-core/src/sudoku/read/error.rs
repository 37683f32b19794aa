use crate::{link::LinkError, sudoku::Error, text::count};

/// Why a text is not a puzzle. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Nothing in it looks like a grid.
    #[error("there is no puzzle here; give 81 cells, with . or 0 for each blank")]
    Nothing,
    /// This line has this many cells.
    #[error(
        "line {line} has {cells}, but a row has 9 and a puzzle 81; write . or 0 for each blank",
        line = .0,
        cells = count(*.1, "cell")
    )]
    Cells(usize, usize),
    /// This line has this among its cells.
    #[error("line {0} has “{1}”, which is neither a digit nor a blank")]
    Stranger(usize, String),
    /// This line has several digits in one cell, and they may not be pencil marks.
    #[error("line {0} has several digits in one cell; if they are pencil marks, a clue is missing")]
    Marks(usize),
    /// The grid that starts at this line has this many rows.
    #[error("the grid that starts at line {0} needs 9 rows, but has {1}")]
    Rows(usize, usize),
    /// The grid that starts at this line has this many columns.
    #[error("the grid that starts at line {0} has {1} columns; remove all but the puzzle’s 9")]
    Columns(usize, usize),
    /// One puzzle was wanted, and there are this many.
    #[error("there are {0} different puzzles here; give one at a time")]
    Several(usize),
    /// This line has a puzzle of this other kind.
    #[error("line {0} has a {1} puzzle; only the classic 9 × 9 can be read")]
    Variant(usize, String),
    /// This line is in the named format, but cut short or changed.
    #[error("line {0} has {1}, but part of it is missing or was changed")]
    Damaged(usize, &'static str),
    /// This line has the named thing, which only another program can turn into a puzzle.
    #[error("line {0} has {1}, which does not spell out its clues; open it, and copy the grid")]
    Elsewhere(usize, String),
    /// This line has a link to Fairground that does not lead to a sudoku.
    #[error("the link in line {0} cannot be opened: {1}")]
    Link(usize, LinkError),
    /// This line has a variant that breaks the rules of its kind.
    #[error("line {0}: {1}")]
    Malformed(usize, Error),
    /// This line has a variant in JSON, with this wrong in how it is written.
    #[error("line {0}: {1}")]
    Json(usize, String),
    /// This line has a puzzle of this kind, which is not played here, or not read in this form.
    #[error(
        "line {0} has a {1} puzzle that cannot be read; give a killer, jigsaw, diagonal or mini \
        (6 × 6, with boxes three wide) as a line of JSON or a game ID of Solo"
    )]
    Unsupported(usize, String),
}

/// The start of a word, with nothing in it that could give orders to a terminal.
pub(super) fn quoted(word: &str) -> String {
    word.chars()
        .take(20)
        .map(|symbol| if symbol.is_control() { '\u{FFFD}' } else { symbol })
        .collect()
}
