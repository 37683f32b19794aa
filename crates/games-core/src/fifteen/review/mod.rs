//! The review: every move that lengthened the shortest solution.
//!
//! The judge walks back from the end. Sliding back and then finishing is one way home from each
//! position, so it need only look for a shorter one. If there is one, the move was a detour. Near
//! the end those searches are instant, so the first moments come at once.

#[cfg(test)]
mod tests;
mod wording;

use super::{Board, Fifteen, Search, Slide, Solver, quick_solution};
use crate::{
    Attempt, Budget,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity},
};

const STEPS_A_SLICE: u64 = 200_000;
/// After this many slices a position is left to the quick solver. The first also makes the tables.
const SLICES_A_POSITION: usize = 250;
/// The whole review's. What lies before the position that it has reached is then not judged.
const MOST_SLICES: usize = 3_000;
/// The moves that a run of detours must waste to be more than a slip.
const COSTLY: u32 = 6;

impl Judged for Fifteen {
    type Judge = FifteenJudge;
    /// The tile to slide instead.
    type Sketch = u8;
    const HEADWAY: &'static str = "tiles home";
    const RACES_THE_CLOCK: bool = false;

    fn headway(&self) -> u32 {
        let squares = self.board().tiles().iter().enumerate();
        squares.filter(|&(square, &tile)| tile != 0 && self.board().is_home(square)).count() as u32
    }
}

/// See the [module](self).
pub struct FifteenJudge {
    /// What each move did. The last is taken off as it is judged.
    slides: Vec<Slide>,
    steps: usize,
    /// The position after those moves.
    board: Board,
    /// The shortest known way home from there, once it has been looked for.
    way: Option<Way>,
    solver: Solver,
    search: Option<Search>,
    slices_here: usize,
    slices: usize,
}

#[derive(Clone, Copy)]
struct Way {
    length: usize,
    is_proved: bool,
}

/// How a search for a shorter way ended.
struct Searched {
    shorter: Option<Vec<u8>>,
    is_proved: bool,
}

impl Judge<Fifteen> for FifteenJudge {
    const LINE: &'static str = wording::LINE;

    fn new(attempt: &Attempt<Fifteen>) -> Self {
        let mut board = attempt.record.setup.board.clone();
        let moves = attempt.record.moves.iter();
        let slides: Vec<Slide> = moves.filter_map(|&tile| board.slide(tile).ok()).collect();
        let steps = slides.iter().map(|slide| slide.tiles.len()).sum();
        let (way, solver, search, slices_here, slices) = Default::default();
        Self { slides, steps, board, way, solver, search, slices_here, slices }
    }

    fn work(&mut self, attempt: &Attempt<Fifteen>, findings: &mut Findings<Fifteen>) -> usize {
        self.slices += 1;
        if self.slices > MOST_SLICES || !self.board.parity().is_even() {
            findings.has_gaps = true;
            return 100;
        }
        match self.way {
            None => self.measure_the_end(),
            Some(after) => self.judge_last_move(after, findings),
        }
        findings.line[self.slides.len()] = self.way.map(|way| way.length as f64);
        let moves = attempt.record.moves.len();
        let judged = moves - self.slides.len() + usize::from(self.way.is_some());
        judged * 100 / (moves + 1)
    }

    fn conclude(&self, attempt: &Attempt<Fifteen>, findings: &Findings<Fifteen>) -> Conclusion {
        let par = self.way.filter(|_| self.slides.is_empty());
        let left = findings.line.last().copied().flatten().unwrap_or(0.0) as usize;
        wording::conclusion(&wording::Tally {
            steps: self.steps,
            par: par.map(|par| par.length),
            wasted: par.map(|par| self.steps + left - par.length),
            detours: findings.moments.len(),
            is_proved: par.is_some_and(|par| par.is_proved)
                && findings.moments.iter().all(|moment| !moment.is_estimate),
            is_solvable: self.board.parity().is_even(),
            duration_ms: attempt.duration_ms(),
        })
    }
}

impl FifteenJudge {
    fn measure_the_end(&mut self) {
        if let Some(Searched { shorter, is_proved }) = self.search(&self.board.clone(), usize::MAX)
        {
            self.way = Some(Way { length: shorter.map_or(0, |tiles| tiles.len()), is_proved });
        }
    }

    fn judge_last_move(&mut self, after: Way, findings: &mut Findings<Fifteen>) {
        let Some(played) = self.slides.last().cloned() else { return };
        let mut before = self.board.clone();
        // The tile that led the slide is now the farthest from the gap, and takes the rest back.
        let _ = before.slide(played.tiles[0]);
        let as_played = after.length + played.tiles.len();
        let Some(Searched { shorter, is_proved }) = self.search(&before, as_played) else { return };
        self.slides.pop();
        let length = shorter.as_ref().map_or(as_played, Vec::len);
        let better = shorter.and_then(|tiles| before.slide_of(first_change(&tiles, &played)?).ok());
        if let Some(better) = better {
            let (wasted, is_estimate) = (as_played - length, !after.is_proved);
            let index = self.slides.len();
            // A detour matters as much as all that follow it without a break.
            let next = findings.moments.iter().find(|moment| moment.index == index + 1);
            let cost = wasted as u32 + next.map_or(0, |moment| moment.cost);
            let tile = better.tiles[better.tiles.len() - 1];
            findings.moments.iter_mut().filter(|it| it.index == index + 1).for_each(demote);
            findings.moments.push(Moment {
                index,
                kind: "detour",
                severity: if cost >= COSTLY { Severity::Mistake } else { Severity::Slip },
                cost,
                text: wording::detour(&played, &better, length, wasted, cost),
                detail: String::new(),
                topic: "",
                is_estimate,
                better: tile,
                sketch: tile,
            });
        }
        (self.board, self.way) = (before, Some(Way { length, is_proved }));
    }

    /// One slice of the search for a solution of fewer moves than `to_beat`. `None` if it goes on.
    fn search(&mut self, board: &Board, to_beat: usize) -> Option<Searched> {
        if board.is_solved() {
            return Some(Searched { shorter: None, is_proved: true });
        }
        self.slices_here += 1;
        let search = self.search.take().or_else(|| self.solver.search(board).ok());
        let searched = match search.filter(|_| self.slices_here <= SLICES_A_POSITION) {
            Some(mut search) => {
                match self.solver.resume_below(
                    &mut search,
                    to_beat,
                    &mut Budget::new(STEPS_A_SLICE),
                ) {
                    Ok(shorter) => Searched { shorter, is_proved: true },
                    Err(_) => {
                        self.search = Some(search);
                        return None;
                    }
                }
            }
            None => {
                let shorter = quick_solution(board).filter(|tiles| tiles.len() < to_beat);
                Searched { shorter, is_proved: false }
            }
        };
        self.slices_here = 0;
        Some(searched)
    }
}

/// The tile to tap to follow a solution as far as it parts from the slide that was played.
fn first_change(solution: &[u8], played: &Slide) -> Option<u8> {
    let shared = solution.iter().zip(&played.tiles).take_while(|(one, other)| one == other).count();
    (shared < played.tiles.len()).then(|| solution[shared.saturating_sub(1)])
}

/// Only the first of a run of detours stands for the run.
fn demote(moment: &mut Moment<Fifteen>) {
    (moment.severity, moment.cost) = (Severity::Slip, 0);
}
