//! The review: a word on every guess, and blame for one that wasted a clue or split the words badly.
//!
//! It puts the solver's [skill and luck](super::Review) into moments. A guess is judged by what it
//! could have been expected to do, never by the marks that it happened to get.

#[cfg(test)]
mod tests;
mod wording;

use super::{Mark, Merit, Mode, Review, Solver, Turn, Word, Words};
use crate::{
    Attempt, Budget, History,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity},
};

impl Judged for Words {
    type Judge = WordsJudge;
    /// The solver's guess.
    type Sketch = Word;
    const HEADWAY: &'static str = "in place";
    const RACES_THE_CLOCK: bool = false;

    fn headway(&self) -> u32 {
        let is_found =
            |&place: &usize| self.rows().iter().any(|row| row.marks()[place] == Mark::InPlace);
        (0..Word::LENGTH).filter(is_found).count() as u32
    }
}

/// See the [module](self).
#[derive(Default)]
pub struct WordsJudge {
    review: Option<Review>,
}

impl Judge<Words> for WordsJudge {
    const LINE: &'static str = wording::LINE;

    fn new(_: &Attempt<Words>) -> Self {
        Self::default()
    }

    fn work(&mut self, attempt: &Attempt<Words>, findings: &mut Findings<Words>) -> usize {
        let Ok(history) = History::replay(attempt.record.clone()) else { return 100 };
        self.review =
            Solver::default().review(history.game(), &mut Budget::new(Solver::STEPS)).ok();
        findings.has_gaps = self.review.is_none();
        for (index, turn) in self.review.iter().flat_map(|review| &review.turns).enumerate() {
            // Each halving is one step down.
            let height = |words: usize| Some((words.max(1).pow(2).ilog2()).into());
            (findings.line[index], findings.line[index + 1]) =
                (height(turn.before), height(turn.after));
            findings.moments.push(moment(index, turn, history.game()));
        }
        100
    }

    fn conclude(&self, _: &Attempt<Words>, findings: &Findings<Words>) -> Conclusion {
        wording::conclusion(self.review.as_ref().map_or(&[], |review| &review.turns), findings)
    }
}

fn moment(index: usize, turn: &Turn, game: &Words) -> Moment<Words> {
    let has_won = turn.guess == game.setup.answer();
    let wasted = Mode::Strict.ignored(&game.rows()[..index], turn.guess);
    let severity = match turn.merit() {
        _ if has_won => Severity::Note,
        Merit::Great | Merit::Good => Severity::Note,
        // A favourite first word is a matter of taste, unless it is a very poor one.
        Merit::Fair if index == 0 => Severity::Note,
        Merit::Fair => Severity::Slip,
        Merit::Weak => Severity::Mistake,
    };
    let wasted = wasted.filter(|_| severity > Severity::Note);
    let kind = match (severity, wasted) {
        (Severity::Note, _) => "guess",
        (_, Some(_)) => "wasted-clue",
        (_, None) => "poor-split",
    };
    let better = if turn.skill < 0 && !has_won { turn.advice } else { turn.guess };
    Moment {
        index,
        kind,
        severity,
        cost: if has_won { 0 } else { 1 + turn.skill.min(0).unsigned_abs() },
        text: wording::guess(turn, wasted, has_won),
        detail: if has_won { String::new() } else { wording::words_left(turn) },
        is_estimate: true,
        better,
        sketch: better,
    }
}
