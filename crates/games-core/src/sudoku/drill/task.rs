//! Marking an answer against every use of the technique that the position holds.

use serde::{Deserialize, Serialize};

use super::{posing::STEPS, wording};
use crate::{
    Budget,
    practice::{Line, Mark, Scene, Task},
    sudoku::{
        Candidate, Digits, Hint, Move, Note, Solutions, Step, Sudoku, Technique, solutions,
        solve::Position, wording::deduction,
    },
};

const SINGLES: [Technique; 3] =
    [Technique::BoxSingle, Technique::LineSingle, Technique::NakedSingle];

/// Use a technique.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Find {
    /// `None` for any that places a digit without notes.
    pub(super) technique: Option<Technique>,
}

/// The digits and the notes on show. Without automatic notes, it is all that the digits allow.
pub(super) fn position_of(game: &Sudoku) -> Position<'static> {
    let mut position = Position::of(game.grid());
    for cell in position.blanks().iter().filter(|_| game.is_auto()) {
        (Digits::ALL - game.marks(cell))
            .iter()
            .for_each(|digit| position.remove(Candidate(cell, digit)));
    }
    position
}

impl Find {
    fn steps(&self, position: &Position) -> Vec<Step> {
        let techniques = self.technique.as_ref().map_or(&SINGLES[..], std::slice::from_ref);
        techniques.iter().flat_map(|&technique| position.every_step(technique)).collect()
    }

    /// Each step, with the moves that show that it has been seen.
    fn ways(&self, start: &Sudoku) -> Vec<(Step, Vec<Move>)> {
        let position = position_of(start);
        let way = |step: Step| {
            let moves = match step.placed {
                Some(digit @ Candidate(cell, value)) => {
                    let others =
                        (start.marks(cell) - Digits::of(value)).iter().filter(|_| start.is_auto());
                    [Move::Put(digit)]
                        .into_iter()
                        .chain(others.map(|it| Move::Mark(Candidate(cell, it))))
                        .collect()
                }
                // A player may go straight on to a digit that it uncovers.
                None => {
                    let mut after = position.clone();
                    after.apply(&step);
                    let uncovered =
                        Self { technique: None }.steps(&after).into_iter().flat_map(|it| it.placed);
                    step.removed
                        .iter()
                        .copied()
                        .map(Move::Mark)
                        .chain(uncovered.map(Move::Put))
                        .collect()
                }
            };
            (step, moves)
        };
        self.steps(&position).into_iter().map(way).collect()
    }
}

impl Task<Sudoku> for Find {
    fn sentence(&self, _: &Sudoku) -> String {
        wording::task(self.technique)
    }

    fn answers(&self, start: &Sudoku) -> Vec<Move> {
        let mut answers = Vec::new();
        for answer in self.ways(start).into_iter().flat_map(|(_, moves)| moves) {
            if !answers.contains(&answer) {
                answers.push(answer);
            }
        }
        answers
    }

    fn mark(&self, line: &Line<Sudoku>, step: &Move) -> Mark<Sudoku> {
        let (start, game) = (line.start(), line.game());
        let is_on_show = |game: &Sudoku, Candidate(cell, digit)| {
            game.is_auto() && game.marks(cell).contains(digit)
        };
        let claim = match *step {
            Move::Put(digit) => digit,
            Move::Mark(note) if is_on_show(start, note) && is_on_show(game, note) => note,
            // Notes of the player's own claim nothing.
            _ => return Mark::Open,
        };
        match self.ways(start).into_iter().find(|(_, moves)| moves.contains(step)) {
            Some((found, _)) => {
                let (reason, mut notes) =
                    (deduction(&found, start.grid(), start.layout()), drawing(&found, start));
                notes.extend(matches!(step, Move::Put(_)).then_some(Note::Answer(claim)));
                Mark::Right(vec![line.scene(reason).marking(notes)])
            }
            None => Mark::Wrong(vec![refutation(self.technique, line, step, claim)]),
        }
    }

    fn solution(&self, line: &Line<Sudoku>) -> Vec<Scene<Sudoku>> {
        let start = line.start();
        let steps = self.steps(&position_of(start));
        let Some(step) = steps.iter().min_by_key(|step| step.pattern.len()) else {
            return Vec::new();
        };
        let notes = drawing(step, start);
        let only =
            |is_kept: &dyn Fn(&Note) -> bool| Vec::from_iter(notes.iter().copied().filter(is_kept));
        let mut scenes = vec![
            line.scene(wording::pointer(step)).marking(only(&|it| matches!(it, Note::Shade(_)))),
        ];
        // A chain is walked two links at a time: a weak one, and the strong one that follows.
        for reached in (2..=step.pattern.len()).step_by(2).filter(|_| !step.links.is_empty()) {
            let walked = &step.pattern[..reached];
            let so_far = only(&|note| match note {
                Note::StrongLink(ends) | Note::WeakLink(ends) => {
                    ends.iter().all(|end| walked.contains(end))
                }
                Note::Circle(mark) => walked.contains(mark),
                other => !matches!(other, Note::Strike(_)),
            });
            scenes.push(line.scene(wording::links(walked)).marking(so_far));
        }
        let reason = only(&|note| !matches!(note, Note::Answer(_)));
        scenes.push(line.scene(deduction(step, start.grid(), start.layout())).marking(reason));
        let done = step.placed.map_or(Move::Strike(step.removed.clone()), Move::Put);
        scenes.push(line.then([done]).scene(wording::outcome(step)).moving());
        scenes
    }
}

fn drawing(step: &Step, game: &Sudoku) -> Vec<Note> {
    Hint::Step(step.clone(), position_of(game).digits.to_vec()).notes(game.grid(), game.layout())
}

fn refutation(
    technique: Option<Technique>,
    line: &Line<Sudoku>,
    step: &Move,
    claim: Candidate,
) -> Scene<Sudoku> {
    let Candidate(cell, digit) = claim;
    let truth = match solutions(&line.start().givens, &mut Budget::new(STEPS)) {
        Ok(Solutions::One(truth)) => truth[cell],
        _ => 0,
    };
    let is_put = matches!(step, Move::Put(_));
    match (truth == digit) == is_put {
        true => line.scene(wording::unproved(technique, is_put)).marking(vec![Note::Frame(cell)]),
        false => {
            let notes = vec![Note::Frame(cell), Note::Answer(Candidate(cell, truth))];
            line.scene(wording::untrue(claim, truth)).marking(notes).before(step.clone())
        }
    }
}
