//! Fitting rows that follow one another into grids.
//!
//! The plain reading is tried first. If that fails, other readings are tried: without a stray line,
//! with a guess at a doubtful one, or with other margins. One of those is believed only if it alone
//! has exactly one solution.

use super::{
    Pasted, ReadError,
    cell::Cell,
    line::{Field, MANY_CELLS, Row},
    pasted::only_sound,
};
use crate::sudoku::Digits;

/// The most lines, and the most columns, among which one grid is looked for.
const MOST_SEARCHED: usize = 20;

/// What some lines hold.
pub(super) enum Fit {
    Grids(Vec<Pasted>),
    /// Too little to be sure that a puzzle was meant. This is the fault if there is no other.
    Scraps(Option<ReadError>),
}

pub(super) fn fit(rows: &[Row]) -> Result<Fit, ReadError> {
    let plain = plainly(rows);
    if matches!(plain, Ok(Fit::Grids(_))) {
        return plain;
    }
    if let Some(pasted) = in_squares(rows).or_else(|| unwrapped(rows)).or_else(|| searched(rows)) {
        return Ok(Fit::Grids(vec![pasted]));
    }
    other_size(rows).map_or(plain, Err)
}

fn plainly(rows: &[Row]) -> Result<Fit, ReadError> {
    let (mut grids, mut suspect) = (Vec::new(), None);
    let mut runs =
        rows.chunk_by(|one, next| one.doubt.is_none() && next.doubt.is_none()).peekable();
    while let Some(run) = runs.next() {
        match (&run[0].doubt, &run[0].bare) {
            (Some(fault @ ReadError::Cells(..)), Some(cells)) if is_cut_puzzle(cells) => {
                return Err(fault.clone());
            }
            (Some(fault), _) => _ = suspect.get_or_insert_with(|| fault.clone()),
            // The numbers of the columns must not stand in for a last row that has a slip in it.
            (None, _)
                if run.len() == 9
                    && is_heading(&run[0])
                    && let Some(next) = runs.peek() =>
            {
                return Err(next[0].doubt.clone().unwrap_or(ReadError::Nothing));
            }
            (None, _) => match whole_grids(run) {
                Ok(found) => {
                    grids.extend(found);
                    suspect = suspect.filter(|_| grids.is_empty());
                }
                Err(fault) => {
                    let next = runs.peek().and_then(|run| run[0].doubt.clone());
                    let is_short = matches!(fault, ReadError::Rows(..));
                    let blamed = next.or(suspect.take()).filter(|_| is_short).unwrap_or(fault);
                    // A number of nine digits in a title is not the start of a grid.
                    if rows.len() > 2 {
                        return Err(blamed);
                    }
                    suspect = Some(blamed);
                }
            },
        }
    }
    Ok(if grids.is_empty() { Fit::Scraps(suspect) } else { Fit::Grids(grids) })
}

fn is_cut_puzzle(cells: &[Cell]) -> bool {
    cells.len() >= MANY_CELLS && cells.iter().any(|&cell| cell != Cell::Blank)
}

fn is_used(row: &Row) -> bool {
    row.fields.iter().any(Option::is_some)
}

fn is_heading(row: &Row) -> bool {
    counts_up(row.fields.iter().flatten().copied())
}

/// Whether these are the numbers that label rows or columns, from 1 or from 0.
fn counts_up(cells: impl Iterator<Item = Cell> + Clone) -> bool {
    [1..=9, 0..=8].into_iter().any(|digits| cells.clone().eq(digits.map(Cell::of_digit)))
}

fn whole_grids(mut rows: &[Row]) -> Result<Vec<Pasted>, ReadError> {
    let Some(first) = rows.iter().position(is_used) else { return Ok(Vec::new()) };
    let start = rows[first].line;
    let used = |rows: &[Row]| rows.iter().filter(|row| is_used(row)).count();
    let is_whole = rows.len().is_multiple_of(9) || used(rows).is_multiple_of(9);
    if !is_whole && is_heading(&rows[first]) {
        rows = &rows[first + 1..];
    }
    let kept: Vec<&Row> = match used(rows) {
        count if count > 0 && count.is_multiple_of(9) => {
            rows.iter().filter(|row| is_used(row)).collect()
        }
        1.. if rows.len().is_multiple_of(9) => rows.iter().collect(),
        _ => {
            let kept = nine_of(&Vec::from_iter(rows.iter().map(is_used)));
            kept.ok_or(ReadError::Rows(start, rows.len()))?.iter().map(|&at| &rows[at]).collect()
        }
    };
    kept.chunks(9).map(grid).collect()
}

fn grid(rows: &[&Row]) -> Result<Pasted, ReadError> {
    let widths = || rows.iter().map(|row| row.fields.len());
    let width = widths().max_by_key(|&w| widths().filter(|&other| other == w).count()).unwrap_or(9);
    let is_ragged = |Row { fields, .. }: &&&Row| {
        fields.len() < width || fields[width..].iter().any(Option::is_some)
    };
    if let Some(row) = rows.iter().find(is_ragged) {
        return Err(ReadError::Cells(row.line, row.fields.len()));
    }
    let column = |index: usize| rows.iter().filter_map(move |row| row.fields[index]);
    let labels = usize::from(width > 9 && counts_up(column(0)));
    let used: Vec<bool> = (labels..width).map(|index| column(index).next().is_some()).collect();
    let kept = nine_of(&used).ok_or(ReadError::Columns(rows[0].line, width))?;
    let fields = |row: &&Row| Vec::from_iter(kept.iter().map(|at| row.fields[labels + at]));
    let cells = blanked(rows.iter().flat_map(fields));
    // Beside blanks, two digits in a cell may as well be a slip of the finger.
    let has_marks = |row: &&&Row| row.fields.iter().flatten().any(|cell| cell.is_marks());
    match rows.iter().find(has_marks) {
        Some(row) if cells.contains(&Cell::Blank) => Err(ReadError::Marks(row.line)),
        _ => Pasted::of_cells(&cells).ok_or(ReadError::Nothing),
    }
}

fn blanked(fields: impl Iterator<Item = Field>) -> Vec<Cell> {
    fields.map(|field| field.unwrap_or(Cell::Blank)).collect()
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

/// Pencil marks laid out as on a board, with three lines and three columns for each cell.
fn in_squares(rows: &[Row]) -> Option<Pasted> {
    let lines = <&[Row; 27]>::try_from(rows)
        .ok()?
        .iter()
        .map(|row| row.bare.as_ref().filter(|it| it.len() == 27));
    let lines: Vec<_> = lines.collect::<Option<_>>()?;
    let square = |cell: usize| {
        let places = lines[cell / 9 * 3..][..3].iter().flat_map(|line| &line[cell % 9 * 3..][..3]);
        let digit = |place: &Cell| if let Cell::Clue(digit) = *place { Some(digit) } else { None };
        Cell::of_marks(Digits::gather(places.filter_map(digit)))
    };
    Pasted::of_cells(&Vec::from_iter((0..81).map(square)))
}

/// One long line that has been wrapped: nothing but cells, in lines of one length.
fn unwrapped(rows: &[Row]) -> Option<Pasted> {
    let lines: Vec<&[Cell]> = rows.iter().map(|row| row.bare.as_deref()).collect::<Option<_>>()?;
    let (last, others) = lines.split_last()?;
    let is_even =
        others.iter().all(|line| line.len() == lines[0].len() && line.len() >= last.len());
    let pasted = Pasted::of_cells(&lines.concat()).filter(|it| !it.clues().filled().is_empty())?;
    (is_even || pasted.has_one_solution()).then_some(pasted)
}

/// Tries every nine rows by every nine columns.
fn searched(rows: &[Row]) -> Option<Pasted> {
    let width = rows.iter().map(|row| row.fields.len()).max()?;
    if rows.len().max(width) > MOST_SEARCHED {
        return None;
    }
    let readings = rows.windows(9).flat_map(|nine| {
        // Rows of different lengths have no columns in common.
        let is_even = nine.iter().all(|row| row.fields.len() == nine[0].fields.len());
        let spare = nine[0].fields.len().checked_sub(9).filter(|_| is_even);
        // Of two grids side by side, the part that they share would be sound too.
        let is_edge = move |&left: &usize| spare < Some(9) || left == 0 || Some(left) == spare;
        let lefts = spare.into_iter().flat_map(|spare| 0..=spare).filter(is_edge);
        lefts.filter_map(move |left| {
            let fields = nine.iter().flat_map(|row| row.fields[left..left + 9].iter().copied());
            Pasted::of_cells(&blanked(fields))
        })
    });
    let sound = Vec::from_iter(readings.filter(Pasted::has_one_solution));
    // A solution printed beside its puzzle is sound too.
    let is_answer = |it: &Pasted| it.is_full() && sound.iter().any(|o| o != it && o.leads_to(it));
    only_sound(sound.iter().filter(|pasted| !is_answer(pasted)).cloned())
}

/// Names a sudoku of another size, written in rows or on one line.
fn other_size(rows: &[Row]) -> Option<ReadError> {
    let width = |row: &Row| row.bare.as_ref().map(Vec::len);
    let cells = || rows.iter().flat_map(|row| row.bare.iter().flatten());
    let is_side = |&side: &usize| {
        let is_square = rows.len() == side && rows.iter().all(|row| width(row) == Some(side));
        let is_line = matches!(rows, [row] if width(row) == Some(side * side));
        let is_low = |cell: &Cell| !matches!(*cell, Cell::Clue(digit) if usize::from(digit) > side);
        (is_square || is_line) && cells().all(is_low)
    };
    let side = [4, 6].into_iter().find(is_side)?;
    Some(ReadError::Variant(rows[0].line, format!("{side} × {side}")))
}
