//! The word lists, which `cargo xtask words` builds. Three are packed into one small text.

use std::sync::LazyLock;

use super::Word;

const PACKED: &str = include_str!("../../data/words/packed.txt");
const RETIRED: &str = include_str!("../../data/words/retired.txt");

/// The words that a game may be dealt, in alphabetical order.
pub fn answers() -> &'static [Word] {
    static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| unpack(Some(b'*')));
    &WORDS
}

/// The words that may be guessed, in alphabetical order.
pub(super) fn guesses() -> &'static [Word] {
    static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| unpack(None));
    &WORDS
}

/// The answers of the first release, in alphabetical order. Later corrections leave them alone.
pub(super) fn dailies() -> &'static [Word] {
    static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| unpack(Some(b'@')));
    &WORDS
}

impl Word {
    /// Whether it is in today's list of words that may be guessed.
    pub(crate) fn is_accepted(self) -> bool {
        guesses().binary_search(&self).is_ok()
    }

    /// Whether it is never dealt, at random or as a daily.
    pub(super) fn is_rare(self) -> bool {
        [answers(), dailies()].iter().all(|list| list.binary_search(&self).is_err())
    }

    /// Whether any release has accepted it, so that an old record may hold it.
    pub(super) fn was_ever_accepted(self) -> bool {
        self.is_accepted() || read(RETIRED).any(|retired| retired == self)
    }
}

pub(super) fn read(list: &str) -> impl Iterator<Item = Word> {
    list.split_ascii_whitespace().filter_map(|word| word.parse().ok())
}

/// Every word, or those with a sign. An entry ends in a capital, and replaces the end of the word
/// before: `*shakEY*pE` is SHAKE, SHAKY and SHAPE, of which the first and last have the sign `*`.
fn unpack(sign: Option<u8>) -> Vec<Word> {
    let mut word = Word([0; Word::LENGTH]);
    let next = |entry: &[u8]| {
        let ending = entry.iter().rev().take_while(|byte| byte.is_ascii_alphabetic());
        for (letter, new) in word.0.iter_mut().rev().zip(ending) {
            *letter = new.to_ascii_uppercase() - b'A';
        }
        sign.is_none_or(|sign| entry.contains(&sign)).then_some(word)
    };
    PACKED.as_bytes().split_inclusive(u8::is_ascii_uppercase).filter_map(next).collect()
}
