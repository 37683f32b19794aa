//! Rows that agree with each other, and the words that fit them.

use super::fault::{self, Fault};
use crate::{
    english::list,
    words::{Mark, Mode, Row, Scoring, Setup, Word, Words, answers, lists},
};

/// Guesses with colours that some five letters would give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rows: Vec<Row>,
    /// If it was given, or has been found.
    pub(super) answer: Option<Word>,
    mode: Mode,
}

/// The words that fit every colour, in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordsLeft {
    /// Those that are answers here.
    pub everyday: Vec<Word>,
    /// Those that are only allowed as guesses here.
    pub rarer: Vec<Word>,
}

fn is_won(row: &Row) -> bool {
    row.marks() == [Mark::InPlace; Word::LENGTH]
}

fn is_everyday(word: &Word) -> bool {
    answers().binary_search(word).is_ok()
}

/// The tiles that this answer would have coloured differently.
fn misfits(rows: &[Row], answer: Word) -> impl Iterator<Item = usize> {
    rows.iter().enumerate().flat_map(move |(index, row)| {
        let due = Scoring::TwoPasses.row(row.guess(), answer).marks();
        let tiles = fault::tiles_of(index).zip(row.marks().into_iter().zip(due));
        tiles.filter_map(|(tile, (given, due))| (given != due).then_some(tile))
    })
}

/// Every known word that fits.
pub(super) fn fitting(rows: &[Row]) -> impl Iterator<Item = Word> {
    lists::guesses().iter().copied().filter(|&word| misfits(rows, word).next().is_none())
}

impl Game {
    pub(super) fn new(rows: Vec<Row>, answer: Option<Word>, mode: Mode) -> Result<Self, Fault> {
        let won = rows.iter().position(is_won);
        if let Some(row) = won.filter(|row| row + 1 < rows.len()) {
            let text = format!("Row {} is all green, so the game ended there.", row + 1);
            return Err(Fault {
                text,
                tiles: (row + 1..rows.len()).flat_map(fault::tiles_of).collect(),
            });
        }
        let answer = answer.or(won.map(|row| rows[row].guess()));
        let fault = match answer {
            Some(answer) => fault::against(answer, &rows),
            None => fault::among(&rows),
        };
        fault.map_or(Ok(Self { rows, answer, mode }), Err)
    }

    /// The guesses, with their colours.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether the word has been found, or the guesses have run out.
    pub fn is_over(&self) -> bool {
        self.rows.len() == Words::GUESSES || self.rows.iter().any(is_won)
    }

    /// The words that fit.
    pub fn words_left(&self) -> WordsLeft {
        let (everyday, rarer) = fitting(&self.rows).partition(is_everyday);
        WordsLeft { everyday, rarer }
    }

    /// If no known word fits and the answer is not known, the tiles that are most likely wrong.
    pub fn doubt(&self) -> Option<Fault> {
        let is_dead_end = |&read: &usize| fitting(&self.rows[..read]).next().is_none();
        let row = (1..=self.rows.len()).find(is_dead_end).filter(|_| self.answer.is_none())?;
        let sole_misfit = |&word: &Word| {
            let mut tiles = misfits(&self.rows, word);
            tiles.next().filter(|_| tiles.next().is_none())
        };
        let mut tiles = Vec::from_iter(answers().iter().filter_map(sole_misfit));
        tiles.sort_unstable();
        tiles.dedup();
        let advice = if tiles.is_empty() {
            tiles.extend(fault::tiles_of(row - 1));
            "Check that row and the ones before."
        } else {
            "One would, if just one of the marked tiles had another colour."
        };
        let text = format!(
            "By row {row}, no word that we know fits. {advice} If they are right, enter the answer."
        );
        Some(Fault { text, tiles })
    }

    /// A sentence for each way in which the game goes beyond our lists.
    pub fn remarks(&self) -> Vec<String> {
        let is_strange = |&guess: &Word| !guess.is_accepted() && Some(guess) != self.answer;
        let strangers = Vec::from_iter(self.rows.iter().map(|row| row.guess()).filter(is_strange));
        let guesses = (!strangers.is_empty()).then(|| {
            format!(
                "Our word list does not have {}, but the colours count all the same.",
                list(strangers)
            )
        });
        let answer = self.likely_answer().filter(|answer| !is_everyday(answer)).map(|answer| {
            let why = match self.answer {
                None => "None of our everyday answers fits".into(),
                Some(_) if answer.is_accepted() => {
                    format!("{answer} is not one of our everyday answers")
                }
                Some(_) => format!("{answer} is in neither of our lists"),
            };
            format!("{why}, so we use our wider list of words.")
        });
        guesses.into_iter().chain(answer).collect()
    }

    /// The answer, or else a word that stands in for it. The solver sees only the colours and which
    /// list the answer is from, so any that fits will do: an everyday one, or else a rare one.
    fn likely_answer(&self) -> Option<Word> {
        let rank = |word: &Word| (!is_everyday(word), !word.is_rare());
        self.answer.or_else(|| fitting(&self.rows).min_by_key(rank))
    }

    /// The same position as a game of ours, for the solver. `None` if no known word fits.
    pub fn position(&self) -> Option<Words> {
        let setup = Setup::new(self.likely_answer()?, self.mode, Scoring::TwoPasses);
        Some(Words { setup, rows: self.rows.clone() })
    }
}
