//! The usual review, without the rules' check that every word is in our list.

use serde::{Deserialize, Serialize};

use super::game::{Game, fitting};
use crate::{
    Attempt, Record,
    review::{Findings, Judge},
    words::{Words, review::WordsJudge},
};

/// A review, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    /// Skill and luck. It is empty if no guess could be judged.
    pub summary: String,
    /// How it was judged.
    pub method: String,
    /// For each guess, the verdict and the words that it left.
    pub guesses: Vec<(String, String)>,
}

impl Game {
    /// Works in short slices, of which the last gives the review.
    pub fn review(self) -> impl Iterator<Item = Option<Reviewed>> {
        // Past the last word that we know, there is nothing to hold a guess against.
        let has_words_left = |&read: &usize| fitting(&self.rows[..read]).next().is_some();
        let known = (1..=self.rows.len()).take_while(has_words_left).count();
        let moves = Vec::from_iter(self.rows[..known].iter().map(|row| row.guess()));
        let setup = self.position().filter(|_| known > 0).map(|position| position.setup);
        let attempt = setup.map(|setup| Attempt::<Words>::from(Record { setup, moves }));
        let mut judging = attempt.map(|attempt| (WordsJudge::new(&attempt), attempt));
        let mut findings =
            Findings { moments: Vec::new(), line: vec![None; known + 1], has_gaps: false };
        let mut game = Some(self);
        std::iter::from_fn(move || {
            game.as_ref()?;
            if let Some((judge, attempt)) = &mut judging
                && judge.work(attempt, &mut findings) < 100
            {
                return Some(None);
            }
            let conclusion =
                judging.as_ref().map(|(judge, attempt)| judge.conclude(attempt, &findings));
            let (conclusion, game) = (conclusion.unwrap_or_default(), game.take()?);
            let guesses = (0..game.rows.len()).map(|row| game.verdict(row, &findings)).collect();
            Some(Some(Reviewed { summary: conclusion.summary, method: conclusion.method, guesses }))
        })
    }

    fn verdict(&self, row: usize, findings: &Findings<Words>) -> (String, String) {
        let guess = self.rows[row].guess();
        let text = match findings.moments.get(row) {
            Some(moment) => return (moment.text.clone(), moment.detail.clone()),
            None if findings.has_gaps => format!("{guess} would take too long to judge."),
            None if self.answer == Some(guess) => format!("{guess} was right, and is new to us."),
            None => format!("{guess} is not judged, since it left no word that we know."),
        };
        (text, String::new())
    }
}
