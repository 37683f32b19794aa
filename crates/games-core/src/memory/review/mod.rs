//! The review: each miss, and which number was taken for which.

#[cfg(test)]
mod tests;
mod wording;

use super::{Memory, Mode, Move, Phase};
use crate::{
    Attempt, Game,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity},
};

impl Judged for Memory {
    type Judge = MemoryJudge;
    /// The position after the miss shows all that there is to see.
    type Sketch = ();
    const HEADWAY: &'static str = "recalled";
    const RACES_THE_CLOCK: bool = false;

    fn headway(&self) -> u32 {
        let cleared = (0..self.cleared()).map(|round| u32::from(self.mode.numbers(round)));
        let is_under_way = self.phase() == Phase::Recalling;
        cleared.sum::<u32>() + if is_under_way { self.found().into() } else { 0 }
    }
}

/// See the [module](self).
#[derive(Default)]
pub struct MemoryJudge {
    /// The wait before each tap from memory.
    taps_ms: Vec<u32>,
    last: Option<Memory>,
}

impl Judge<Memory> for MemoryJudge {
    const LINE: &'static str = wording::LINE;

    fn new(_: &Attempt<Memory>) -> Self {
        Self::default()
    }

    fn work(&mut self, attempt: &Attempt<Memory>, findings: &mut Findings<Memory>) -> usize {
        let Ok(mut game) = Memory::start(&attempt.record.setup) else { return 100 };
        for (index, step) in attempt.record.moves.iter().enumerate() {
            let (Ok(event), &Move::Tap(square, ms)) = (game.play(step), step) else { continue };
            if event.from == Phase::Recalling {
                self.taps_ms.push(ms);
                findings.line[index + 1] = Some(ms.into());
            }
            if game.phase() == Phase::Missed(square) {
                findings.moments.push(miss(index, square, ms, &game));
            }
        }
        self.last = Some(game);
        100
    }

    fn conclude(&self, attempt: &Attempt<Memory>, findings: &Findings<Memory>) -> Conclusion {
        let voided = attempt.record.moves.iter().filter(|&&step| step == Move::Void).count();
        let conclude = |game| wording::conclusion(game, &self.taps_ms, voided, findings);
        self.last.as_ref().map(conclude).unwrap_or_default()
    }
}

fn miss(index: usize, square: u8, ms: u32, game: &Memory) -> Moment<Memory> {
    let (wanted, tapped) = (game.found() + 1, game.number_on(square).unwrap_or(0));
    let right = game.layout()[usize::from(game.found())];
    let is_beside = game.mode.distance(square, right) <= 1;
    let kind = match (is_beside, tapped == wanted + 1) {
        (true, _) => wording::NEIGHBOUR,
        (false, true) => wording::SKIP,
        (false, false) => "miss",
    };
    Moment {
        index,
        kind,
        severity: if game.outcome().is_over() && !game.has_won() {
            Severity::Blunder
        } else {
            Severity::Mistake
        },
        cost: (game.numbers() - game.found()).into(),
        text: match game.mode {
            Mode::Sequence => wording::sequence_miss(kind, wanted, tapped, game.numbers()),
            Mode::Pattern => wording::pattern_miss(kind, game.found(), game.numbers()),
            _ => wording::miss(kind, wanted, tapped, game.numbers()),
        },
        detail: String::new(),
        topic: "",
        is_estimate: false,
        better: Move::Tap(right, ms),
        sketch: (),
    }
}
