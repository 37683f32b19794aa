//! Finding positions in what people type and paste.
//!
//! Each line is judged alone: it holds whole boards, a row, a border or words. Rows that follow one
//! another are then fitted together. A board has each tile once, so numbers are seldom taken for one
//! by chance.

mod error;
mod line;
mod rows;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use error::MAX_BYTES;
pub use error::{LineError, ReadError};
use line::{Line, Row};

use super::{Board, Error};

/// More lines than any board takes.
const LOOK_AHEAD: usize = 50;

/// Reads every board in a text: on a line each, in rows, from a spreadsheet or in links.
pub fn read_all(text: &str) -> Result<Vec<Board>, LineError> {
    let mut reader = Reader::default();
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{2028}']));
    for (line, text) in (1..).zip(lines) {
        let read = if text.len() > MAX_BYTES { Err(ReadError::TooLong) } else { Line::read(text) };
        reader.add(read.map_err(|cause| LineError { line, cause })?, line)?;
    }
    reader.end_rows()?;
    let Reader { mut boards, suspect, has_prose, .. } = reader;
    // A board is often shown twice, or with its goal. In a bare list, each line is a board.
    if let [one, other] = &boards[..] {
        let is_beside_goal = has_prose && one.size() == other.size();
        if one == other || is_beside_goal && other.is_solved() {
            boards.pop();
        } else if is_beside_goal && one.is_solved() {
            boards.remove(0);
        }
    }
    let nothing = LineError { line: 1, cause: ReadError::Nothing };
    if boards.is_empty() { Err(suspect.unwrap_or(nothing)) } else { Ok(boards) }
}

/// Reads the one board in a text. Its tiles are given row by row, and the gap is `0`, a mark such
/// as `_`, an empty field or the number after the last tile.
///
/// ```
/// use games_core::fifteen::Board;
///
/// let board: Board = "Stuck on 1 2 3 | 4 _ 6 | 7 5 8 again".parse()?;
/// assert_eq!(board.tiles(), [1, 2, 3, 4, 0, 6, 7, 5, 8]);
/// # Ok::<(), games_core::fifteen::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLong);
        }
        let mut boards = read_all(text).map_err(|error| error.cause)?;
        boards.dedup();
        match <[Self; 1]>::try_from(boards) {
            Ok([board]) => Ok(board),
            Err(boards) => Err(ReadError::Several(boards.len())),
        }
    }
}

#[derive(Default)]
struct Reader {
    boards: Vec<Board>,
    /// The rows since the last line that was something else, and the number of each one's line.
    rows: Vec<Row>,
    lines: Vec<usize>,
    /// A line next to them that is nearly a row. If they are too few, it is why.
    spoiled: Option<LineError>,
    /// What to say if nothing is found.
    suspect: Option<LineError>,
    /// Whether it is more than a board on each line.
    has_prose: bool,
}

impl Reader {
    fn add(&mut self, read: Line, line: usize) -> Result<(), LineError> {
        match read {
            Line::Rule => {}
            Line::Row(row) => {
                self.rows.push(row);
                self.lines.push(line);
                self.has_prose = true;
                if self.rows.len() > 2 * LOOK_AHEAD {
                    self.take_early_rows()?;
                }
            }
            Line::Boards(boards) => {
                self.end_rows()?;
                self.has_prose |= boards.len() > 1;
                self.boards.extend(boards);
            }
            Line::Words(cause) => {
                self.end_rows()?;
                self.suspect.get_or_insert(LineError { line, cause });
                self.has_prose = true;
            }
            Line::Spoiled(cause) => {
                let fault = LineError { line, cause };
                self.spoiled = Some(fault.clone());
                self.add(Line::Words(fault.cause.clone()), line)?;
                self.spoiled = Some(fault);
            }
        }
        Ok(())
    }

    /// Keeps a long list from piling up.
    fn take_early_rows(&mut self) -> Result<(), LineError> {
        let blame = |(row, cause)| LineError { line: self.lines[row], cause };
        let (boards, taken) = rows::boards(&self.rows, LOOK_AHEAD).map_err(blame)?;
        self.boards.extend(boards);
        self.rows.drain(..taken);
        self.lines.drain(..taken);
        Ok(())
    }

    fn end_rows(&mut self) -> Result<(), LineError> {
        let (rows, lines) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.lines));
        let spoiled = self.spoiled.take();
        match rows::boards(&rows, rows.len()) {
            Ok((boards, _)) => self.boards.extend(boards),
            Err((row, cause)) => {
                let fault = LineError { line: lines[row], cause };
                let is_short = matches!(fault.cause, ReadError::Board(Error::Count(_)));
                let fault = spoiled.filter(|_| is_short).unwrap_or(fault);
                // One line of a few numbers may be a date or a page number.
                if rows.len() > 1 {
                    return Err(fault);
                }
                self.suspect.get_or_insert(fault);
            }
        }
        Ok(())
    }
}
