//! Arrays, as JSON and programming languages write them, over any number of lines.
//!
//! An array is a pair of brackets with only cells in it, or with other arrays of one length. What
//! is outside it does not matter, and nor does a name before a bracket, such as `vec!` or `listOf`.

use std::ops::RangeInclusive;

use super::{
    Pasted, ReadError,
    cell::{Cell, cells, is_cell},
    error::quoted,
};

/// Brackets deeper than this are not looked into.
const DEEPEST: usize = 32;
/// An array of about a puzzle's size is meant as one.
const NEAR_81: RangeInclusive<usize> = 70..=92;

/// A puzzle, or the fault in what was meant as one, and the lines that it takes up.
pub(super) type Found = (Result<Pasted, ReadError>, RangeInclusive<usize>);

/// Finds arrays in a text that is given a line at a time.
#[derive(Default)]
pub(super) struct Arrays {
    open: Vec<Group>,
}

struct Group {
    line: usize,
    /// `None` once it has anything else in it.
    cells: Option<Vec<Cell>>,
    /// The line and length of each array or string in it.
    parts: Vec<(usize, usize)>,
    /// One word that is no cell stands in for a blank, so that it can be blamed.
    stranger: Option<ReadError>,
}

impl Arrays {
    /// The arrays that end in this line.
    pub(super) fn read(&mut self, line: &str, number: usize) -> Vec<Found> {
        let mut found = Vec::new();
        let mut rest = line;
        while let Some(symbol) = rest.chars().next() {
            let mut length = symbol.len_utf8();
            match symbol {
                '[' | '{' | '(' => self.begin(number),
                ']' | '}' | ')' => found.extend(self.end(number)),
                _ if self.open.is_empty() => {}
                ' ' | '\t' | ',' | ';' | '|' => {}
                _ if symbol == '#' || rest.starts_with("// ") => break,
                _ if rest.starts_with("/* ") => {
                    length = rest.find("*/").map_or(rest.len(), |end| end + 2)
                }
                '"' | '\'' if rest.split_at(1).1.contains(symbol) => {
                    let inside = rest.split_at(1).1;
                    let string = inside.split(symbol).next().unwrap_or(inside);
                    length = string.len() + 2;
                    self.add(if string.trim().is_empty() { "." } else { string }, number);
                }
                '"' | '\'' => self.extend(None, None),
                _ => {
                    let ends = |symbol| " \t,;|[]{}()\"'".contains(symbol);
                    let (word, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
                    length = word.len();
                    let is_name = symbol.is_alphabetic() && after.starts_with(['[', '(', '{']);
                    if !is_name && word != "new" {
                        self.add(word, number);
                    }
                }
            }
            rest = rest.split_at(length).1;
        }
        found
    }

    fn begin(&mut self, line: usize) {
        if self.open.len() == DEEPEST {
            self.open.remove(0);
        }
        self.open.push(Group { line, cells: Some(Vec::new()), parts: Vec::new(), stranger: None });
    }

    fn add(&mut self, word: &str, line: usize) {
        let row = || (word.len() <= 10 && word.chars().all(is_cell)).then(|| cells(word));
        let cells = Cell::of_value(word).map(|cell| vec![cell]).or_else(row);
        let stranger = cells.is_none().then(|| ReadError::Stranger(line, quoted(word)));
        self.extend(Some((line, cells.unwrap_or(vec![Cell::Blank]))), stranger);
    }

    fn extend(&mut self, part: Option<(usize, Vec<Cell>)>, stranger: Option<ReadError>) {
        let Some(group) = self.open.last_mut() else { return };
        if stranger.is_some() && std::mem::replace(&mut group.stranger, stranger).is_some() {
            group.cells = None;
        }
        match (&mut group.cells, part) {
            (_, Some((_, part))) if part.is_empty() => {}
            (Some(cells), Some((line, part))) if cells.len() <= *NEAR_81.end() => {
                group.parts.push((line, part.len()));
                cells.extend(part);
            }
            _ => group.cells = None,
        }
    }

    fn end(&mut self, last: usize) -> Option<Found> {
        let Group { line, cells, parts, stranger } = self.open.pop()?;
        let has_clue = |cells: &&Vec<Cell>| cells.iter().any(|&cell| cell != Cell::Blank);
        let near = cells.as_ref().filter(|cells| NEAR_81.contains(&cells.len())).filter(has_clue);
        let reading = match (near.and_then(|cells| judge(cells, &parts, line)), &stranger) {
            (reading, None) => reading,
            (Some(Ok(_)), Some(fault)) => Some(Err(fault.clone())),
            _ => None,
        };
        self.extend(cells.filter(|_| reading.is_none()).map(|cells| (line, cells)), stranger);
        Some((reading?, line..=last))
    }
}

fn judge(
    cells: &[Cell],
    parts: &[(usize, usize)],
    line: usize,
) -> Option<Result<Pasted, ReadError>> {
    let odd = |length| parts.iter().find(move |part| part.1 != length);
    let rows = parts.iter().filter(|part| part.1 == 9).count();
    let fault = match odd(9) {
        Some(&(line, length)) if rows >= 6 => ReadError::Cells(line, length),
        None if rows != 9 => ReadError::Rows(line, rows),
        _ if odd(parts[0].1).is_some() => return None,
        _ => ReadError::Cells(line, cells.len()),
    };
    let is_even = odd(parts[0].1).is_none();
    Some(Pasted::of_cells(cells).filter(|_| is_even).ok_or(fault))
}
