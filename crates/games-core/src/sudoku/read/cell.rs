//! The ways of writing one cell.

use crate::sudoku::Digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Blank,
    Clue(u8),
    /// A digit that the player wrote.
    Placed(u8),
    Marks(Digits),
}

/// What programs print for a missing value.
const MISSING: [&str; 10] =
    ["null", "none", "nil", "nan", "na", "n/a", "undefined", "nothing", "empty", "-1"];

impl Cell {
    pub(super) fn of_digit(digit: u8) -> Self {
        if digit == 0 { Self::Blank } else { Self::Clue(digit) }
    }

    pub(super) fn of_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '_' | '-' | '*' | '?' | 'x' | 'X' => Some(Self::Blank),
            _ => symbol.to_digit(10).map(|digit| Self::of_digit(digit as u8)),
        }
    }

    /// A value of a program or a spreadsheet, such as `5`, `5.0` or `null`.
    pub(super) fn of_value(word: &str) -> Option<Self> {
        let decimal = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
        match *decimal.as_bytes() {
            [symbol] => Self::of_symbol(symbol.into()),
            // More zeros than these, with no exponent, may be a row.
            [digit @ b'0'..=b'9', b'.', ref zeros @ ..]
                if zeros.iter().all(|&zero| zero == b'0')
                    && (zeros.len() < 3 || decimal != word) =>
            {
                Self::of_symbol(digit.into())
            }
            _ => MISSING.iter().any(|name| name.eq_ignore_ascii_case(word)).then_some(Self::Blank),
        }
    }

    /// A value, or a cell of a grid of pencil marks. Those are in order, and often have signs and
    /// letters among them that point out a pattern. `u4` and `+4` are the player's own digit.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        if let [b'u' | b'+', digit @ b'1'..=b'9'] = word.as_bytes() {
            return Some(Self::Placed(digit - b'0'));
        }
        Self::of_value(word).or_else(|| {
            let digits = word.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
            let marks = Digits::gather(digits.clone()) & Digits::ALL;
            let letters = word.chars().filter(|c| c.is_alphabetic()).count();
            let is_plain = letters <= 2 && letters < marks.len() && !word.contains(['.', '_']);
            (is_plain && digits.eq(marks.iter())).then(|| Self::of_marks(marks))
        })
    }

    /// Where marks are all that is written, a clue is a cell with only one.
    pub(super) fn of_marks(marks: Digits) -> Self {
        match marks.only() {
            _ if marks.is_empty() => Self::Blank,
            Some(digit) => Self::Clue(digit),
            None => Self::Marks(marks),
        }
    }

    /// Marks as programs pack them, with the lowest bit for 1.
    pub(super) fn of_bits(bits: u16) -> Option<Self> {
        (bits < 1 << 9).then_some(if bits == 0 {
            Self::Blank
        } else {
            Self::Marks(Digits(bits << 1))
        })
    }

    pub(super) fn is_marks(self) -> bool {
        matches!(self, Self::Marks(_))
    }
}

pub(super) fn is_cell(symbol: char) -> bool {
    Cell::of_symbol(symbol).is_some()
}

/// Whether it only ever stands between cells.
pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '|' | '!' | '+' | ',' | ';' | ':' | '/' | '\\' | '&' | '>')
        || matches!(symbol, '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`')
}

/// The cells of a text that has a symbol for each, whatever is between them.
pub(super) fn cells(text: &str) -> Vec<Cell> {
    let mut before = ' ';
    let read = |symbol| match (std::mem::replace(&mut before, symbol), Cell::of_symbol(symbol)?) {
        ('+', Cell::Clue(digit)) => Some(Cell::Placed(digit)),
        (_, cell) => Some(cell),
    };
    text.chars().filter_map(read).collect()
}
