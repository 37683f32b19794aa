//! Finding puzzles in what people paste.
//!
//! The reader knows the shapes that a puzzle can have, and takes no notice of what is around them:
//!
//! 1. packed by another program, in [`formats`];
//! 2. an array between brackets, in [`arrays`];
//! 3. a run of cells within a line, in [`runs`];
//! 4. rows, each judged alone in [`line`] and then fitted together in [`rows`].
//!
//! [`list`] then joins the grids that are one puzzle. Nothing is padded or cut to make it fit unless
//! there is only one way to do so, and what was plainly meant as a puzzle is never passed over.
//!
//! All of that is for classic puzzles. [`setups`] reads variants too.

mod arrays;
mod cell;
mod error;
mod formats;
mod line;
mod list;
mod pasted;
mod rows;
mod runs;
mod scan;
mod setups;
mod solo;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use error::ReadError;
pub use pasted::Pasted;
pub use setups::read_setups;

use super::Grid;

/// Reads every puzzle in a text: on a line each, in rows, in boxes, from a spreadsheet or in links.
pub fn read_all(text: &str) -> Result<Vec<Grid>, ReadError> {
    Ok(list::puzzles(scan::grids(text)?).iter().map(Pasted::clues).collect())
}

/// Reads the one puzzle in a text, with any work done on it.
///
/// ```
/// use games_core::sudoku::{Candidate, Move, Pasted};
///
/// let pasted: Pasted = format!("Stuck on [b]5+3{}[/b], help!", ".".repeat(79)).parse()?;
/// assert_eq!(pasted.clues().filled().len(), 1);
/// assert_eq!(pasted.moves(), [Move::Put(Candidate(1, 3))]);
/// # Ok::<(), games_core::sudoku::ReadError>(())
/// ```
impl FromStr for Pasted {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut puzzles = list::puzzles(scan::grids(text)?);
        puzzles.dedup_by_key(|pasted| pasted.clues());
        match <[Self; 1]>::try_from(puzzles) {
            Ok([pasted]) => Ok(pasted),
            Err(puzzles) => Err(ReadError::Several(puzzles.len())),
        }
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|pasted: Pasted| pasted.clues())
    }
}
