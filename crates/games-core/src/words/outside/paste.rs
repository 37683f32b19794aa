//! The grid of coloured squares that sites offer for sharing.

use crate::words::{Mark, Word, Words, mark::Marks};

const GREEN: &str = "🟩🟢💚";
const YELLOW: &str = "🟨🟡💛";
const ORANGE: &str = "🟧🟠🧡";
const BLUE: &str = "🟦🔵💙";
const GREY: &str = "⬛⬜⚫⚪🖤🤍◼◻▪▫🔲🔳➖";
/// Sites do not agree on what these mean.
const UNKNOWN: &str = "🟥🟪🟫🔴🟣🟤";
/// Chat programs copy a square as its name.
const NAMES: [(&str, &str); 6] = [
    ("green_square", "🟩"),
    ("yellow_square", "🟨"),
    ("orange_square", "🟧"),
    ("blue_square", "🟦"),
    ("black_large_square", "⬛"),
    ("white_large_square", "⬜"),
];
/// A line with fewer is a title with some decoration.
const FEWEST_IN_A_ROW: usize = 3;

/// Why a paste is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    /// It has no row of squares.
    #[error("there is no row of coloured squares in that")]
    NoSquares,
    /// This row, from 1, has so many squares.
    #[error("row {0} of that grid has {1} squares, and a word has five letters")]
    Length(usize, usize),
    /// It has so many rows.
    #[error("that grid has {0} rows, and a game has six at most")]
    Rows(usize),
    /// This row has this square.
    #[error("row {0} of that grid has {1}, which means different things on different sites")]
    Colour(usize, char),
}

/// What a paste holds.
pub(super) struct Grid {
    pub(super) colours: Vec<Marks>,
    /// If every row has its word beside it.
    pub(super) guesses: Option<String>,
}

fn is_square(sign: char) -> bool {
    [GREEN, YELLOW, ORANGE, BLUE, GREY, UNKNOWN].iter().any(|kind| kind.contains(sign))
}

fn with_squares_for_names(text: &str) -> String {
    NAMES.iter().fold(text.into(), |text: String, (name, square)| {
        text.replace(&format!(":large_{name}:"), square).replace(&format!(":{name}:"), square)
    })
}

/// Whether some text is a grid, rather than words.
pub fn has_squares(text: &str) -> bool {
    with_squares_for_names(text).contains(is_square)
}

pub(super) fn read(text: &str) -> Result<Grid, PasteError> {
    let text = with_squares_for_names(text);
    let squares = |line: &str| Vec::from_iter(line.chars().filter(|&sign| is_square(sign)));
    let lines = Vec::from_iter(text.lines().filter(|line| squares(line).len() >= FEWEST_IN_A_ROW));
    let rows = match Vec::from_iter(lines.iter().map(|line| squares(line))) {
        rows if rows.is_empty() => return Err(PasteError::NoSquares),
        // Its line breaks were lost on the way.
        rows if rows.len() == 1 && rows[0].len() % Word::LENGTH == 0 => {
            rows[0].chunks(Word::LENGTH).map(Vec::from).collect()
        }
        rows => rows,
    };
    if rows.len() > Words::GUESSES {
        return Err(PasteError::Rows(rows.len()));
    }
    let has = |kind: &str| rows.iter().flatten().any(|&sign| kind.contains(sign));
    let mark = |row, sign| match sign {
        _ if GREEN.contains(sign) => Ok(Mark::InPlace),
        // High contrast has orange for green, and blue for yellow. Fairground's own amber is a circle.
        _ if ORANGE.contains(sign) && !has(GREEN) && (sign != '🟠' || has(BLUE)) => {
            Ok(Mark::InPlace)
        }
        _ if [YELLOW, ORANGE, BLUE].iter().any(|kind| kind.contains(sign)) => Ok(Mark::Elsewhere),
        _ if GREY.contains(sign) => Ok(Mark::Absent),
        _ => Err(PasteError::Colour(row, sign)),
    };
    let marks = |(row, signs): (usize, &Vec<char>)| {
        let marks: Vec<Mark> =
            signs.iter().map(|&sign| mark(row, sign)).collect::<Result<_, _>>()?;
        Marks::try_from(marks).map_err(|_| PasteError::Length(row, signs.len()))
    };
    let colours: Vec<Marks> = (1..).zip(&rows).map(marks).collect::<Result<_, _>>()?;
    let words = Vec::from_iter(lines.into_iter().filter_map(only_word));
    Ok(Grid { guesses: (words.len() == colours.len()).then(|| words.join(" ")), colours })
}

fn only_word(line: &str) -> Option<&str> {
    let mut runs = line.split(|sign: char| !sign.is_alphabetic()).filter(|run| !run.is_empty());
    runs.next().filter(|run| run.parse::<Word>().is_ok() && runs.next().is_none())
}
