use crate::text::count;

/// Why a board or a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The width or the height is out of range.
    #[error("each side must be from 1 to 100 squares")]
    Side,
    /// There are no mines.
    #[error("there must be at least one mine")]
    NoMines,
    /// There is room for only this many mines.
    #[error("too many mines: with a safe start, this board has room for {0}")]
    Crowded(usize),
    /// A layout has this character in it.
    #[error("a layout is made of * and . alone, but this has {0}")]
    Symbol(char),
    /// A layout does not fill its board.
    #[error("the layout has {}, but the board has {wanted}", count(*found, "square"))]
    Length {
        /// Squares in the layout.
        found: usize,
        /// Squares on the board.
        wanted: usize,
    },
    /// A layout has the wrong number of mines.
    #[error("the layout has {}, not {wanted}", count(*found, "mine"))]
    Count {
        /// Mines in the layout.
        found: usize,
        /// Mines that the board should have.
        wanted: usize,
    },
    /// There is no such square.
    #[error("that square is off the board")]
    OffBoard,
    /// The setup has no layout.
    #[error("the mines are not laid yet")]
    Unlaid,
    /// The first move is not the setup's first dig.
    #[error("dig the marked square first")]
    NotFirst,
    /// A flag protects the square.
    #[error("that square has a flag on it")]
    Flagged,
    /// There is nothing left to do at the square.
    #[error("that square is already open")]
    Open,
    /// A number has too few flags around it, or too many.
    #[error("that number needs exactly {0} flagged around it")]
    Unsatisfied(u8),
    /// The game is over.
    #[error("the game is over")]
    Over,
}
