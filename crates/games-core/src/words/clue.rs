//! What a row says about the answer, and how much of it a mode makes the player obey.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Mark, Row, Word};

/// Which guesses are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// Any word.
    Normal,
    /// Green letters must stay where they are, and amber ones must be used.
    Hard,
    /// The guess must fit every clue: it could be the answer.
    Strict,
}

impl Mode {
    /// The first clue of these rows that this mode enforces and `guess` ignores.
    pub(super) fn ignored(self, rows: &[Row], guess: Word) -> Option<Clue> {
        let mut clues = rows.iter().flat_map(|&row| Clue::all(row));
        clues.find(|&clue| self.enforces(clue) && !clue.fits(guess))
    }

    /// The test of a guess that these rows make, for trying many.
    pub(super) fn allows(self, rows: &[Row]) -> impl Fn(Word) -> bool + use<> {
        let clues = rows.iter().flat_map(|&row| Clue::all(row));
        let clues = Vec::from_iter(clues.filter(|&clue| self.enforces(clue)));
        move |guess| clues.iter().all(|clue| clue.fits(guess))
    }

    fn enforces(self, clue: Clue) -> bool {
        match self {
            Self::Normal => false,
            Self::Hard => matches!(clue, Clue::At(..) | Clue::AtLeast(..)),
            Self::Strict => true,
        }
    }
}

/// One fact about the answer. Letters are capitals, and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// The letter is in this place.
    At(char, usize),
    /// The answer has the letter at least this often.
    AtLeast(char, usize),
    /// The answer has the letter at most this often.
    AtMost(char, usize),
    /// The letter is not in this place.
    NotAt(char, usize),
}

impl Clue {
    /// All that a row says, the plainest first.
    fn all(row: Row) -> impl Iterator<Item = Self> {
        /// From a tile's place, letter and mark, and how often its letter is coloured.
        type Reading = fn(usize, char, Mark, usize) -> Option<Clue>;
        let clues: [Reading; 4] = [
            |place, letter, mark, _| (mark == Mark::InPlace).then_some(Self::At(letter, place)),
            |_, letter, mark, count| (mark != Mark::Absent).then_some(Self::AtLeast(letter, count)),
            |_, letter, mark, count| (mark == Mark::Absent).then_some(Self::AtMost(letter, count)),
            |place, letter, mark, _| (mark != Mark::InPlace).then_some(Self::NotAt(letter, place)),
        ];
        clues.into_iter().flat_map(move |clue| {
            let tiles = row.tiles().enumerate();
            tiles.filter_map(move |(at, (letter, mark))| {
                clue(at, letter, mark, row.coloured(letter))
            })
        })
    }

    fn fits(self, word: Word) -> bool {
        match self {
            Self::At(letter, place) => word.letters()[place] == letter,
            Self::AtLeast(letter, count) => word.count(letter) >= count,
            Self::AtMost(letter, count) => word.count(letter) <= count,
            Self::NotAt(letter, place) => word.letters()[place] != letter,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
        const NUMBERS: [&str; 6] = ["no", "one", "two", "three", "four", "five"];
        let ordinal = |place: usize| *ORDINALS.get(place).unwrap_or(&"other");
        let number = |count: usize| *NUMBERS.get(count).unwrap_or(&"other");
        match *self {
            Self::At(letter, place) => {
                write!(out, "the {} letter must be {letter}", ordinal(place))
            }
            Self::NotAt(letter, place) => {
                write!(out, "the {} letter cannot be {letter}", ordinal(place))
            }
            Self::AtLeast(letter, 1) => write!(out, "the guess must use {letter}"),
            Self::AtLeast(letter, n) => write!(out, "the guess must use {} {letter}s", number(n)),
            Self::AtMost(letter, 0) => write!(out, "the word has no {letter}"),
            Self::AtMost(letter, 1) => write!(out, "the word has only one {letter}"),
            Self::AtMost(letter, n) => write!(out, "the word has only {} {letter}s", number(n)),
        }
    }
}
