//! Formats that pack a puzzle, so that its cells cannot be seen in the text.

use super::{Pasted, ReadError, cell::Cell};
use crate::{
    Budget, Date, History,
    link::{self, LinkError},
    sudoku::{Setup, Sudoku, Variant},
};

/// Far more than dealing any daily takes.
const DAILY_STEPS: u64 = 2_000_000;

type Reading = Option<Result<Pasted, ReadError>>;

/// The packed puzzles in a line.
pub(super) fn unpack(line: &str, number: usize) -> Result<Vec<Pasted>, ReadError> {
    if let Some(kind) = variant_in_json(line) {
        return Err(ReadError::Variant(number, kind));
    }
    let formats = [fairground, variant_in_link, solo, sudoku_wiki, open_sudoku, short_link];
    let read = |word| formats.iter().find_map(|format| format(word, number));
    line.split([' ', '\t', '"', '\'', '<', '>', '[', ']', '(', ')']).filter_map(read).collect()
}

/// What to say of a line with a link in which no puzzle was found.
pub(super) fn opaque_link(line: &str, number: usize) -> Option<ReadError> {
    let address = line.split_once("://")?.1.chars();
    let host = address.take_while(|&c| c.is_ascii_alphanumeric() || ".-".contains(c)).take(40);
    Some(ReadError::Elsewhere(number, format!("a link to {}", String::from_iter(host))))
}

fn pieces(word: &str) -> impl Iterator<Item = &str> {
    word.split(|symbol: char| !symbol.is_ascii_alphanumeric())
}

pub(super) fn variant_in_json(line: &str) -> Option<String> {
    let value = |key| line.split_once(key).map(|(_, rest)| rest.trim_start_matches([':', ' ']));
    let named = value("\"variant\"").and_then(|rest| pieces(rest.strip_prefix('"')?).next());
    let has =
        |key| value(key).is_some_and(|rest| !rest.starts_with("null") && !rest.starts_with("[]"));
    match named {
        Some("mini") => Some("6 × 6".into()),
        Some(kind)
            if !["", "classic", "standard", "normal", "sudoku"]
                .contains(&&*kind.to_lowercase()) =>
        {
            Some(kind.chars().take(20).collect())
        }
        _ if has("\"cages\"") => Some("killer".into()),
        _ => has("\"regions\"").then(|| "jigsaw".into()),
    }
}

/// Such a link has its clues in plain sight, but not its rules.
fn variant_in_link(word: &str, number: usize) -> Reading {
    let path = word.split_once("://")?.1.split_once('/')?.1.to_ascii_lowercase();
    let kinds = [("killer", "killer"), ("jigsaw", "jigsaw"), ("sudokux", "diagonal")];
    let (_, kind) = kinds.into_iter().find(|(name, _)| path.contains(name))?;
    (path.len() > 81).then(|| Err(ReadError::Variant(number, kind.into())))
}

/// A link of this site's: to a game, or to a day.
fn fairground(word: &str, number: usize) -> Reading {
    if let Some((_, date)) = word.split_once("sudoku/daily/?date=") {
        let date: Date = date.get(..10)?.parse().ok()?;
        return Some(Ok(Setup::daily(date, &mut Budget::new(DAILY_STEPS)).ok()?.givens.into()));
    }
    let record = link::decode::<Sudoku>(link::fragment_in(word)?);
    let history = record.and_then(|record| History::replay(record).map_err(LinkError::from));
    Some(match history {
        Ok(history) => match history.record().setup.variant {
            Variant::Classic => Ok(Pasted::of_game(history.game())),
            Variant::Mini => Err(ReadError::Variant(number, "6 × 6".into())),
            other => Err(ReadError::Variant(number, other.name().into())),
        },
        Err(cause) => Err(ReadError::Link(number, cause)),
    })
}

/// A game ID of Simon Tatham's Solo, such as `3x3:e8d7_8a…`. A letter stands for so many blanks.
fn solo(word: &str, number: usize) -> Reading {
    let id = word.split_once(".html#").map_or(word, |(_, id)| id);
    let (kind, clues) = id.split_once([':', '#'])?;
    let (side, flags) = solo_kind(kind)?;
    let clues = clues.trim_end_matches(['.', ',', '!', '?']);
    if !id.contains(':') {
        let is_seed = clues.len() > 5 && clues.bytes().all(|byte| byte.is_ascii_digit());
        return is_seed.then(|| Err(ReadError::Elsewhere(number, "a random seed of Solo".into())));
    }
    if !clues.contains(|c: char| c.is_ascii_lowercase() && c != 'x') || clues.contains('.') {
        return None;
    }
    let kinds = [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")];
    let named = kinds.into_iter().find(|&(flag, _)| flags.contains(flag)).map(|it| it.1.into());
    if let Some(kind) = named.or((side != 9).then(|| format!("{side} × {side}"))) {
        return Some(Err(ReadError::Variant(number, kind)));
    }
    let cells = clues.bytes().flat_map(|byte| match byte {
        b'a'..=b'z' => std::iter::repeat_n(Some(Cell::Blank), usize::from(byte - b'a') + 1),
        b'1'..=b'9' => std::iter::repeat_n(Some(Cell::Clue(byte - b'0')), 1),
        _ => std::iter::repeat_n(None, usize::from(byte != b'_')),
    });
    Some(whole(cells, ReadError::Damaged(number, "a game ID of Solo")))
}

/// The side and the letters of `3x3`, `2x3x` or `9j`.
pub(super) fn solo_kind(kind: &str) -> Option<(u32, &str)> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse::<u8>().ok()?.into(), rest))
    }
    let (first, rest) = number(kind)?;
    match rest.strip_prefix('x').and_then(number) {
        Some((second, flags)) => Some((first * second, flags)),
        None => rest.starts_with('j').then_some((first, rest)),
    }
}

/// SudokuWiki's `S9B`, then two digits in base 36 for each cell. Other letters mean other rules.
fn sudoku_wiki(word: &str, number: usize) -> Reading {
    let is_packed = |piece: &&str| piece.len() > 81 && piece.get(1..3) == Some("9B");
    let (header, body) = pieces(word).find(is_packed)?.split_at(3);
    let kind = match header {
        "S9B" => None,
        "X9B" => Some("diagonal"),
        "J9B" => Some("jigsaw"),
        "L9B" | "M9B" => Some("killer"),
        "W9B" => Some("Windoku"),
        _ => return None,
    };
    let cells = body.as_bytes().chunks(2).map(|pair| {
        match u16::from_str_radix(str::from_utf8(pair).ok()?, 36).ok()? {
            digit @ 0..=9 => Some(Cell::of_digit(digit as u8)),
            digit @ 10..=18 => Some(Cell::Placed(digit as u8 - 9)),
            marks => Cell::of_bits(marks - 18),
        }
    });
    Some(match kind {
        Some(kind) => Err(ReadError::Variant(number, kind.into())),
        None => whole(cells, ReadError::Damaged(number, "a packed SudokuWiki puzzle")),
    })
}

/// OpenSudoku's export: `digit|marks|editable|` for each cell. Later versions have two sets of marks.
fn open_sudoku(word: &str, number: usize) -> Reading {
    let (version, data) = word.split_once('/').filter(|(version, _)| version.len() == 1)?;
    let fields = Vec::from_iter(data.strip_suffix('|')?.split('|').take(400));
    let width = if version < "4" { 3 } else { 4 };
    let cell = |fields: &[&str]| {
        let [digit, marks, .., editable] = *fields else { return None };
        Some(match (Cell::of_value(digit)?, editable) {
            (Cell::Clue(digit), "1") => Cell::Placed(digit),
            // The first version lists its marks.
            (Cell::Blank, _) if version == "1" => match Cell::of_word(marks.trim_matches(','))? {
                Cell::Clue(digit) => Cell::of_bits(1 << (digit - 1))?,
                marks => marks,
            },
            (Cell::Blank, _) => Cell::of_bits(marks.parse().ok()?)?,
            (clue, _) => clue,
        })
    };
    let damaged = ReadError::Damaged(number, "an OpenSudoku game");
    (fields.len() > 81).then(|| whole(fields.chunks(width).map(cell), damaged))
}

/// The short links of Sudoku Exchange. A symbol is a number in base 62: its units are a cell, and
/// its tens count the blanks after that.
fn short_link(word: &str, _: usize) -> Reading {
    const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let expand = |piece: &str| {
        let mut cells = Vec::new();
        for symbol in piece.chars() {
            let value = SYMBOLS.find(symbol)?;
            cells.push(Cell::of_digit((value % 10) as u8));
            cells.extend(std::iter::repeat_n(Cell::Blank, value / 10));
        }
        Pasted::of_cells(&cells).filter(|pasted| pasted.clues().conflicts().is_empty())
    };
    let query = word.split_once("?s=").or_else(|| word.split_once("&s="))?.1;
    pieces(query).next().filter(|piece| piece.len() < 81).and_then(expand).map(Ok)
}

fn whole(cells: impl Iterator<Item = Option<Cell>>, fault: ReadError) -> Result<Pasted, ReadError> {
    let cells: Option<Vec<Cell>> = cells.take(82).collect();
    cells.and_then(|cells| Pasted::of_cells(&cells)).ok_or(fault)
}
