//! A part of the solver's guess, for a player who wants less than the whole word.

use super::Solver;
use crate::words::{Mark, Word, Words};

/// One thing that a guess would find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Lead {
    /// This letter is in so many of the words that fit, and not in the rest.
    Letter(char, usize),
    /// The guess has this letter in this place, which is not yet green.
    Place(char, usize),
}

impl Solver {
    /// The letter of `guess` that comes nearest to halving the words that fit, or else a place.
    #[doc(hidden)]
    pub fn lead(&self, game: &Words, guess: Word) -> Lead {
        let (left, letters) = (self.table.fitting(game), guess.letters());
        let words_with =
            |letter| left.iter().filter(|&&word| self.table.word(word).count(letter) > 0).count();
        let counted = letters.into_iter().map(|letter| (letter, words_with(letter)));
        let telling = counted.filter(|&(_, words)| words > 0 && words < left.len());
        if let Some((letter, words)) =
            telling.min_by_key(|&(_, words)| left.len().abs_diff(2 * words))
        {
            return Lead::Letter(letter, words);
        }
        let is_open =
            |&place: &usize| game.rows.iter().all(|row| row.marks()[place] != Mark::InPlace);
        let place = (0..Word::LENGTH).find(is_open).unwrap_or(0);
        Lead::Place(letters[place], place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Budget, Game,
        words::{Mode, Scoring, Setup, answers},
    };

    #[test]
    fn a_lead_is_part_of_the_hint_and_true_of_the_words_that_fit() {
        let (mut solver, budget) = (Solver::default(), &mut Budget::new(Solver::STEPS));
        for &answer in answers().iter().step_by(100) {
            let mut game =
                Words::start(&Setup::new(answer, Mode::Normal, Scoring::TwoPasses)).unwrap();
            while let Some(advice) = solver.advise(&game, budget).unwrap() {
                match solver.lead(&game, advice.guess) {
                    Lead::Letter(letter, words) => {
                        let fitting = answers().iter().filter(|&&word| game.fits(word));
                        assert_eq!(fitting.filter(|word| word.count(letter) > 0).count(), words);
                        assert!(advice.guess.count(letter) > 0 && words < advice.answers_left);
                    }
                    Lead::Place(letter, place) => assert_eq!(advice.guess.letters()[place], letter),
                }
                game.play(&advice.guess).unwrap();
            }
        }
    }
}
