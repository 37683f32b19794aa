//! One pass over a text, which gives each line to the first reader that can use it.

use super::{
    Pasted, ReadError,
    arrays::{Arrays, Found},
    formats,
    line::{self, Line, Row},
    list::Sighting,
    rows::{self, Fit},
    runs,
};
use crate::{
    sudoku::Grid,
    text::{is_comment, plain_line, without_tags},
};

/// No array has this many lines, so what is further back need not be kept open.
const LOOK_BACK: usize = 500;

/// Every grid in a text, in order. There is at least one.
pub(super) fn grids(text: &str) -> Result<Vec<Sighting>, ReadError> {
    let mut scan = Scan::default();
    let mut dash_is_blank = None;
    for (number, line) in (1..).zip(lines(text)) {
        if let Some(grid) = bare_puzzle(line) {
            scan.add([grid.into()], Some(number));
            continue;
        }
        let dashes =
            || lines(text).any(|it| it.len() < 200 && line::has_dashes_for_blanks(&plain_line(it)));
        let line = line::with_usual_blanks(plain_line(line));
        scan.read(&line, number, *dash_is_blank.get_or_insert_with(dashes))?;
        if scan.faults.first().is_some_and(|&(line, _)| line + LOOK_BACK < number) {
            break;
        }
    }
    scan.end_rows();
    if let Some((_, fault)) = scan.faults.into_iter().next() {
        return Err(fault);
    }
    if scan.found.is_empty() {
        return Err(scan.suspect.unwrap_or(ReadError::Nothing));
    }
    Ok(scan.found)
}

/// A saved game lists the player's digits after the clues.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_plain = !text.contains('\r') && text.is_ascii();
    let split =
        move |line| str::splitn(line, if is_plain { 1 } else { usize::MAX }, ['\r', '\u{2028}']);
    text.lines().flat_map(split).take_while(|line| line.trim() != "[State]")
}

/// The quick way through the usual line of a long list: 81 cells, and perhaps a rating.
fn bare_puzzle(line: &str) -> Option<Grid> {
    let (cells, rest) = line.as_bytes().split_first_chunk::<81>()?;
    let is_cell = |&byte: &u8| byte == b'.' || byte.is_ascii_digit();
    let is_rating = match rest {
        [] => true,
        [b' ' | b'\t', rating @ ..] => {
            rating.len() < 20 && rating.iter().all(|c| is_cell(c) || *c == b' ')
        }
        _ => false,
    };
    let is_bare = is_rating && cells.iter().fold(true, |all, byte| all & is_cell(byte));
    is_bare.then(|| Grid(cells.map(|byte| byte.saturating_sub(b'0'))))
}

#[derive(Default)]
struct Scan {
    found: Vec<Sighting>,
    /// Each with its line. They are not final, since the line may turn out to be in an array.
    faults: Vec<(usize, ReadError)>,
    /// What to say if nothing is found.
    suspect: Option<ReadError>,
    /// The rows since the last line that was something else.
    rows: Vec<Row>,
    arrays: Arrays,
}

impl Scan {
    fn read(&mut self, text: &str, number: usize, dash_is_blank: bool) -> Result<(), ReadError> {
        if is_comment(text) {
            return Ok(());
        }
        let packed = formats::unpack(text, number)?;
        if !packed.is_empty() {
            self.add(packed, Some(number));
            return Ok(());
        }
        let (arrays, untagged) = (self.arrays.read(text, number), without_tags(text));
        let has_array = !arrays.is_empty();
        arrays.into_iter().try_for_each(|array| self.add_array(array))?;
        let mut puzzles = runs::puzzles(text);
        if puzzles.is_empty() && untagged != text {
            puzzles = runs::puzzles(&untagged);
        }
        if !puzzles.is_empty() && puzzles.iter().all(Pasted::is_full) {
            // A solution must not stand in for the damaged puzzle beside it.
            line::broken_puzzle(text, number).map_or(Ok(()), Err)?;
        }
        if has_array || !puzzles.is_empty() {
            self.add(puzzles, Some(number));
            return Ok(());
        }
        match Line::read(&untagged, number, dash_is_blank) {
            Ok(Line::Rule) => {}
            Ok(Line::Puzzle(pasted)) => self.add([pasted], Some(number)),
            Ok(Line::Row(row)) if row.bare.is_some() || !text.contains("://") => {
                if row.doubt.is_some() && self.rows.len() > LOOK_BACK {
                    self.end_rows();
                }
                self.rows.push(row);
            }
            Ok(_) => {
                self.end_rows();
                self.suspect = self.suspect.take().or_else(|| formats::opaque_link(text, number));
            }
            Err(fault) => self.faults.push((number, fault)),
        }
        Ok(())
    }

    /// An array takes back whatever its lines were thought to be.
    fn add_array(&mut self, (reading, lines): Found) -> Result<(), ReadError> {
        let (first, last) = lines.into_inner();
        while self.rows.pop_if(|row| row.line >= first).is_some() {}
        while self.faults.pop_if(|(line, _)| *line >= first).is_some() {}
        self.add([reading?], (first == last).then_some(first));
        Ok(())
    }

    fn add(&mut self, puzzles: impl IntoIterator<Item = Pasted>, line: Option<usize>) {
        self.end_rows();
        self.found.extend(puzzles.into_iter().map(|pasted| Sighting { pasted, line }));
    }

    fn end_rows(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let Some(first) = rows.first() else { return };
        match rows::fit(&rows) {
            Ok(Fit::Grids(grids)) => self.add(grids, None),
            Ok(Fit::Scraps(suspect)) => self.suspect = self.suspect.take().or(suspect),
            Err(fault) => self.faults.push((first.line, fault)),
        }
    }
}
