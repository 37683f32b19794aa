//! Whole puzzles written out within one line, among any other text.

use super::{
    Pasted,
    cell::{Cell, cells, is_cell, is_separator},
    pasted::only_sound,
};
use crate::sudoku::{Candidate, Digits};

const BLANKS: [char; 8] = ['.', '0', '_', '-', '*', '?', 'x', 'X'];

/// Every puzzle in the line, in order.
pub(super) fn puzzles(line: &str) -> Vec<Pasted> {
    let has_words = line.contains(|symbol: char| symbol.is_alphabetic() && !is_cell(symbol));
    let runs = line.split(|symbol| !is_cell(symbol) && symbol != '+').filter(|run| run.len() >= 81);
    let mut found = Vec::from_iter(runs.flat_map(|run| in_run(run, has_words)));
    if found.is_empty() {
        found.extend(in_pieces(line));
    }
    if found.is_empty() {
        found.extend(line.split([' ', '\t']).chain([line]).filter_map(with_own_blank));
    }
    match (&found[..], struck_marks(line)) {
        ([only], Some(struck)) => vec![only.clone().with_all_marks_but(&struck)],
        _ => found,
    }
}

fn read(run: &str) -> Option<Pasted> {
    // Without a digit it is a border, unless it is the empty grid.
    let is_grid = run.contains(|c: char| c.is_ascii_digit()) || run.bytes().all(|c| c == b'.');
    (is_grid && run.len() >= 81).then(|| Pasted::of_cells(&cells(run)))?
}

/// A run may have taken in its neighbours, since a full stop, a question mark or the stars of bold
/// type could all be blanks. But a puzzle writes all its blanks alike.
fn in_run(run: &str, has_words: bool) -> Vec<Pasted> {
    if let Some(pasted) = read(run) {
        return vec![pasted];
    }
    let blank = BLANKS.into_iter().max_by_key(|&blank| run.matches(blank).count());
    let blank = blank.filter(|&blank| run.matches(blank).count() > 6).unwrap_or('0');
    let pieces = run.split(|symbol| symbol != blank && symbol != '0' && BLANKS.contains(&symbol));
    let trimmed = |piece: &str| {
        let spare = piece.len().checked_sub(81).filter(|&spare| spare <= 6 && blank != '0')?;
        let without = |start: usize| {
            let (before, rest) = piece.split_at(start);
            let (cells, after) = rest.split_at(81);
            before.chars().chain(after.chars()).all(|c| c == blank).then(|| read(cells))?
        };
        only_sound((0..=spare).filter_map(without))
    };
    pieces.filter_map(|piece| read(piece).or_else(|| has_words.then(|| trimmed(piece))?)).collect()
}

/// Puzzles cut into equal pieces, such as cells or rows, with only separators between them.
fn in_pieces(line: &str) -> Vec<Pasted> {
    let mut found = Vec::new();
    for stretch in line.split(|symbol| symbol == ':' || !is_cell(symbol) && !is_separator(symbol)) {
        let pieces = Vec::from_iter(stretch.split(is_separator).filter(|piece| !piece.is_empty()));
        for even in pieces.chunk_by(|one, next| one.len() == next.len()) {
            // An empty field between commas is a cell too, and is left to the reader of rows.
            if even.len() * even[0].len() == 81 && !stretch.trim_end_matches(',').contains(",,") {
                found.extend(read(&even.concat()));
            }
        }
    }
    found
}

/// Eighty-one symbols, of which all but the digits are the same, whatever that is.
fn with_own_blank(word: &str) -> Option<Pasted> {
    let others = word.chars().filter(|symbol| !matches!(symbol, '1'..='9'));
    let blank = others.clone().next().filter(|&blank| !",;|\t".contains(blank))?;
    let is_alike =
        (20..=64).contains(&others.clone().count()) && others.clone().all(|c| c == blank);
    let cell = |symbol| Cell::of_symbol(symbol).unwrap_or(Cell::Blank);
    let pasted = is_alike.then(|| Pasted::of_cells(&Vec::from_iter(word.chars().map(cell))))??;
    pasted.clues().conflicts().is_empty().then_some(pasted)
}

/// HoDoKu's `:technique:digits:cells:marks:…` lists the marks ruled out, as digit, row and column.
fn struck_marks(line: &str) -> Option<Vec<Candidate>> {
    let field = line.trim_start().strip_prefix(':')?.split(':').nth(3)?;
    let candidate = |word: &str| {
        let [digit, row, column] = <[u8; 3]>::try_from(word.as_bytes()).ok()?.map(|c| c ^ b'0');
        let is_valid = [digit, row, column].iter().all(|&part| Digits::ALL.contains(part));
        is_valid.then(|| Candidate(usize::from(row * 9 + column - 10), digit))
    };
    let struck: Vec<_> = field.split_whitespace().map(candidate).collect::<Option<_>>()?;
    (!struck.is_empty()).then_some(struck)
}
