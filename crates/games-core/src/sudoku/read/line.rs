//! What one line of a paste is.

use super::ReadError;
use crate::sudoku::Grid;

/// A digit, 0 for a written blank, or `None` for a spreadsheet's empty field.
pub(super) type Field = Option<u8>;

pub(super) enum Line {
    /// Empty, a comment or a border. It does not interrupt a grid.
    Rule,
    /// A title or the like.
    Words,
    /// Nearly a row. It may be a date, but if a grid is short of a row then this is why.
    Suspect(ReadError),
    Row(Vec<Field>),
    Puzzles(Vec<Grid>),
}

/// A line with this many cells is meant for a whole puzzle.
const MANY_CELLS: usize = 20;
/// A spreadsheet's row may have empty fields to spare, but not this many.
const MANY_FIELDS: usize = 40;

impl Line {
    pub(super) fn read(text: &str, number: usize, dash_is_blank: bool) -> Result<Self, ReadError> {
        let text: String = text.chars().filter_map(plain).collect();
        if text.trim_start().starts_with('#') || text.trim_start().starts_with("//") {
            return Ok(Self::Rule);
        }
        if let Some(puzzles) = runs_of_81(&text) {
            return Ok(Self::Puzzles(puzzles));
        }
        let text = without_label(text.split(" #").next().unwrap_or_default());
        let cells: Vec<u8> = text.chars().filter_map(cell).collect();
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        let is_blank_row = dash_is_blank && cells.len() == 9 && !text.contains('+');
        if !has_digit && text.contains(['-', '=']) && !is_blank_row {
            return Ok(Self::Rule);
        }
        let stranger = text.chars().find(|&c| cell(c).is_none() && !is_separator(c));
        if let Some(word) = spoiled_field(text) {
            return Err(ReadError::Stranger(number, word.chars().take(20).collect()));
        }
        let written = || cells.iter().copied().map(Some).collect();
        let fields = delimited(text).or_else(|| match cells.len() {
            _ if stranger.is_some() => None,
            9 | 81 => Some(written()),
            _ => spaced(text).or_else(|| is_numbered(text, &cells).then(written)),
        });
        let fault = match stranger {
            Some(character) => ReadError::Stranger(number, character.into()),
            None if cells.len() > 9 && words(text).count() == 9 => ReadError::Marks(number),
            None => ReadError::Cells(number, cells.len()),
        };
        let letters = text.chars().filter(|&c| c.is_alphabetic() && cell(c).is_none()).count();
        Ok(match fields {
            Some(fields) if fields.len() == 81 => {
                Self::Puzzles(vec![Grid(std::array::from_fn(|cell| fields[cell].unwrap_or(0)))])
            }
            Some(fields) if fields.len() < MANY_FIELDS => Self::Row(fields),
            Some(fields) => return Err(ReadError::Cells(number, fields.len())),
            None if cells.is_empty() && stranger.is_none() => Self::Rule,
            None if !has_digit && cells.len() >= MANY_CELLS => Self::Rule,
            None if cells.len() >= MANY_CELLS && cells.len() > letters => {
                let run = text.split(|c| cell(c).is_none()).map(str::len).max().unwrap_or(0);
                return Err(if run + 1 >= 80 { ReadError::Cells(number, run) } else { fault });
            }
            None if letters <= 2 && cells.len() > letters => Self::Suspect(fault),
            None => Self::Words,
        })
    }
}

/// A puzzle on one line that has been wrapped: nothing but cells, in lines of one length.
pub(super) fn unwrapped(text: &str) -> Option<Grid> {
    let lines: Vec<&str> = text.split_whitespace().take(82).collect();
    let (last, others) = lines.split_last()?;
    let is_even =
        others.iter().all(|line| line.len() == lines[0].len() && line.len() >= last.len());
    let cells: Option<Vec<u8>> = lines.concat().chars().map(cell).collect();
    cells.filter(|_| is_even && text.contains(char::is_numeric))?.try_into().ok().map(Grid)
}

/// Whether this is a row such as `53--7----`. If none is, a line of dashes is a border.
pub(super) fn has_dashes_for_blanks(text: &str) -> bool {
    let row = || text.chars().filter_map(plain);
    row().any(|c| c == '-')
        && row().any(|c| c.is_ascii_digit())
        && row().filter_map(cell).count() == 9
}

/// Undoes what word processors, terminals and other keyboards do to a character.
fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{1A}' | '\0' => return None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0)?,
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => '.',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        '“' | '”' | '‘' | '’' => '"',
        _ if character.is_whitespace() && character != '\t' => ' ',
        _ => character,
    })
}

fn cell(character: char) -> Option<u8> {
    match character {
        '.' | '_' | '-' | '*' | '?' | 'x' | 'X' => Some(0),
        _ => character.to_digit(10).map(|digit| digit as u8),
    }
}

fn is_separator(character: char) -> bool {
    " \t|!+,;:/[](){}\"'`>".contains(character)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whole puzzles among other things, as in a link or beside a rating.
fn runs_of_81(text: &str) -> Option<Vec<Grid>> {
    let is_puzzle = |run: &&str| run.len() == 81 && run.contains(|c| !"-_*".contains(c));
    let mut grids: Vec<Grid> = Vec::new();
    for run in text.split(|c| cell(c).is_none()).filter(is_puzzle) {
        let grid = Grid(std::array::from_fn(|at| cell(run.as_bytes()[at].into()).unwrap_or(0)));
        if !grids.last().is_some_and(|puzzle| answers(&grid, puzzle)) {
            grids.push(grid);
        }
    }
    (!grids.is_empty()).then_some(grids)
}

/// Whether a grid is only the filled-in copy that is often printed after a puzzle.
pub(super) fn answers(answer: &Grid, puzzle: &Grid) -> bool {
    answer.filled().len() == 81 && (answer.differences(puzzle) & puzzle.filled()).is_empty()
}

/// Drops `A`, `r1`, `Row 1:` or `grid =` from the start of a line of cells.
fn without_label(text: &str) -> &str {
    let named =
        text.split_once([':', '=']).filter(|(name, _)| name.starts_with(char::is_alphabetic));
    let lettered = text.trim_start().split_once([' ', '\t', '|', ',', ';']).filter(|(name, _)| {
        matches!(name.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'])
    });
    let is_cells = |rest: &&str| {
        matches!(rest.chars().filter_map(cell).count(), 9 | 81) || delimited(rest).is_some()
    };
    named.or(lettered).map(|(_, rest)| rest).filter(is_cells).unwrap_or(text)
}

/// Whether ten cells may be a row's number and then the row.
fn is_numbered(text: &str, cells: &[u8]) -> bool {
    cells.len() == 10 && words(text).next().is_some_and(|word| word.len() == 1)
}

/// The fields of a spreadsheet's row, a table's or an array's, where a blank may be nothing at all.
fn delimited(text: &str) -> Option<Vec<Field>> {
    split_fields(text)?.map(field).collect()
}

/// The one field that keeps a row with digits in it from being read.
fn spoiled_field(text: &str) -> Option<&str> {
    let fields = split_fields(text)?;
    let mut spoiled = fields.clone().filter(|word| field(word).is_none());
    let word = spoiled.next().filter(|_| spoiled.next().is_none())?;
    // A word before a whole row is only its label, or the heading of the labels.
    let is_label = fields.clone().count() > 9 && fields.clone().next() == Some(word);
    (!is_label && fields.filter_map(field).flatten().next().is_some()).then_some(word)
}

fn split_fields(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let delimiter = [',', ';', '\t', '|'].into_iter().find(|&d| text.matches(d).count() >= 8)?;
    let mut text = text.trim_matches(' ');
    if delimiter == '|' {
        text = text.strip_prefix('|').and_then(|inner| inner.strip_suffix('|')).unwrap_or(text);
    } else if text.contains(']') {
        text = text.trim_end_matches([',', ']', ';', ' ']);
    }
    Some(text.split(delimiter).map(|word| word.trim_matches(is_separator)))
}

fn field(word: &str) -> Option<Field> {
    match word {
        "" => Some(None),
        "null" | "None" | "NA" | "NaN" | "N/A" | "NULL" => Some(Some(0)),
        _ => word.strip_suffix(".0").unwrap_or(word).parse().ok().and_then(cell).map(Some),
    }
}

/// A row whose blanks are spaces, so that only the width of its boxes says where a digit is.
fn spaced(text: &str) -> Option<Vec<Field>> {
    text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|')).then_some(())?;
    let boxes: Vec<&str> = text.split('|').filter(|part| !part.is_empty()).collect();
    let places: &[usize] = match boxes.iter().map(|part| part.len()).collect::<Vec<_>>()[..] {
        [9] => &[0, 1, 2, 3, 4, 5, 6, 7, 8],
        [3, 3, 3] => &[0, 1, 2],
        [7, 7, 7] => &[1, 3, 5],
        [9, 9, 9] => &[1, 4, 7],
        _ => return None,
    };
    let at = |part: &str, place: usize| cell(part.as_bytes()[place].into());
    let fields: Vec<Field> =
        boxes.iter().flat_map(|part| places.iter().map(|&p| at(part, p))).collect();
    (fields.iter().flatten().count() == text.matches(char::is_numeric).count()).then_some(fields)
}
