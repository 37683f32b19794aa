use serde::{Deserialize, Serialize};

use super::{Error, Mode, Row, Scoring, Word, word::Secret};
use crate::{Game, Outcome};

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    secret: Secret,
    /// Which guesses are allowed.
    pub mode: Mode,
    /// How they are marked. No proof rests on this.
    pub scoring: Scoring,
}

impl Setup {
    /// A game with this answer, which may be any word that can be guessed.
    pub fn new(answer: Word, mode: Mode, scoring: Scoring) -> Self {
        Self { secret: Secret { word: answer }, mode, scoring }
    }

    /// The word to find.
    pub fn answer(&self) -> Word {
        self.secret.word
    }

    /// Whether the word is one that is never dealt, so that a friend must have chosen it. The
    /// player is told so, and the solver then reckons with every word that can be guessed.
    #[doc(hidden)]
    pub fn has_rare_answer(&self) -> bool {
        self.answer().is_rare()
    }
}

/// A game of Five Letters. A move is a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    pub(super) setup: Setup,
    pub(super) rows: Vec<Row>,
}

impl Words {
    /// The guesses that a game allows.
    pub const GUESSES: usize = 6;

    /// The guesses so far, with their marks.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Reads a new guess. Unlike [`play`](Game::play), which must replay old records, this
    /// refuses a word that has since been dropped from the list.
    pub fn read_guess(text: &str) -> Result<Word, Error> {
        let word: Word = text.parse()?;
        if word.is_accepted() { Ok(word) } else { Err(Error::Unknown(word)) }
    }

    /// Whether `word` would have earned every mark so far.
    pub(super) fn fits(&self, word: Word) -> bool {
        self.rows.iter().all(|&row| self.setup.scoring.row(row.guess(), word) == row)
    }

    /// Why the guesses so far rule this one out, if they do.
    fn objection(&self, guess: Word) -> Option<Error> {
        if self.rows.iter().any(|row| row.guess() == guess) {
            return Some(Error::Repeated(guess));
        }
        self.setup.mode.ignored(&self.true_rows(), guess).map(Error::Ignores)
    }

    /// The rows as a mode enforces them, since broken marks could forbid the answer itself.
    pub(super) fn true_rows(&self) -> Vec<Row> {
        let truly = |row: &Row| Scoring::TwoPasses.row(row.guess(), self.setup.answer());
        self.rows.iter().map(truly).collect()
    }
}

impl Game for Words {
    const ID: &'static str = "words";
    type Setup = Setup;
    type Move = Word;
    type Effect = Row;
    type Error = Error;

    fn start(setup: &Setup) -> Result<Self, Error> {
        if !setup.answer().was_ever_accepted() {
            return Err(Error::UnknownAnswer);
        }
        Ok(Self { setup: setup.clone(), rows: Vec::new() })
    }

    fn play(&mut self, &guess: &Word) -> Result<Row, Error> {
        if self.outcome().is_over() {
            return Err(Error::Over);
        }
        if !guess.was_ever_accepted() {
            return Err(Error::Unknown(guess));
        }
        if let Some(objection) = self.objection(guess) {
            return Err(objection);
        }
        let row = self.setup.scoring.row(guess, self.setup.answer());
        self.rows.push(row);
        Ok(row)
    }

    fn outcome(&self) -> Outcome {
        match self.rows.last() {
            Some(row) if row.guess() == self.setup.answer() => Outcome::Won,
            _ if self.rows.len() == Self::GUESSES => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    fn is_broken(setup: &Setup) -> bool {
        setup.scoring == Scoring::OnePass
    }
}
