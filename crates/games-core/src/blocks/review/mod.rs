//! The review: pieces that buried a hole or spoiled the stack, and keys that were wasted.
//!
//! Each placement is held against the solver's for the same piece, well and hold. The solver is
//! good but not proved best, so that is an estimate.

pub(super) mod finesse;
mod hint;
#[cfg(test)]
mod tests;
pub(super) mod wording;

use std::ops::Range;

use self::wording::{Fault, Merit};
pub use self::{finesse::finesse_fault, hint::Hint};
use super::{ADVICE_STEPS, Action, Blocks, Landing, Move, Piece, Well, advise};
use crate::{
    Attempt, Budget, Game,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity, percent_of},
};

const PIECES_A_SLICE: usize = 20;
/// A hole that is gone within so many pieces was part of a plan, such as a spin.
const PIECES_TO_MEND: usize = 3;
/// How many more steps up and down than the solver's a placement must leave, to have cost much.
const COSTLY_BUMPS: u32 = 8;
const LEAST_WASTED_KEYS: usize = 2;
const LINES_A_SPLIT: u32 = 10;

impl Judged for Blocks {
    type Judge = BlocksJudge;
    /// The squares where the piece landed, and those where it should have.
    type Sketch = [[(i8, i8); 4]; 2];
    const HEADWAY: &'static str = "lines";
    const RACES_THE_CLOCK: bool = true;

    fn headway(&self) -> u32 {
        self.counted_lines()
    }
}

/// See the [module](self).
#[derive(Default)]
pub struct BlocksJudge {
    /// As it was when the piece in play came in.
    game: Option<Blocks>,
    played: usize,
    tally: wording::Tally,
}

/// One piece, from coming in to landing.
struct Placement {
    moves: Range<usize>,
    before: Blocks,
    landing: Landing,
    after: Blocks,
}

impl Placement {
    /// `None` if the moves run out first.
    fn of(before: &Blocks, moves: &[Move], first: usize) -> Option<Self> {
        let mut after = before.clone();
        let mut landings = (first..)
            .zip(&moves[first..])
            .filter_map(|(index, step)| Some((index, after.play(step).ok()?.landing?)));
        let (last, landing) = landings.next()?;
        Some(Self { moves: first..last + 1, before: before.clone(), landing, after })
    }

    /// The solver's plan for the piece in play, and what comes of it.
    fn advised(before: &Blocks) -> Option<(Vec<Action>, Self)> {
        let plan = advise(before, &mut Budget::new(ADVICE_STEPS)).ok()?;
        let placement = Self::of(before, &Vec::from_iter(plan.iter().map(|&it| Move(0, it))), 0)?;
        Some((plan, placement))
    }

    fn new_holes(&self) -> u32 {
        holes(self.after.well()).saturating_sub(holes(self.before.well()))
    }

    /// The best that can be said for it.
    fn merit(&self) -> Merit {
        match (self.landing.lines(), self.new_holes()) {
            (0, 0) if bumps(self.after.well()) < bumps(self.before.well()) => Merit::Flattens,
            (0, holes) => Merit::Buries(holes),
            (lines, _) => Merit::Clears(lines),
        }
    }

    fn next(&self, moves: &[Move]) -> Option<Self> {
        Self::of(&self.after, moves, self.moves.end)
    }

    /// The first move that parts from a plan, and the plan's move there. Letting the piece fall
    /// parts from it too, so that there is still room to play on from that move.
    fn parting(&self, moves: &[Move], plan: &[Action]) -> (usize, Move) {
        let (mut game, mut planned) = (self.before.clone(), plan.iter().peekable());
        for index in self.moves.clone() {
            let Move(_, action) = moves[index];
            if planned.next_if_eq(&&action).is_none() {
                let better = planned.next().map(|&action| Move(0, action));
                match better.filter(|better| game.play(better).is_ok()) {
                    Some(better) => return (index, better),
                    None => break,
                }
            }
            let _ = game.play(&moves[index]);
        }
        (self.moves.start, Move(0, plan[0]))
    }
}

impl Judge<Blocks> for BlocksJudge {
    const LINE: &'static str = wording::LINE;

    fn new(attempt: &Attempt<Blocks>) -> Self {
        Self { game: Blocks::start(&attempt.record.setup).ok(), ..Self::default() }
    }

    fn work(&mut self, attempt: &Attempt<Blocks>, findings: &mut Findings<Blocks>) -> usize {
        let moves = &attempt.record.moves;
        findings.line[0] = Some(0.0);
        for _ in 0..PIECES_A_SLICE {
            let placement =
                self.game.take().and_then(|game| Placement::of(&game, moves, self.played));
            let Some(placement) = placement else { return 100 };
            let finesse = self.count(&placement, moves);
            findings.moments.extend(misplacement(&placement, moves).or(finesse));
            self.played = placement.moves.end;
            findings.line[self.played] =
                heights(placement.after.well()).into_iter().max().map(f64::from);
            self.game = Some(placement.after);
        }
        percent_of(self.played, moves.len())
    }

    fn conclude(&self, attempt: &Attempt<Blocks>, findings: &Findings<Blocks>) -> Conclusion {
        // The clock may have run on after the last piece landed, as it does in Two minutes.
        let waits = attempt.record.moves.iter().map(|step| u32::from(step.0));
        wording::conclusion(&self.tally, waits.fold(0, u32::saturating_add), findings)
    }
}

impl BlocksJudge {
    /// Adds a piece to the figures. Its keys are a moment if enough of them were wasted.
    fn count(&mut self, placement: &Placement, moves: &[Move]) -> Option<Moment<Blocks>> {
        let (Placement { before, landing, after, .. }, tally) = (placement, &mut self.tally);
        let own = &moves[placement.moves.clone()];
        tally.pieces += 1;
        tally.keys += finesse::presses(own).len();
        if after.mode().is_against_the_clock()
            && after.counted_lines() / LINES_A_SPLIT > before.counted_lines() / LINES_A_SPLIT
        {
            tally.splits_ms.push(after.elapsed_ms());
        }
        let (pressed, fewest) = finesse::compare(before.well(), landing.piece, own)?;
        let wasted = pressed.saturating_sub(fewest.len());
        tally.finesse_faults += usize::from(wasted > 0);
        let hold = own.iter().map(|step| step.1).find(|&action| action == Action::Hold);
        let plan: Vec<Action> =
            hold.into_iter().chain(fewest.clone()).chain([Action::Drop]).collect();
        let fault = Fault::Keys { pressed, fewest };
        (wasted >= LEAST_WASTED_KEYS).then(|| moment(placement, moves, &plan, landing.piece, fault))
    }
}

fn misplacement(placement: &Placement, moves: &[Move]) -> Option<Moment<Blocks>> {
    let Placement { before, after, .. } = placement;
    let (plan, advised) = Placement::advised(before)?;
    let (own, best) = (after.well(), advised.after.well());
    let allowed = holes(before.well()).max(holes(best));
    let later = std::iter::successors(placement.next(moves), |later| later.next(moves));
    let is_mended = || later.take(PIECES_TO_MEND).any(|later| holes(later.after.well()) <= allowed);
    let fault = if after.outcome() == crate::Outcome::Lost && !advised.after.outcome().is_over() {
        Fault::ToppedOut
    } else if holes(own) > allowed {
        (!is_mended()).then_some(Fault::Holes(placement.new_holes(), advised.merit()))?
    } else if advised.landing.cleared == 0 && holes(best) <= holes(own) {
        Fault::Bumps(bumps(own).checked_sub(bumps(best)).filter(|&more| more >= COSTLY_BUMPS)?)
    } else {
        return None;
    };
    Some(moment(placement, moves, &plan, advised.landing.piece, fault))
}

fn moment(
    placement: &Placement,
    moves: &[Move],
    plan: &[Action],
    better: Piece,
    fault: Fault,
) -> Moment<Blocks> {
    let (played, (index, better_move)) = (placement.landing.piece, placement.parting(moves, plan));
    let (kind, severity, cost) = match &fault {
        Fault::ToppedOut => ("top-out", Severity::Blunder, 0),
        Fault::Holes(holes, _) => (wording::HOLE, Severity::Mistake, *holes),
        Fault::Bumps(bumps) => ("rough", Severity::Slip, *bumps),
        Fault::Keys { pressed, fewest } => {
            (wording::FINESSE, Severity::Note, (pressed - fewest.len()) as u32)
        }
    };
    Moment {
        index,
        kind,
        severity,
        cost,
        text: wording::fault(&fault, played.shape(), better.shape(), plan.contains(&Action::Hold)),
        detail: String::new(),
        topic: if kind == wording::FINESSE { "fewest-keys" } else { "" },
        is_estimate: !matches!(fault, Fault::Keys { .. }),
        better: better_move,
        sketch: [played.squares(), better.squares()],
    }
}

fn heights(well: &Well) -> Vec<i8> {
    (0..Well::COLUMNS).map(|x| well.height(x)).collect()
}

/// Empty squares with a filled one above them.
pub(super) fn holes(well: &Well) -> u32 {
    let under = |x| (0..well.height(x)).filter(move |&y| well.at(x, y).is_none());
    (0..Well::COLUMNS).flat_map(under).count() as u32
}

/// The steps up and down along the top. The lowest column is left out: it may be kept open for an I.
fn bumps(well: &Well) -> u32 {
    let mut heights = heights(well);
    let lowest = (0..heights.len()).min_by_key(|&x| heights[x]);
    heights.remove(lowest.unwrap_or(0));
    heights.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum()
}
