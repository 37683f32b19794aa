//! What one line of a paste is.

use super::ReadError;
use crate::{
    Date, History,
    fifteen::{Board, Error, Fifteen, Setup, Size},
    link::{self, LinkError},
    text::{is_comment, plain_line, without_tags},
};

const GAP_WORDS: [&str; 9] = ["x", "b", "na", "nan", "null", "none", "nil", "blank", "-1"];
const QUOTED_CHARACTERS: usize = 12;
/// A line with more tiles than any row has is meant as a whole board.
const LONGEST_ROW: usize = 5;

pub(super) enum Line {
    /// Empty, a comment or a border. It does not interrupt a board.
    Rule,
    /// A title or the like, and the fault to give if the text has no board.
    Words(ReadError),
    /// Either a title, or a row with this slip in it.
    Spoiled(ReadError),
    Row(Row),
    Boards(Vec<Board>),
}

pub(super) struct Row {
    /// `None` is a spreadsheet's empty field.
    pub(super) fields: Vec<Option<u8>>,
    /// Where each tile ends and where the line does, unless it is a spreadsheet's.
    pub(super) ends: Option<(Vec<usize>, usize)>,
}

impl Line {
    pub(super) fn read(text: &str) -> Result<Self, ReadError> {
        let text = without_tags(&plain_line(text));
        let text = text.split(" # ").next().unwrap_or_default();
        if is_comment(text) {
            return Ok(Self::Rule);
        }
        if let Some(board) = text.split(is_separator).find_map(linked).or_else(|| daily(text)) {
            return Ok(Self::Boards(vec![board?]));
        }
        if !text.contains(char::is_alphanumeric) {
            // Alone, a mark is the gap in a list of a tile a line.
            return Ok(if matches!(text.trim(), "_" | ".") { row(text) } else { Self::Rule });
        }
        let stretches = stretches(text);
        let boards = Vec::from_iter(stretches.iter().filter_map(|tiles| after_labels(tiles)));
        if !boards.is_empty() {
            return Ok(Self::Boards(boards));
        }
        let cells = text.rsplit([':', '=']).next().unwrap_or(text);
        if let Some(board) = with_empty_field(cells) {
            return Ok(Self::Boards(vec![board]));
        }
        let stranger = words(cells).find(|word| tiles(word).is_none());
        let fault =
            stranger.map(|it| ReadError::NotATile(it.chars().take(QUOTED_CHARACTERS).collect()));
        let numbers = Vec::from_iter(words(cells).filter_map(tiles).flatten());
        let strangers = words(cells).filter(|word| tiles(word).is_none()).count();
        match fault {
            Some(fault) if strangers <= 2 && words(cells).count() > LONGEST_ROW + strangers => {
                Err(fault)
            }
            Some(fault) if numbers.len() > strangers => Ok(Self::Spoiled(fault)),
            Some(fault) => Ok(Self::Words(fault)),
            None if numbers.len() > LONGEST_ROW => Ok(Self::Boards(vec![board(numbers)?])),
            None if numbers.is_empty() => Ok(Self::Words(ReadError::Nothing)),
            None => Ok(row(cells)),
        }
    }
}

/// The gap may also be written as the number after the last tile.
pub(super) fn board(mut tiles: Vec<u8>) -> Result<Board, Error> {
    if !tiles.contains(&0)
        && let Some(gap) = tiles.iter().position(|&tile| usize::from(tile) == tiles.len())
    {
        tiles[gap] = 0;
    }
    tiles.try_into()
}

fn is_separator(symbol: char) -> bool {
    " \t,;|/[](){}<>\"'`&!".contains(symbol)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn tile(word: &str) -> Option<u8> {
    let is_mark = word.len() <= 2 && word.chars().all(|symbol| "_.-*?#".contains(symbol));
    if is_mark || GAP_WORDS.iter().any(|gap| gap.eq_ignore_ascii_case(word)) {
        return Some(0);
    }
    // A full stop may end the sentence, and a spreadsheet may add a decimal.
    let number = word.strip_suffix(".0").unwrap_or(word.trim_end_matches(['.', '?']));
    number.parse().ok().filter(|_| number.len() <= 2)
}

/// A tile; or a row or a board written without spaces, in hexadecimal past 9, or with dashes.
fn tiles(word: &str) -> Option<Vec<u8>> {
    let digit = |c: char| c.to_digit(16).map(|it| it as u8).or("_.-*xX".contains(c).then_some(0));
    let packed = |word: &str| {
        let is_decimal = !word.contains(|c: char| c.is_ascii_hexdigit() && !c.is_ascii_digit());
        let is_packed = matches!(word.len(), 3 | 9) && is_decimal || word.len() == 16;
        let has_one_mark = word.chars().filter(|c| !c.is_ascii_hexdigit()).count() <= 1;
        word.chars().map(digit).collect::<Option<Vec<u8>>>().filter(|_| is_packed && has_one_mark)
    };
    let dashed = || word.split('-').map(|it| it.parse().ok()).collect::<Option<Vec<u8>>>();
    let bare = word.trim_matches('*').trim_end_matches(['.', '?']);
    let several = || packed(word).or_else(|| packed(bare)).or(dashed().filter(|it| it.len() > 8));
    tile(word).map(|tile| vec![tile]).or_else(several)
}

/// The runs of tiles between words, labels and the like.
fn stretches(text: &str) -> Vec<Vec<u8>> {
    let mut stretches = Vec::new();
    for part in text.split([':', '=']) {
        stretches.push(Vec::new());
        for word in words(part) {
            match (tiles(word), stretches.last_mut()) {
                (Some(tiles), Some(stretch)) => stretch.extend(tiles),
                _ => stretches.push(Vec::new()),
            }
        }
    }
    stretches
}

/// A board, perhaps after its size or its number in a list.
fn after_labels(tiles: &[u8]) -> Option<Board> {
    let size = Size::ALL.into_iter().rev().find(|size| size.squares() <= tiles.len())?;
    let (labels, tiles) = tiles.split_at(tiles.len() - size.squares());
    (labels.len() <= 2).then(|| board(tiles.to_vec()).ok())?
}

fn fields(text: &str) -> Option<Vec<Option<u8>>> {
    let delimiter =
        [',', ';', '\t', '|'].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let text = if text.contains(']') { text.trim_end_matches([',', ' ']) } else { text };
    let field = |word: &str| if word.is_empty() { Some(None) } else { tile(word).map(Some) };
    text.split(delimiter).map(|word| field(word.trim_matches(is_separator))).collect()
}

/// A whole board in one row of a spreadsheet, with nothing in the field of its gap.
fn with_empty_field(text: &str) -> Option<Board> {
    board(fields(text)?.into_iter().map(Option::unwrap_or_default).collect()).ok()
}

fn row(text: &str) -> Line {
    if let Some(fields) = fields(text) {
        return Line::Row(Row { fields, ends: None });
    }
    let fields = words(text).filter_map(tiles).flatten().map(Some).collect();
    let after = text.chars().skip(1).chain([' ']);
    let is_end = |&(_, (symbol, next)): &(usize, _)| !is_separator(symbol) && is_separator(next);
    let ends = (1..).zip(text.chars().zip(after)).filter(is_end).map(|(end, _)| end).collect();
    Line::Row(Row { fields, ends: Some((ends, text.chars().count())) })
}

/// The first position of a game that was shared from this site.
fn linked(word: &str) -> Option<Result<Board, ReadError>> {
    let history = link::decode::<Fifteen>(link::fragment_in(word)?)
        .and_then(|record| History::replay(record).map_err(LinkError::from));
    Some(history.map(|history| history.record().setup.board.clone()).map_err(ReadError::from))
}

fn daily(text: &str) -> Option<Result<Board, ReadError>> {
    let date: Date = text.split_once("fifteen/daily/?date=")?.1.get(..10)?.parse().ok()?;
    Some(Ok(Setup::daily(date).board))
}
