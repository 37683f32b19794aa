//! Marking a guess by what it could have done, never by the colours that it happened to get.

use serde::{Deserialize, Serialize};

use crate::{
    Record,
    english::{list, number},
    practice::{Line, Mark, Scene, Task},
    words::{Mode, Scoring, Setup, Word, Words, answers, lists::guesses},
};

/// More words than there are ways to colour a row cannot be told apart.
const COLOURINGS: usize = 243;

/// Make one guess.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Guess {
    /// One that fits every clue.
    ThatFits,
    /// One that each of these words would colour differently.
    ThatTellsApart(Vec<Word>),
}

pub(super) fn fitting(game: &Words, list: &[Word]) -> Vec<Word> {
    list.iter().copied().filter(|&word| game.fits(word)).collect()
}

/// Two of the words that would give a guess the same colours, if there are any.
pub(super) fn twins(guess: Word, words: &[Word]) -> Option<[Word; 2]> {
    let row = |word: &Word| Scoring::TwoPasses.row(guess, *word);
    let twin = |(place, one): (usize, &Word)| {
        Some([*words[..place].iter().find(|it| row(it) == row(one))?, *one])
    };
    words.iter().take(COLOURINGS + 1).enumerate().find_map(twin)
}

/// The line as it would look had this been the word, with one more guess.
fn supposing(line: &Line<Words>, word: Word, guess: Word, text: String) -> Option<Scene<Words>> {
    let setup = Setup::new(word, Mode::Normal, Scoring::TwoPasses);
    Some(
        Line::at(Record { setup, moves: line.record().moves.clone() })?
            .then([guess])
            .scene(text)
            .moving(),
    )
}

impl Guess {
    fn is_right(&self, game: &Words, guess: Word) -> bool {
        match self {
            Self::ThatFits => game.fits(guess),
            Self::ThatTellsApart(words) => twins(guess, words).is_none(),
        }
    }
}

impl Task<Words> for Guess {
    fn sentence(&self, start: &Words) -> String {
        match self {
            Self::ThatFits if self.answers(start).len() == 1 => {
                "Only one word fits these clues. Guess it.".into()
            }
            Self::ThatFits => "Guess a word that fits every clue.".into(),
            Self::ThatTellsApart(words) => {
                format!("Make one guess that tells {} apart.", list(words))
            }
        }
    }

    fn answers(&self, start: &Words) -> Vec<Word> {
        let is_new = |guess: Word| start.rows().iter().all(|row| row.guess() != guess);
        guesses()
            .iter()
            .copied()
            .filter(|&guess| is_new(guess) && self.is_right(start, guess))
            .collect()
    }

    fn mark(&self, line: &Line<Words>, &guess: &Word) -> Mark<Words> {
        let after = line.then([guess]);
        match self {
            Self::ThatFits => match Mode::Strict.ignored(line.game().rows(), guess) {
                None => Mark::Right(vec![after.scene(format!("{guess} fits every clue."))]),
                Some(clue) => {
                    Mark::Wrong(vec![after.scene(format!("{guess} goes against a clue: {clue}."))])
                }
            },
            Self::ThatTellsApart(words) => match twins(guess, words) {
                None => {
                    let word = line.game().setup.answer();
                    Mark::Right(vec![after.scene(format!(
                        "Each word would colour {guess} differently. These colours mean {word}."
                    ))])
                }
                Some([one, other]) => {
                    let text = format!(
                        "{one} and {other} would both colour {guess} like this, so you could not tell which it was."
                    );
                    Mark::Wrong(supposing(line, one, guess, text).into_iter().collect())
                }
            },
        }
    }

    fn solution(&self, line: &Line<Words>) -> Vec<Scene<Words>> {
        let (game, word) = (line.game(), line.game().setup.answer());
        match self {
            Self::ThatFits => {
                let scene = |rows: usize| {
                    let record = Record {
                        setup: game.setup.clone(),
                        moves: line.record().moves[..rows].to_vec(),
                    };
                    let so_far = Line::<Words>::at(record)?;
                    Some(
                        so_far.scene(words_left(&fitting(so_far.game(), guesses()), rows)).moving(),
                    )
                };
                let last = line.then([word]).scene(format!("{word} fits every clue.")).moving();
                (1..=game.rows().len()).filter_map(scene).chain([last]).collect()
            }
            Self::ThatTellsApart(words) => {
                let right = self.answers(game);
                let everyday = right.iter().find(|guess| answers().binary_search(guess).is_ok());
                let Some(&guess) = everyday.or(right.first()) else { return Vec::new() };
                let scene = |&word: &Word| {
                    supposing(
                        line,
                        word,
                        guess,
                        format!("Try {guess}. These colours would mean {word}."),
                    )
                };
                words.iter().filter_map(scene).collect()
            }
        }
    }
}

fn words_left(left: &[Word], rows: usize) -> String {
    let clues = if rows == 1 { "the first row".into() } else { format!("the first {rows} rows") };
    match left.len() {
        1 => format!("Only one word fits {clues}."),
        2..=4 => format!("{} fit {clues}.", list(left)),
        many => format!("{} words fit {clues}.", number(many)),
    }
}
