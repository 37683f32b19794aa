//! The review: the moves that gave up most, and the one at which a lost game turned.
//!
//! The judge glances at every move, from the last to the first, and takes the advisor's full look
//! at any that seems poor. A loss is measured against the worth of a healthy board, not against the
//! best move. So in a game that is already lost, where little is left to lose, nothing counts.

#[cfg(test)]
mod tests;
pub mod wording;

use super::{Advice, Advisor, Board, Reason, Twenty48};
use crate::{
    Attempt, Budget, Direction, Game, Outcome,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity, percent_of},
};

const GLANCE_STEPS: u64 = 4_000;
const MOVES_A_SLICE: usize = 8;
/// After this many full looks, a glance must do.
const MOST_LOOKS: usize = 400;

/// Shares of a healthy board's worth.
const ACCURATE: f32 = 0.005;
const SUSPECT: f32 = 0.015;
const SLIP: f32 = 0.03;
const MISTAKE: f32 = 0.1;
/// A position whose best move is worth less than this is as good as lost.
const HOPELESS: f32 = 0.4;
/// With so many free squares in sixteen, whatever went wrong before has been put right.
const ROOMY: usize = 7;

impl Judged for Twenty48 {
    type Judge = Twenty48Judge;
    /// The way to go instead, and the [tiles](Reason::tiles) that the reason is about.
    type Sketch = (Direction, u64);
    const HEADWAY: &'static str = "points";
    const RACES_THE_CLOCK: bool = false;

    fn headway(&self) -> u32 {
        self.score()
    }
}

/// See the [module](self).
pub struct Twenty48Judge {
    /// The board before each move.
    boards: Vec<Board>,
    is_dead: bool,
    unjudged: usize,
    advisor: Advisor,
    looks: usize,
    choices: usize,
    accurate: usize,
}

/// One move against the best, as shares of a healthy board's worth.
struct Verdict {
    better: Direction,
    best: f32,
    loss: f32,
}

impl Verdict {
    fn of(advice: &Advice, played: Direction) -> Option<Self> {
        let better = advice.best()?;
        let best = advice.health(better)?;
        Some(Self { better, best, loss: best - advice.health(played)? })
    }
}

impl Judge<Twenty48> for Twenty48Judge {
    const LINE: &'static str = wording::LINE;

    fn new(attempt: &Attempt<Twenty48>) -> Self {
        let (mut game, moves) =
            (Twenty48::start(&attempt.record.setup).ok(), &attempt.record.moves);
        let before = |way| Some(game.as_mut()?.play(way).ok()?.shift.before);
        let boards: Vec<Board> = moves.iter().map_while(before).collect();
        let is_dead =
            game.is_some_and(|game| game.outcome() != Outcome::Playing && !game.board().can_move());
        let (advisor, looks, choices, accurate) = Default::default();
        Self { unjudged: boards.len(), boards, is_dead, advisor, looks, choices, accurate }
    }

    fn work(&mut self, attempt: &Attempt<Twenty48>, findings: &mut Findings<Twenty48>) -> usize {
        for index in (0..self.unjudged).rev().take(MOVES_A_SLICE) {
            self.unjudged = index;
            self.judge_move(index, attempt.record.moves[index], findings);
        }
        if self.unjudged == 0 && self.is_dead {
            self.name_turning_point(findings);
        }
        percent_of(self.boards.len() - self.unjudged, self.boards.len())
    }

    fn conclude(&self, _: &Attempt<Twenty48>, findings: &Findings<Twenty48>) -> Conclusion {
        wording::conclusion(
            (self.accurate * 100).checked_div(self.choices),
            self.boards.len(),
            findings,
        )
    }
}

impl Twenty48Judge {
    fn judge_move(&mut self, index: usize, played: Direction, findings: &mut Findings<Twenty48>) {
        let (board, advisor) = (self.boards[index], &mut self.advisor);
        let mut look = |steps| Verdict::of(&advisor.advise(board, &mut Budget::new(steps)), played);
        let mut verdict = look(GLANCE_STEPS);
        if verdict.as_ref().is_some_and(|it| it.loss >= SUSPECT) && self.looks < MOST_LOOKS {
            (verdict, self.looks) = (look(Advisor::STEPS_A_MOVE), self.looks + 1);
        }
        let Some(Verdict { better, best, loss }) = verdict else { return };
        findings.line[index + 1] = Some((best - loss).into());
        if best < HOPELESS {
            return;
        }
        self.choices += 1;
        self.accurate += usize::from(loss < ACCURATE);
        findings.moments.extend((loss >= SLIP).then(|| {
            let reason = Reason::between(board, better, played);
            Moment {
                index,
                kind: wording::kind(reason),
                severity: if loss >= MISTAKE { Severity::Mistake } else { Severity::Slip },
                cost: (loss * 10_000.0) as u32,
                text: wording::mistake(played, better, reason),
                detail: String::new(),
                topic: if reason == Some(Reason::Survives) { "survive" } else { "" },
                is_estimate: true,
                better,
                sketch: (better, reason.map_or(0, |reason| reason.tiles(board, better, played))),
            }
        }));
    }

    /// It is the costliest mistake from which the board never recovered.
    fn name_turning_point(&self, findings: &mut Findings<Twenty48>) {
        let is_roomy = |board: &Board| 16 * board.blanks().count() >= ROOMY * board.squares().len();
        let since = self.boards.iter().rposition(is_roomy).unwrap_or(0);
        let unmended = findings.moments.iter_mut().filter(|moment| moment.index >= since);
        if let Some(moment) = unmended.max_by_key(|moment| moment.cost) {
            moment.severity = Severity::Blunder;
            moment.text.insert_str(0, wording::TURNING_POINT);
        }
    }
}
