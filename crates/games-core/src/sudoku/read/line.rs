//! What a line is, once it is known not to hold a whole puzzle in plain sight.

use super::{
    Pasted, ReadError,
    cell::{Cell, cells, is_cell, is_separator},
    error::quoted,
    pasted::only_sound,
};

/// A cell, or `None` for a spreadsheet's empty field.
pub(super) type Field = Option<Cell>;

pub(super) enum Line {
    /// Empty, a comment or a border. It does not interrupt a grid.
    Rule,
    /// A title or the like.
    Words,
    Row(Row),
    Puzzle(Pasted),
}

#[derive(Clone)]
pub(super) struct Row {
    /// The number of its line.
    pub(super) line: usize,
    /// If it is in doubt, the best guess at them. That may be none.
    pub(super) fields: Vec<Field>,
    /// Why it is not plainly a row. It may be a page number; if a grid is short, this is why.
    pub(super) doubt: Option<ReadError>,
    /// Its cells, if it has nothing else. It may be part of a long line that was wrapped.
    pub(super) bare: Option<Vec<Cell>>,
}

/// A line with this many cells is meant for a whole puzzle.
pub(super) const MANY_CELLS: usize = 20;
/// A spreadsheet's row may have empty fields to spare, but not this many.
const MANY_FIELDS: usize = 40;

impl Line {
    pub(super) fn read(text: &str, line: usize, dash_is_blank: bool) -> Result<Self, ReadError> {
        let is_dated = text.split([' ', '\t', ',', ';', '"']).any(is_date);
        if is_dated {
            return broken_puzzle(text, line).map_or(Ok(Self::Words), Err);
        }
        let text = text.split(" # ").next().and_then(|it| it.split("\\\\").next());
        let text = without_label(text.unwrap_or_default());
        let written = cells(&text.replace('+', " "));
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        let is_blank_row = dash_is_blank && written.len() == 9 && !text.contains('+');
        if !has_digit && text.contains(['-', '=']) && !is_blank_row {
            let has_word = text.contains(|c: char| c.is_alphabetic() && !is_cell(c));
            return Ok(if has_word { Self::Words } else { Self::Rule });
        }
        if let Some(word) = spoiled_field(text) {
            return Err(ReadError::Stranger(line, quoted(word)));
        }
        let stranger = text.chars().find(|&c| !is_cell(c) && !is_separator(c));
        let bare = stranger.is_none().then(|| written.clone());
        let fields = delimited(text).or_else(|| worded(text)).or_else(|| match written.len() {
            _ if stranger.is_some() => None,
            9 | 81 if has_digit || written.len() == 9 => Some(all(&written)),
            _ => is_numbered(text, &written).then(|| all(&written)),
        });
        match fields {
            Some(fields) if fields.len() < MANY_FIELDS => {
                return Ok(Self::Row(Row { line, fields, doubt: None, bare }));
            }
            Some(fields) if fields.iter().any(Option::is_some) => {
                let cells = Vec::from_iter(fields.iter().map(|it| it.unwrap_or(Cell::Blank)));
                // A field or two beside the cells may be the puzzle's number or its rating.
                let windows =
                    cells.windows(81).filter(|_| cells.len() <= 83).filter_map(Pasted::of_cells);
                let pasted = Pasted::of_cells(&cells).or_else(|| only_sound(windows));
                return pasted.map(Self::Puzzle).ok_or(ReadError::Cells(line, cells.len()));
            }
            Some(_) => return Ok(Self::Rule),
            None => {}
        }
        if let Some(fields) = spaced(text) {
            return Ok(Self::Row(Row { line, fields, doubt: None, bare: None }));
        }
        if stranger.is_none() && (written.is_empty() || !has_digit && written.len() > 60) {
            return Ok(Self::Rule);
        }
        if let Some(fault) = broken_puzzle(text, line).filter(|_| stranger.is_some()) {
            return Err(fault);
        }
        let marks =
            marked(text).filter(|cells| cells.iter().any(|it| it.is_marks()) && cells.len() > 6);
        let doubt = Some(match stranger {
            _ if let Some(cells) = marks => ReadError::Cells(line, cells.len()),
            Some(symbol) => ReadError::Stranger(line, quoted(&String::from(symbol))),
            None => broken_puzzle(text, line).unwrap_or(ReadError::Cells(line, written.len())),
        });
        let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).count();
        let fields = guessed(text, bare.as_deref());
        // A long link is often wrapped in the middle of its cells.
        let tail = text.trim_end().rsplit(|symbol| !is_cell(symbol)).next().map(cells);
        let bare = bare.or(tail.filter(|tail| tail.len() >= MANY_CELLS));
        let is_near =
            letters <= 2 && written.len() > letters || !fields.is_empty() || bare.is_some();
        Ok(if is_near { Self::Row(Row { line, fields, doubt, bare }) } else { Self::Words })
    }
}

/// A row such as `53OO7OOOO` with dots for its blanks. Such letters are otherwise taken for words.
pub(super) fn with_usual_blanks(text: String) -> String {
    let symbols = || text.chars().filter(|&symbol| !is_separator(symbol));
    let is_blank = |&blank: &char| {
        (3..9).contains(&text.matches(blank).count())
            && symbols().count() == 9
            && symbols().all(|symbol| symbol == blank || matches!(symbol, '1'..='9'))
    };
    match ['O', 'o', '#'].into_iter().find(is_blank) {
        Some(blank) => text.replace(blank, "."),
        None => text,
    }
}

/// Whether this is a row such as `53--7----`. If none is, a line of dashes is a border.
pub(super) fn has_dashes_for_blanks(text: &str) -> bool {
    text.contains('-')
        && text.contains(|c: char| c.is_ascii_digit())
        && text.chars().filter(|&c| is_cell(c)).count() == 9
        && !text.split(' ').any(is_date)
}

/// Such as `4.12.2026` or `2026-12-4`. No row is like that, since none has two kinds of blank.
fn is_date(word: &str) -> bool {
    let is_number = |part: &str| matches!(part.parse(), Ok(1..=31_u8)) && part.len() <= 2;
    let is_year = |part: &str| matches!(part.parse(), Ok(2000..=2099_u16)) && part.len() == 4;
    let mut parts = word.trim_end_matches([':', '.']).split(['.', '-', '/', 'T']);
    let [Some(first), Some(month), Some(last)] = [(); 3].map(|()| parts.next()) else {
        return false;
    };
    is_number(month) && (is_year(first) && is_number(last) || is_number(first) && is_year(last))
}

fn all(cells: &[Cell]) -> Vec<Field> {
    cells.iter().copied().map(Some).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// What is wrong with a word so long, and so nearly all cells, that it must be meant as a puzzle.
pub(super) fn broken_puzzle(text: &str, line: usize) -> Option<ReadError> {
    let count = |word: &str| word.chars().filter(|&c| is_cell(c)).count();
    let is_meant = |word: &&str| {
        let has_clue = word.contains(|c| matches!(c, '1'..='9'));
        let is_whole = word.chars().all(is_cell) && count(word.trim_matches(['.', '?', '*'])) == 81;
        has_clue && !is_whole && count(word) > 60 && count(word) + 4 >= word.chars().count()
    };
    let word = text.split(|c| is_separator(c) && c != '+' || c == '=').find(is_meant)?;
    Some(match word.chars().find(|&c| !is_cell(c) && c != '+') {
        Some(symbol) => ReadError::Stranger(line, quoted(&String::from(symbol))),
        None => ReadError::Cells(line, count(word)),
    })
}

/// Drops `A`, `r1`, `Row 1:`, `1)`, `grid =` or a list's dash from the start of a line of cells.
fn without_label(text: &str) -> &str {
    let named =
        text.split_once([':', '=']).filter(|(name, _)| name.starts_with(char::is_alphabetic));
    let lettered = text.trim_start().split_once([' ', '\t', '|', ',', ';']).filter(|(name, _)| {
        matches!(name.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'])
            || matches!(name.as_bytes(), [b'1'..=b'9', b')' | b':'])
    });
    let listed =
        text.trim_start().split_once("- ").filter(|it| it.0.is_empty() && it.1.starts_with('['));
    let is_cells = |rest: &&str| {
        matches!(rest.chars().filter(|&c| is_cell(c)).count(), 9 | 81)
            || delimited(rest).or_else(|| worded(rest)).is_some()
    };
    named.or(lettered).or(listed).map(|(_, rest)| rest).filter(is_cells).unwrap_or(text)
}

/// Whether ten cells may be a row's number and then the row.
fn is_numbered(text: &str, cells: &[Cell]) -> bool {
    let is_number = |word: &str| word.len() == 1 && word != "-";
    cells.len() == 10 && words(text).next().is_some_and(is_number)
}

/// A row or a whole grid with a word for each cell, as pencil marks need.
fn worded(text: &str) -> Option<Vec<Field>> {
    marked(text).filter(|cells| matches!(cells.len(), 9 | 81)).map(|cells| all(&cells))
}

fn marked(text: &str) -> Option<Vec<Cell>> {
    let words = text.split([' ', '\t', '|', '!', ':']).filter(|word| !word.is_empty());
    let cells = words
        .filter(|&word| word != ">" && word != "+")
        .map(|word| Cell::of_word(word.trim_matches(|c| c == '<' || c != '+' && is_separator(c))));
    cells.take(100).collect()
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
    let is_row = fields.filter_map(field).flatten().next().is_some() && worded(text).is_none();
    (!is_label && is_row).then_some(word)
}

fn split_fields(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let delimiter =
        [',', ';', '\t', '|', '&'].into_iter().find(|&d| text.matches(d).count() >= 8)?;
    let mut text = text.trim_matches(' ');
    if delimiter == '|' {
        text = text.strip_prefix('|').and_then(|inner| inner.strip_suffix('|')).unwrap_or(text);
    } else if text.contains([']', '}', ')']) {
        text = text.trim_end_matches([',', ']', '}', ')', ';', ' ']);
    }
    Some(text.split(delimiter).map(|word| word.trim_matches(is_separator)))
}

fn field(word: &str) -> Option<Field> {
    let is_one_word = !word.contains(is_separator) || Cell::of_value(word).is_some();
    if word.is_empty() { Some(None) } else { Cell::of_word(word).filter(|_| is_one_word).map(Some) }
}

/// A row whose blanks are spaces, so that only the width of its boxes says where a digit is.
fn spaced(text: &str) -> Option<Vec<Field>> {
    text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|')).then_some(())?;
    let boxes: Vec<&str> = text.split('|').collect();
    let (first, middle, last) = match boxes[..] {
        [row] if row.len() == 9 => return Some(row.chars().map(Cell::of_symbol).collect()),
        [first, middle, last] => (first, middle, last),
        [before, first, middle, last, after] if (before.to_owned() + after).trim().is_empty() => {
            (first, middle, last)
        }
        _ => return None,
    };
    let (width, places) = match middle.len() {
        3 => (3, [0, 1, 2]),
        5 => (5, [0, 2, 4]),
        7 => (7, [1, 3, 5]),
        9 => (9, [1, 4, 7]),
        _ => return None,
    };
    // The outer boxes are measured from their bars, since the ends of a line are often trimmed.
    let from_right = |place| first.len().checked_sub(width - place).and_then(|at| first.get(at..));
    let starts = [
        places.map(from_right),
        places.map(|at| middle.get(at..)),
        places.map(|at| last.get(at..)),
    ];
    let cell = |rest: &Option<&str>| Cell::of_symbol(rest.as_ref()?.chars().next()?);
    let fields = Vec::from_iter(starts.as_flattened().iter().map(cell));
    (fields.iter().flatten().count() == text.matches(char::is_numeric).count()).then_some(fields)
}

/// The row that a doubtful line may be: one that has lost the spaces or empty fields at its end,
/// two rows side by side, or nine cells among other things.
fn guessed(text: &str, bare: Option<&[Cell]>) -> Vec<Field> {
    let padded = |fields: Option<Vec<Field>>| {
        let mut fields = fields.filter(|it| it.len() < 9 && !it.contains(&Some(Cell::Blank)))?;
        fields.resize(9, None);
        Some(fields)
    };
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| text.contains(delimiter));
    let short = match delimiter {
        Some(delimiter) => text.split(delimiter).map(|word| field(word.trim())).collect(),
        None => bare.map(|_| text.chars().map(Cell::of_symbol).collect()),
    };
    let among_words = || {
        let after_bullet =
            text.trim_start().strip_prefix(['-', '*']).filter(|it| it.starts_with(' '));
        let stretches = text.split(|c| c == ':' || !is_cell(c) && !is_separator(c));
        let rows = stretches.chain(after_bullet).chain(words(text)).map(cells);
        rows.into_iter().find(|row| row.len() == 9).map(|row| all(&row))
    };
    let both = || bare.filter(|cells| cells.len() == 18).map(all);
    padded(short).or_else(both).or_else(among_words).unwrap_or_default()
}
