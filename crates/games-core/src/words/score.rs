//! Marking a guess.

use serde::{Deserialize, Serialize};

use super::{Mark, Word, broken, mark::Marks, word::capital};

/// How a guess is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// Exact places first, and then amber only while the answer has that letter to spare.
    TwoPasses,
    /// **Broken.** Amber for any letter that the answer has, however often it has been used.
    OnePass,
}

impl Scoring {
    /// Marks a guess against an answer.
    #[inline]
    pub fn row(self, guess: Word, answer: Word) -> Row {
        let marks = match self {
            Self::TwoPasses => two_passes(guess.0, answer.0, |_, _| {}),
            Self::OnePass => broken::one_pass(guess.0, answer.0),
        };
        Row { guess, marks }
    }
}

/// `watch` is shown the work after each letter of each pass.
#[inline]
fn two_passes(guess: [u8; 5], answer: [u8; 5], mut watch: impl FnMut(Marks, &[u8; 26])) -> Marks {
    let mut marks = [Mark::Absent; 5];
    let mut spare = [0; 26];
    for i in 0..5 {
        if guess[i] == answer[i] {
            marks[i] = Mark::InPlace;
        } else {
            spare[answer[i] as usize] += 1;
        }
        watch(marks, &spare);
    }
    for i in 0..5 {
        let left = &mut spare[guess[i] as usize];
        if marks[i] != Mark::InPlace && *left > 0 {
            marks[i] = Mark::Elsewhere;
            *left -= 1;
        }
        watch(marks, &spare);
    }
    marks
}

/// The two passes, caught after one letter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The marks so far. A letter that is not yet marked is [`Mark::Absent`].
    pub marks: [Mark; Word::LENGTH],
    /// The answer's letters that no mark has used, with how many there are of each.
    pub spare: Vec<(char, u8)>,
}

impl Step {
    /// The five steps of the first pass, and then the five of the second.
    pub fn all(guess: Word, answer: Word) -> Vec<Self> {
        let mut steps = Vec::new();
        two_passes(guess.0, answer.0, |marks, spare| {
            let counts = (0..26).map(capital).zip(*spare);
            steps.push(Self { marks, spare: counts.filter(|&(_, count)| count > 0).collect() });
        });
        steps
    }
}

/// A guess with its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    guess: Word,
    marks: Marks,
}

impl Row {
    /// A row as someone reports it, which may be one that no answer gives.
    pub(super) fn reported(guess: Word, marks: Marks) -> Self {
        Self { guess, marks }
    }

    /// The word that was guessed.
    pub fn guess(self) -> Word {
        self.guess
    }

    /// A mark for each letter.
    pub fn marks(self) -> [Mark; Word::LENGTH] {
        self.marks
    }

    /// Each letter, as a capital, with its mark.
    pub fn tiles(self) -> impl Iterator<Item = (char, Mark)> {
        self.guess.letters().into_iter().zip(self.marks)
    }

    /// How many tiles of a capital letter are green or amber.
    pub fn coloured(self, letter: char) -> usize {
        self.tiles().filter(|&(own, mark)| own == letter && mark != Mark::Absent).count()
    }

    /// A letter that is both coloured and grey, which is right but often taken for a bug.
    pub fn surplus(self) -> Option<char> {
        let grey = self.tiles().filter(|&(_, mark)| mark == Mark::Absent);
        grey.map(|(letter, _)| letter).find(|&letter| self.coloured(letter) > 0)
    }

    /// The promise, checked without scoring again: a letter must be coloured exactly as often as
    /// both words have it. This is one that is not.
    pub fn miscounted(self, answer: Word) -> Option<char> {
        let due = |letter| self.guess.count(letter).min(answer.count(letter));
        self.guess.letters().into_iter().find(|&letter| self.coloured(letter) != due(letter))
    }
}

/// How a key is coloured when its letter has had several marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keyboard {
    /// By the best of them.
    Best,
    /// **Broken.** By the last of them.
    Latest,
}

impl Keyboard {
    /// The mark on a capital letter's key, if it has been guessed.
    pub fn mark(self, rows: &[Row], letter: char) -> Option<Mark> {
        let tiles = rows.iter().flat_map(|row| row.tiles());
        let marks = tiles.filter(|&(own, _)| own == letter).map(|(_, mark)| mark);
        match self {
            Self::Best => marks.max(),
            Self::Latest => marks.last(),
        }
    }
}
