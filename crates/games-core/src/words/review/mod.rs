//! The review: a word on every guess, and blame for one that wasted a clue or split the words badly.
//!
//! It puts the solver's [skill and luck](super::Review) into moments. A guess is judged by what it
//! could have been expected to do, never by the marks that it happened to get.

#[cfg(test)]
mod tests;
mod wording;

use super::{Mark, Merit, Mode, Row, Solver, Turn, Word, Words, solve::Reviewer};
use crate::{
    Attempt, Budget, OutOfBudget,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity, percent_of},
};

impl Judged for Words {
    type Judge = WordsJudge;
    /// The better guess, which is the player's own if that was good.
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
pub struct WordsJudge {
    reviewer: Option<Reviewer>,
    turns: Vec<Turn>,
    budget: Budget,
}

impl Judge<Words> for WordsJudge {
    const LINE: &'static str = wording::LINE;

    fn new(_: &Attempt<Words>) -> Self {
        Self { reviewer: None, turns: Vec::new(), budget: Budget::new(Solver::STEPS) }
    }

    fn work(&mut self, attempt: &Attempt<Words>, findings: &mut Findings<Words>) -> usize {
        if self.advance(attempt, findings).is_err() {
            findings.has_gaps = true;
            return 100;
        }
        percent_of(self.turns.len(), attempt.record.moves.len())
    }

    fn conclude(&self, _: &Attempt<Words>, findings: &Findings<Words>) -> Conclusion {
        wording::conclusion(&self.turns, findings)
    }
}

impl WordsJudge {
    /// Does one of: a part of the solver's table, the par of the start, or a guess.
    fn advance(
        &mut self,
        attempt: &Attempt<Words>,
        findings: &mut Findings<Words>,
    ) -> Result<(), OutOfBudget> {
        let (setup, index) = (&attempt.record.setup, self.turns.len());
        let Some(&guess) = attempt.record.moves.get(index) else { return Ok(()) };
        let Some(reviewer) = &mut self.reviewer else {
            if !Reviewer::warm_up() {
                self.reviewer = Some(Reviewer::begin(setup, &mut self.budget)?);
            }
            return Ok(());
        };
        let mut turn = reviewer.judge(guess, &mut self.budget)?;
        if index + 1 == Words::GUESSES {
            // With no guess to follow, all that counts is whether it could be right.
            let could_win = self.turns[index - 1].left.contains(&guess);
            turn.skill = if could_win { 0 } else { -100 };
        }
        // Each halving is as great a step down.
        let height = |words: usize| Some((words.max(1).pow(2).ilog2()).into());
        (findings.line[index], findings.line[index + 1]) =
            (height(turn.before), height(turn.after));
        findings.moments.push(moment(&turn, &reviewer.rows()[..index], guess == setup.answer()));
        self.turns.push(turn);
        Ok(())
    }
}

fn moment(turn: &Turn, earlier: &[Row], has_won: bool) -> Moment<Words> {
    let (index, is_last) = (earlier.len(), earlier.len() + 1 == Words::GUESSES);
    let is_good = has_won || matches!(turn.merit(), Merit::Great | Merit::Good);
    let severity = match turn.merit() {
        _ if is_good => Severity::Note,
        // A favourite first word is a matter of taste, unless it is a very poor one.
        Merit::Fair if index == 0 => Severity::Note,
        Merit::Fair => Severity::Slip,
        _ if is_last && turn.before == 1 => Severity::Blunder,
        _ => Severity::Mistake,
    };
    let wasted = Mode::Strict.ignored(earlier, turn.guess).filter(|_| severity > Severity::Note);
    let kind = match (severity, wasted) {
        (Severity::Note, _) => "guess",
        (_, Some(_)) => "wasted-clue",
        (_, None) => "poor-split",
    };
    let text = match is_good {
        _ if has_won => wording::winning_guess(turn),
        true if is_last => wording::near_miss(turn),
        true => wording::verdict(turn, None),
        false if is_last || turn.before == 1 => wording::hopeless_guess(turn, wasted),
        false => wording::poor_guess(turn, wasted),
    };
    let better = if is_good { turn.guess } else { turn.advice };
    Moment {
        index,
        kind,
        severity,
        cost: if has_won { 0 } else { 1 + turn.skill.min(0).unsigned_abs() },
        text,
        detail: if has_won || turn.before == 1 { String::new() } else { wording::words_left(turn) },
        topic: match turn.before {
            _ if is_good => "",
            1 => "one-word",
            _ => "tell-apart",
        },
        is_estimate: !is_last && turn.before > 1,
        better,
        sketch: better,
    }
}
