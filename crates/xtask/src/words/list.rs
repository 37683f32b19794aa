//! A list of words, whatever its source.

use std::collections::BTreeSet;

pub(super) type Words = BTreeSet<String>;

/// Whether it has only small letters from a to z.
pub(super) fn is_plain(word: &str) -> bool {
    word.bytes().all(|letter| letter.is_ascii_lowercase())
}
