//! The solver. It sees only the marks, and which list the answer is from.
//!
//! A guess sorts the remaining answers into groups, one for each pattern of marks, and more groups
//! mean fewer guesses to come. That rule of thumb picks a shortlist. Each word on it is then
//! played out against every remaining answer, with the rule of thumb making the later guesses, and
//! the word that misses fewest, and then has the smallest total, wins. All of it is counting, so
//! every machine agrees.

mod lead;
mod review;
mod search;
mod table;

use std::collections::BTreeMap;

pub use lead::Lead;
pub(super) use review::Reviewer;
pub use review::{Merit, Review, Turn};

use self::{search::Search, table::Table};
use super::{Mode, Row, Scoring, Word, Words};
use crate::{Budget, Game, OutOfBudget};

/// The first guess. In normal mode it is SLATE, which a test finds again by searching. In the other
/// modes SLATE can leave BASTE, CASTE, HASTE, PASTE, TASTE and WASTE, to be tried one by one.
/// PLATE leaves no such trap, as a test of every answer shows.
fn opening(mode: Mode) -> Word {
    let letters = if mode == Mode::Normal { b"SLATE" } else { b"PLATE" };
    Word(letters.map(|capital| capital - b'A'))
}

/// Gives hints and reviews. Making the first marks every answer against every other.
pub struct Solver {
    table: &'static Table,
    /// Whole lists of games begin alike.
    known: BTreeMap<(Mode, usize, Vec<Row>), Advice>,
}

/// A guess to play next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The guess. The game's mode allows it.
    pub guess: Word,
    /// How many words fit the marks: usual answers or, if the answer is rare, words of any kind.
    pub answers_left: usize,
    /// Whether the search found no guess that is sure to win in the turns that are left.
    pub is_gamble: bool,
}

impl Default for Solver {
    fn default() -> Self {
        let table = Table::shared();
        table.fill(usize::MAX);
        Self { table, known: BTreeMap::new() }
    }
}

impl Solver {
    /// Enough for any hint or review. A step is one guess held against one answer.
    pub const STEPS: u64 = 2_000_000_000;

    /// The guess that the solver would play, or `None` if the game is over.
    pub fn advise(
        &mut self,
        game: &Words,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, OutOfBudget> {
        if game.outcome().is_over() {
            return Ok(None);
        }
        let left = self.table.fitting(game);
        // The number left tells the lists apart.
        let key = (game.setup.scoring == Scoring::TwoPasses)
            .then(|| (game.setup.mode, left.len(), game.rows.clone()));
        if let Some(&advice) = key.as_ref().and_then(|key| self.known.get(key)) {
            return Ok(Some(advice));
        }
        let (guess, is_gamble) = match left.len() {
            // An old record's answer may have left the lists.
            0 => return Ok(None),
            _ if game.rows.is_empty() => (opening(game.setup.mode), false),
            _ => {
                let (cost, guess) = Search::new(self.table, game, &left, budget).choose(&left)?;
                (guess, cost.missed > 0)
            }
        };
        let advice = Advice { guess, answers_left: left.len(), is_gamble };
        self.known.extend(key.map(|key| (key, advice)));
        Ok(Some(advice))
    }

    /// Follows its own advice to the end of the game.
    pub fn play_out(&mut self, game: &mut Words, budget: &mut Budget) -> Result<(), OutOfBudget> {
        while let Some(advice) = self.advise(game, budget)?
            && game.play(&advice.guess).is_ok()
        {}
        Ok(())
    }
}

#[cfg(test)]
mod tests;
