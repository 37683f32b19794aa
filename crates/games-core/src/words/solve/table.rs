//! Every word, and the marks that it would give to each usual answer as a guess.

use std::{
    cmp::Reverse,
    ops::Range,
    sync::{LazyLock, OnceLock},
};

use crate::words::{Mark, Scoring, Word, Words, answers, lists};

const ALL_GREEN: usize = 242;

/// Smaller is better: the most groups, and then the most even ones.
pub(super) type Promise = (Reverse<u32>, u32);

/// Words are named by their places here: the usual answers, then the dailies that are no longer
/// among those, and then the rare words.
pub(super) struct Table {
    words: Vec<Word>,
    /// Where the rare words begin.
    first_rare: usize,
    /// By answer and then by guess, so that trying every guess reads straight through memory. An
    /// answer's marks are worked out when they are first wanted.
    patterns: Vec<OnceLock<Vec<u8>>>,
}

/// The marks as a number in base three.
pub(super) fn pattern(guess: Word, answer: Word) -> u8 {
    let marks = Scoring::TwoPasses.row(guess, answer).marks();
    marks.into_iter().fold(0, |pattern, mark| pattern * 3 + mark as u8)
}

impl Table {
    /// Hints and reviews share one, so that whichever comes second finds it filled.
    pub(super) fn shared() -> &'static Self {
        static TABLE: LazyLock<Table> = LazyLock::new(Table::new);
        &TABLE
    }

    fn new() -> Self {
        let is_usual = |word: &Word| answers().binary_search(word).is_ok();
        let mut words = answers().to_vec();
        words.extend(lists::dailies().iter().filter(|word| !is_usual(word)));
        let first_rare = words.len();
        words.extend(lists::guesses().iter().filter(|word| word.is_rare()));
        Self { patterns: vec![OnceLock::new(); words.len()], words, first_rare }
    }

    /// Works out the marks of up to so many more usual answers. False if it had them all.
    pub(super) fn fill(&self, most: usize) -> bool {
        let missing = self.usual().filter(|&answer| self.patterns[answer].get().is_none());
        missing.take(most).inspect(|&answer| _ = self.patterns(answer)).count() > 0
    }

    pub(super) fn word(&self, place: usize) -> Word {
        self.words[place]
    }

    pub(super) fn usual(&self) -> Range<usize> {
        0..answers().len()
    }

    pub(super) fn unusual(&self) -> Range<usize> {
        answers().len()..self.words.len()
    }

    /// The words that could still be the answer, out of the shortest list that holds it.
    pub(super) fn fitting(&self, game: &Words) -> Vec<usize> {
        let place = self.words.iter().position(|&word| word == game.setup.answer());
        let mut ends = [answers().len(), self.first_rare].into_iter();
        let end = ends.find(|&end| place.is_some_and(|place| place < end));
        (0..end.unwrap_or(self.words.len())).filter(|&word| game.fits(self.words[word])).collect()
    }

    /// How well each guess splits `left`. One that may win outright earns an extra group.
    pub(super) fn promises(
        &self,
        guesses: impl Iterator<Item = usize>,
        left: &[usize],
    ) -> impl Iterator<Item = (Promise, usize)> {
        let known = Vec::from_iter(left.iter().map(|&answer| self.patterns(answer)));
        let usual = self.usual();
        guesses.map(move |guess| {
            let marked = |&answer: &usize| pattern(self.words[guess], self.words[answer]);
            let promise = match usual.contains(&guess) {
                true => promise(known.iter().map(|patterns| patterns[guess])),
                false => promise(left.iter().map(marked)),
            };
            (promise, guess)
        })
    }

    fn patterns(&self, answer: usize) -> &[u8] {
        self.patterns[answer].get_or_init(|| patterns_against(self.words[answer]))
    }
}

/// The [`pattern`] of each usual answer as a guess. Unless a guess has one of the answer's letters
/// twice, no mark depends on another, so its pattern is a sum of five lookups.
fn patterns_against(answer: Word) -> Vec<u8> {
    let (mut worths, mut letters) = ([[0; 26]; Word::LENGTH], 0_u32);
    for (place, worth) in worths.iter_mut().enumerate() {
        let unit = 3_u8.pow((Word::LENGTH - 1 - place) as u32);
        for letter in answer.0 {
            worth[usize::from(letter)] = Mark::Elsewhere as u8 * unit;
        }
        worth[usize::from(answer.0[place])] = Mark::InPlace as u8 * unit;
        letters |= 1 << answer.0[place];
    }
    let marked = |&guess: &Word| {
        let (mut sum, mut seen, mut repeated) = (0, 0, 0);
        for (worth, letter) in worths.iter().zip(guess.0) {
            sum += worth[usize::from(letter)];
            repeated |= seen & 1 << letter;
            seen |= 1 << letter;
        }
        if repeated & letters == 0 { sum } else { pattern(guess, answer) }
    };
    answers().iter().map(marked).collect()
}

fn promise(patterns: impl Iterator<Item = u8>) -> Promise {
    let (mut sizes, mut groups, mut pairs) = ([0_u16; 256], 0, 0);
    for pattern in patterns {
        let size = &mut sizes[usize::from(pattern)];
        groups += u32::from(*size == 0);
        pairs += u32::from(*size);
        *size += 1;
    }
    (Reverse(groups + u32::from(sizes[ALL_GREEN])), pairs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_holds_the_games_own_marks() {
        let table = Table::shared();
        for answer in table.usual().chain(table.unusual().step_by(20)) {
            let marked = answers().iter().map(|&guess| pattern(guess, table.word(answer)));
            assert!(marked.eq(table.patterns(answer).iter().copied()), "{}", table.word(answer));
        }
    }
}
