//! Skill and luck, both measured in guesses.
//!
//! A position's par is the guesses that the solver expects to need from it. Choosing a word changes
//! that outlook before any tile has turned, which is skill. The marks then change it again, which
//! is luck. So the guesses of a won game are its first par, less all its skill and all its luck.

use std::cmp::Ordering;

use super::{Solver, opening, search::Search, table::Table};
use crate::{
    Budget, OutOfBudget,
    words::{Row, Setup, Word, Words},
};

const ANSWERS_A_SLICE: usize = 500;

/// A game, guess by guess. Amounts are in hundredths of a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The guesses that the solver expected to need at the start.
    pub par: i32,
    /// One for each guess.
    pub turns: Vec<Turn>,
}

/// One guess of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What was played.
    pub guess: Word,
    /// The answers that were possible before it.
    pub before: usize,
    /// The answers that were possible after it.
    pub after: usize,
    /// Those answers, everyday words first.
    pub left: Vec<Word>,
    /// What the solver would have played.
    pub advice: Word,
    /// What the choice saved against the solver's, on average. It is seldom above zero.
    pub skill: i32,
    /// What the marks saved against the average for that choice.
    pub luck: i32,
}

/// How a guess compares with the solver's, whatever marks it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Merit {
    /// As good, or all but.
    Great,
    /// It costs up to a fifth of a guess, on average.
    Good,
    /// It costs up to half a guess.
    Fair,
    /// It costs more.
    Weak,
}

impl Turn {
    /// What its skill comes to.
    #[doc(hidden)]
    pub fn merit(&self) -> Merit {
        match self.skill {
            -5.. => Merit::Great,
            -20.. => Merit::Good,
            -50.. => Merit::Fair,
            _ => Merit::Weak,
        }
    }

    /// Whether the marks made half a guess of difference or more: `Greater` for the better.
    #[doc(hidden)]
    pub fn fortune(&self) -> Ordering {
        (self.luck / 50).cmp(&0)
    }
}

impl Solver {
    /// Reviews the guesses so far, against the very hints that the solver would have given.
    pub fn review(&self, game: &Words, budget: &mut Budget) -> Result<Review, OutOfBudget> {
        let mut reviewer = Reviewer::begin(&game.setup, budget)?;
        let par = reviewer.par;
        let turns = game.rows.iter().map(|row| reviewer.judge(row.guess(), budget));
        Ok(Review { par, turns: turns.collect::<Result<_, _>>()? })
    }
}

/// Goes through a game a guess at a time.
pub(crate) struct Reviewer {
    position: Words,
    left: Vec<usize>,
    advice: Word,
    par: i32,
}

impl Reviewer {
    /// Does a short part of what the first review must wait for. False if there was none left.
    pub(crate) fn warm_up() -> bool {
        Table::shared().fill(ANSWERS_A_SLICE)
    }

    pub(crate) fn begin(setup: &Setup, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let position = Words { setup: setup.clone(), rows: Vec::new() };
        let (left, advice) = (Table::shared().fitting(&position), opening(setup.mode));
        let mut reviewer = Self { position, left, advice, par: 0 };
        reviewer.par = reviewer.outlook(advice, budget)?;
        Ok(reviewer)
    }

    /// The rows that have been judged.
    pub(crate) fn rows(&self) -> &[Row] {
        &self.position.rows
    }

    /// Judges the next guess, and moves on.
    pub(crate) fn judge(&mut self, guess: Word, budget: &mut Budget) -> Result<Turn, OutOfBudget> {
        let (table, answer) = (Table::shared(), self.position.setup.answer());
        let (before, advice, par) = (self.left.len(), self.advice, self.par);
        let outlook = if guess == advice { par } else { self.outlook(guess, budget)? };
        self.position.rows.push(self.position.setup.scoring.row(guess, answer));
        self.left = table.fitting(&self.position);
        (self.advice, self.par) = if guess == answer || self.left.is_empty() {
            (answer, 0)
        } else {
            let (cost, guess) = self.search(budget).choose(&self.left)?;
            (guess, hundredths(cost.total, &self.left))
        };
        let (skill, luck) = (par - outlook, outlook - (100 + self.par));
        let left = Vec::from_iter(self.left.iter().map(|&word| table.word(word)));
        Ok(Turn { guess, before, after: left.len(), left, advice, skill, luck })
    }

    /// The guesses that are expected from here, beginning with this one.
    fn outlook(&self, guess: Word, budget: &mut Budget) -> Result<i32, OutOfBudget> {
        Ok(hundredths(self.search(budget).cost(guess, &self.left)?.total, &self.left))
    }

    fn search<'a>(&self, budget: &'a mut Budget) -> Search<'a> {
        Search::new(Table::shared(), &self.position, &self.left, budget)
    }
}

/// A total of guesses, shared among the answers that it finds.
fn hundredths(total: u32, left: &[usize]) -> i32 {
    let answers = left.len().max(1) as u32;
    ((100 * total + answers / 2) / answers) as i32
}
