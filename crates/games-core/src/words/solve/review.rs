//! Skill and luck, both measured in guesses.
//!
//! A position's par is the guesses that the solver expects to need from it. Choosing a word changes
//! that outlook before any tile has turned, which is skill. The marks then change it again, which
//! is luck. So the guesses of a won game are its first par, less all its skill and all its luck.

use std::cmp::Ordering;

use super::{Solver, opening, search::Search};
use crate::{
    Budget, OutOfBudget,
    words::{Word, Words},
};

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
        let (table, answer) = (&self.table, game.setup.answer());
        let mut position = Words { setup: game.setup.clone(), rows: Vec::new() };
        let mut left = table.fitting(&position);
        let mut advice = opening(game.setup.mode);
        let mut par = hundredths(
            Search::new(table, &position, &left, budget).cost(advice, &left)?.total,
            &left,
        );
        let mut review = Review { par, turns: Vec::new() };
        for &row in &game.rows {
            let (guess, before) = (row.guess(), left.len());
            let outlook = match guess == advice {
                true => par,
                false => hundredths(
                    Search::new(table, &position, &left, budget).cost(guess, &left)?.total,
                    &left,
                ),
            };
            position.rows.push(row);
            left = table.fitting(&position);
            let (next_advice, next_par) = if guess == answer || left.is_empty() {
                (answer, 0)
            } else {
                let (cost, guess) = Search::new(table, &position, &left, budget).choose(&left)?;
                (guess, hundredths(cost.total, &left))
            };
            let (skill, luck) = (par - outlook, outlook - (100 + next_par));
            let (after, words) = (left.len(), left.iter().map(|&word| table.word(word)).collect());
            review.turns.push(Turn { guess, before, after, left: words, advice, skill, luck });
            (advice, par) = (next_advice, next_par);
        }
        Ok(review)
    }
}

/// A total of guesses, shared among the answers that it finds.
fn hundredths(total: u32, left: &[usize]) -> i32 {
    let answers = left.len().max(1) as u32;
    ((100 * total + answers / 2) / answers) as i32
}
