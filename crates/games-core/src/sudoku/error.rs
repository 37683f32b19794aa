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
    /// As [`Seen`](Self::Seen), where a region, a diagonal or a cage may be what has the digit.
    #[error("this cell already sees the digit {0}")]
    SeenInVariant(u8),
    /// Only a mark that is on show can be coloured.
    #[error("there is no note for {0} here to colour")]
    NoMark(u8),
    /// A move lists a cell twice, or after a later one.
    #[error("its cells are not in order")]
    CellsOutOfOrder,
    /// A jigsaw has no regions, or another variant has some.
    #[error("a jigsaw needs regions, and no other variant has them")]
    Regions,
    /// A killer has no cages, or another variant has some.
    #[error("a killer needs cages, and no other variant has them")]
    Cages,
    /// A region has too many cells, or too few.
    #[error("region {region} has the wrong size: it needs 9 cells, but has {size}")]
    RegionSize {
        /// Which, from 1.
        region: u8,
        /// How many cells it has.
        size: usize,
    },
    /// The cage at this index names a cell that is not on the grid.
    #[error("cage {} has a cell that is not on the grid; cells count from 0 to 80", .0 + 1)]
    CageOffGrid(usize),
    /// This cell is listed twice.
    #[error("cell {} (row {}, column {}) is in two cages, or twice in one", .0, .0 / 9 + 1, .0 % 9 + 1)]
    TwoCages(usize),
    /// This cell is not listed.
    #[error("cell {} (row {}, column {}) is in no cage", .0, .0 / 9 + 1, .0 % 9 + 1)]
    NoCage(usize),
    /// No digits can fill a cage.
    #[error("cage {} has an impossible sum: a cage of size {size} cannot make {sum}", .cage + 1)]
    ImpossibleSum {
        /// Its index.
        cage: usize,
        /// How many cells it has.
        size: usize,
        /// The sum that it asks for.
        sum: u32,
    },
    /// The cages' sums come to this, which is not what a full grid does.
    #[error("the cages’ sums are impossible: they come to {0}, but a full grid comes to 405")]
    CageTotal(u32),
}
