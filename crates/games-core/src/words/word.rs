use std::fmt;

use serde::{Deserialize, Serialize};

/// Any five letters from A to Z. It is shown in capitals, and stored in small letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word(
    /// Each letter's place in the alphabet, from 0.
    pub(super) [u8; Word::LENGTH],
);

impl Word {
    /// The letters in a word.
    pub const LENGTH: usize = 5;

    /// Its letters, as capitals.
    pub fn letters(self) -> [char; Self::LENGTH] {
        self.0.map(capital)
    }

    /// How many times it has a capital letter.
    pub fn count(self, letter: char) -> usize {
        self.letters().into_iter().filter(|&own| own == letter).count()
    }
}

pub(super) fn capital(letter: u8) -> char {
    char::from(b'A' + letter)
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.to_string().to_ascii_lowercase()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&String::from_iter(self.letters()))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// A word in a record, written as a number so that nobody reads it by accident. It is no cipher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub(super) struct Secret {
    pub(super) word: Word,
}

impl Secret {
    const WORDS: u64 = 26_u64.pow(Word::LENGTH as u32);
    /// Multiplying by one undoes multiplying by the other, modulo [`Self::WORDS`].
    const HIDE: u64 = 7_343_093;
    const SHOW: u64 = 11_257_373;
}

impl From<Secret> for u64 {
    fn from(Secret { word }: Secret) -> Self {
        let number = word.0.iter().fold(0, |number, &letter| number * 26 + Self::from(letter));
        number * Secret::HIDE % Secret::WORDS
    }
}

impl TryFrom<u64> for Secret {
    type Error = &'static str;

    fn try_from(hidden: u64) -> Result<Self, Self::Error> {
        if hidden >= Self::WORDS {
            return Err("the secret is too large to be a word");
        }
        let number = hidden * Self::SHOW % Self::WORDS;
        let letters = [4, 3, 2, 1, 0].map(|power| (number / 26_u64.pow(power) % 26) as u8);
        Ok(Self { word: Word(letters) })
    }
}
