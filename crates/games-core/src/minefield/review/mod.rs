//! The review: every dig that could not be proved safe from the numbers on show.
//!
//! A square that is proved safe stays so, whatever else is opened. So the chances are worked out
//! again only when a dig goes beyond what was proved the last time.

mod clicks;
mod sketch;
#[cfg(test)]
mod tests;
pub(super) mod wording;

pub use sketch::Sketch;
pub use wording::Explanation;

use super::{Chance, Effect, Minefield, Move, Square, Step};
use crate::{
    Attempt, Budget, Game, OutOfBudget,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity, percent_of},
};

const STEPS_A_POSITION: u64 = 20_000_000;
/// The whole review's. The digs that it does not reach are not judged.
const STEPS: u64 = 600_000_000;
const MOVES_A_SLICE: usize = 50;

impl Judged for Minefield {
    type Judge = MinefieldJudge;
    /// The deduction that was there to be made. If a guess was forced, it has only the dig.
    type Sketch = Sketch;
    const HEADWAY: &'static str = "squares";
    const RACES_THE_CLOCK: bool = true;

    fn headway(&self) -> u32 {
        self.opened() as u32
    }
}

/// See the [module](self).
pub struct MinefieldJudge {
    game: Option<Minefield>,
    played: usize,
    /// As they were last worked out.
    chances: Vec<Chance>,
    budget: Budget,
}

impl Judge<Minefield> for MinefieldJudge {
    const LINE: &'static str = wording::LINE;

    fn new(attempt: &Attempt<Minefield>) -> Self {
        let game = Minefield::start(&attempt.record.setup).ok();
        Self { game, played: 0, chances: Vec::new(), budget: Budget::new(STEPS) }
    }

    fn work(&mut self, attempt: &Attempt<Minefield>, findings: &mut Findings<Minefield>) -> usize {
        let (moves, Some(mut game)) = (&attempt.record.moves, self.game.take()) else { return 100 };
        findings.line[0] = Some(0.0);
        for &step in moves[self.played..].iter().take(MOVES_A_SLICE) {
            let targets = if game.opened() > 0 { game.targets(step) } else { Vec::new() };
            let is_proved = |&square: &usize| self.chances.get(square) == Some(&Chance::SAFE);
            let before = (!targets.iter().all(is_proved)).then(|| game.clone());
            let has_exploded = matches!(game.play(&step), Ok(Effect::Exploded(_)));
            if let Some(before) = &before {
                match self.judge_dig(before, step, &targets, has_exploded) {
                    Ok(moment) => findings.moments.extend(moment),
                    Err(OutOfBudget) => findings.has_gaps = true,
                }
            }
            self.played += 1;
            findings.line[self.played] = Some(game.opened() as f64);
            if before.is_some() {
                break;
            }
        }
        self.game = Some(game);
        percent_of(self.played, moves.len())
    }

    fn conclude(&self, attempt: &Attempt<Minefield>, findings: &Findings<Minefield>) -> Conclusion {
        let clicks = self.game.as_ref().map(clicks::Clicks::of).unwrap_or_default();
        let last = self.game.as_ref().zip(attempt.record.moves.last());
        let is_flag_to_blame = last.is_some_and(|(game, &last)| game.fatal_flag(last).is_some());
        wording::conclusion(attempt, findings, clicks, is_flag_to_blame)
    }
}

impl MinefieldJudge {
    fn judge_dig(
        &mut self,
        game: &Minefield,
        played: Move,
        targets: &[usize],
        has_exploded: bool,
    ) -> Result<Option<Moment<Minefield>>, OutOfBudget> {
        self.budget.spend(game.field().squares() as u64 * 10)?;
        let (sight, mut budget) =
            (game.sight(), Budget::new(STEPS_A_POSITION.min(self.budget.left())));
        let chances = sight.chances(&mut budget);
        let _ = self.budget.spend(budget.spent());
        self.chances = chances?;
        let risk = targets.iter().map(|&square| self.chances[square]).max().unwrap_or(Chance::SAFE);
        if risk == Chance::SAFE {
            return Ok(None);
        }
        // With every proved mine taken as known, the hint goes straight to a safe square.
        let is_mine = |&square: &usize| self.chances[square] == Chance::MINE;
        let mines: Vec<usize> = (0..self.chances.len()).filter(is_mine).collect();
        let step = sight.hint(&mines, &mut budget)?;
        let dig = wording::Dig { risk, has_exploded, is_chord: played != Move::Dig(targets[0]) };
        let (kind, severity) = match (&step, has_exploded) {
            (None, _) => ("forced-guess", Severity::Slip),
            (Some(_), true) => ("guess", Severity::Blunder),
            (Some(_), false) => ("guess", Severity::Mistake),
        };
        let is_risked = |&square: &usize| self.chances[square] != Chance::SAFE;
        let risked = targets.iter().copied().filter(is_risked).collect();
        Ok(Some(Moment {
            index: self.played,
            kind,
            severity,
            cost: risk.per_ten_thousand().into(),
            text: wording::guess(&dig, step.as_ref(), game),
            detail: String::new(),
            topic: step.as_ref().map_or("", |step| step.topic(game)),
            is_estimate: false,
            better: self.safest_move(game, step.as_ref()).unwrap_or(played),
            sketch: Sketch { risked, ..step.unwrap_or_default().into() },
        }))
    }

    /// A dig of the step's safe square or another, or else taking a wrong flag off one.
    fn safest_move(&self, game: &Minefield, step: Option<&Step>) -> Option<Move> {
        let (squares, proved) = (game.squares(), step.map_or(&[][..], |step| &step.safe));
        let all = proved.iter().copied().chain(0..squares.len());
        let safest = all
            .filter(|&square| squares[square] == Square::Hidden)
            .min_by_key(|&it| self.chances[it]);
        match (safest, proved.first()) {
            (Some(square), _) if self.chances[square] == Chance::SAFE => Some(Move::Dig(square)),
            (_, Some(&flagged)) => Some(Move::Flag(flagged)),
            (safest, None) => safest.map(Move::Dig),
        }
    }
}

impl Minefield {
    /// The hidden squares that a move would dig.
    pub(super) fn targets(&self, step: Move) -> Vec<usize> {
        let is_hidden = |&square: &usize| self.squares()[square] == Square::Hidden;
        match step {
            Move::Flag(_) => Vec::new(),
            Move::Dig(square) if is_hidden(&square) => vec![square],
            Move::Dig(number) => self.field().around(number).filter(is_hidden).collect(),
        }
    }
}
