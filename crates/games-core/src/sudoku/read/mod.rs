//! Reading puzzles as people paste them.
//!
//! Each line is judged alone: it is a whole puzzle, a row, a ruled border or words. Rows that
//! follow one another are then fitted into grids. Nothing is padded or cut to make it fit unless
//! there is only one way to do so.

mod error;
mod line;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use error::ReadError;
use line::{Field, Line, answers};

use super::Grid;

/// Reads every puzzle in a text: on a line each, in rows, in boxes, from a spreadsheet or in links.
pub fn read_all(text: &str) -> Result<Vec<Grid>, ReadError> {
    let text = text.replace("\r\n", "\n").replace('…', "...");
    if let Some(grid) = line::unwrapped(&text) {
        return Ok(vec![grid]);
    }
    // A saved game lists the player's digits after the clues.
    let lines = text.split(['\n', '\r', '\u{2028}']).take_while(|line| line.trim() != "[State]");
    let dash_is_blank = lines.clone().any(line::has_dashes_for_blanks);
    let (mut grids, mut rows, mut suspect) = (Vec::new(), Vec::new(), None);
    for (number, text) in (1..).zip(lines) {
        match Line::read(text, number, dash_is_blank)? {
            Line::Rule => {}
            Line::Row(fields) => rows.push(Row { line: number, fields }),
            Line::Suspect(error) if !rows.is_empty() && !is_whole(&rows) => return Err(error),
            other => {
                grids.extend(
                    fit(std::mem::take(&mut rows)).map_err(|e| suspect.take().unwrap_or(e))?,
                );
                suspect = None;
                match other {
                    Line::Puzzles(puzzles) => grids.extend(puzzles),
                    Line::Suspect(error) => suspect = Some(error),
                    _ => {}
                }
            }
        }
    }
    grids.extend(fit(rows).map_err(|error| suspect.take().unwrap_or(error))?);
    if grids.is_empty() { Err(suspect.unwrap_or(ReadError::Nothing)) } else { Ok(grids) }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match read_all(text)?[..] {
            [grid] => Ok(grid),
            [puzzle, answer] if answers(&answer, &puzzle) => Ok(puzzle),
            ref grids => Err(ReadError::Several(grids.len())),
        }
    }
}

#[derive(Clone)]
struct Row {
    /// The number of its line.
    line: usize,
    fields: Vec<Field>,
}

fn is_whole(rows: &[Row]) -> bool {
    rows.len().is_multiple_of(9) && !counts_up(rows[0].fields.iter().flatten().copied())
}

/// Whether these are the numbers that label rows or columns, from 1 or from 0.
fn counts_up(digits: impl Iterator<Item = u8> + Clone) -> bool {
    digits.clone().eq(1..=9) || digits.eq(0..=8)
}

/// Turns a run of rows into grids.
fn fit(mut rows: Vec<Row>) -> Result<Vec<Grid>, ReadError> {
    let is_used = |row: &Row| row.fields.iter().any(Option::is_some);
    let Some(first) = rows.iter().position(is_used) else { return Ok(Vec::new()) };
    let start = rows[first].line;
    if !rows.len().is_multiple_of(9) && counts_up(rows[first].fields.iter().flatten().copied()) {
        rows.drain(..=first);
    }
    if rows.is_empty() || !rows.len().is_multiple_of(9) {
        let used: Vec<bool> = rows.iter().map(is_used).collect();
        let kept = nine_of(&used).ok_or(ReadError::Rows(start, rows.len()))?;
        rows = kept.into_iter().map(|index| rows[index].clone()).collect();
    }
    rows.chunks(9).map(fit_columns).collect()
}

fn fit_columns(rows: &[Row]) -> Result<Grid, ReadError> {
    let widths = || rows.iter().map(|row| row.fields.len());
    let width = widths().max_by_key(|&w| widths().filter(|&other| other == w).count()).unwrap_or(9);
    let is_ragged = |Row { fields, .. }: &&Row| {
        fields.len() < width || fields[width..].iter().any(Option::is_some)
    };
    if let Some(row) = rows.iter().find(is_ragged) {
        return Err(ReadError::Cells(row.line, row.fields.len()));
    }
    let column = |index: usize| rows.iter().filter_map(move |row| row.fields[index]);
    let labels = usize::from(width > 9 && counts_up(column(0)));
    let used: Vec<bool> = (labels..width).map(|index| column(index).next().is_some()).collect();
    let kept = nine_of(&used).ok_or(ReadError::Columns(rows[0].line, width))?;
    Ok(Grid(std::array::from_fn(|cell| {
        rows[cell / 9].fields[labels + kept[cell % 9]].unwrap_or(0)
    })))
}

/// Which nine rows or columns of a spreadsheet are the puzzle, if only one choice has all that
/// are used.
fn nine_of(used: &[bool]) -> Option<Vec<usize>> {
    let indices: Vec<usize> = (0..used.len()).filter(|&index| used[index]).collect();
    if indices.len() == 9 {
        return Some(indices);
    }
    let earliest = indices.last().map_or(0, |last| last.saturating_sub(8));
    let latest = used.len().checked_sub(9)?.min(*indices.first().unwrap_or(&usize::MAX));
    (earliest == latest).then(|| (earliest..earliest + 9).collect())
}
