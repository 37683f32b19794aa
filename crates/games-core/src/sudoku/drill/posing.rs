//! Finding a position in which a technique is the easiest that applies.
//!
//! A puzzle is dug, and solved by the easier techniques. Where those run out and the one wanted
//! does not apply either, a false note is struck, as a harder technique would have done. Some
//! techniques turn up so seldom that the seeds which lead to them are kept in a file.

use crate::{
    Budget, Random, Record,
    sudoku::{
        Candidate, Dig, Grid, Level, Move, Removal, Solutions, Sudoku, Technique, solutions,
        solve::Position,
    },
};

/// A line for each rare technique: its topic's key, and then seeds.
const SEEDS: &str = include_str!("../../../data/sudoku/drill-seeds.txt");
/// A technique is rare if the last of its first so many seeds is past [`RARE_FROM`].
const SEEDS_KEPT: usize = 16;
const RARE_FROM: u64 = 1_200;
/// Ample for digging one puzzle, or solving it.
pub(super) const STEPS: u64 = 1_000_000;
/// With fewer blanks, anything can be seen at a glance.
const FEWEST_BLANKS: usize = 12;

impl Technique {
    pub(super) fn needs_notes(self) -> bool {
        self.level() > Level::Easy
    }
}

pub(super) fn position_for(technique: Technique, random: &mut Random) -> Option<Record<Sudoku>> {
    let seed = random.pick(&stored_seeds(technique)).copied();
    search(technique, seed.unwrap_or_else(|| random.seed()))
}

pub(super) fn stored_seeds(technique: Technique) -> Vec<u64> {
    let lines = SEEDS.lines().filter_map(|line| line.split_once(' '));
    let own = lines.filter(|&(key, _)| key == technique.topic().key);
    own.flat_map(|(_, seeds)| seeds.split(' ').flat_map(str::parse)).collect()
}

/// The lines of the file of seeds. The rarest takes a minute or so.
pub fn find_seeds() -> impl Iterator<Item = String> {
    Technique::CLASSIC.iter().filter_map(|&technique| {
        let seeds: Vec<u64> =
            (0..).filter(|&seed| search(technique, seed).is_some()).take(SEEDS_KEPT).collect();
        let line = seeds
            .iter()
            .fold(technique.topic().key.into(), |line: String, seed| format!("{line} {seed}"));
        (seeds.last() > Some(&RARE_FROM)).then_some(line)
    })
}

pub(super) fn search(technique: Technique, seed: u64) -> Option<Record<Sudoku>> {
    let (random, budget) = (&mut Random::new(seed), &mut Budget::new(STEPS));
    // A beginner's techniques get a beginner's grid.
    let clues = if technique <= Technique::BoxSingle { 40 } else { 0 };
    let givens = Dig::new(Removal::Counted, random).down_to(clues, budget).ok()?;
    let Ok(Solutions::One(truth)) = solutions(&givens, budget) else { return None };
    let mut position = Position::of(&givens);
    while position.blanks().len() >= FEWEST_BLANKS {
        match position.step_up_to(technique) {
            Some(step) if step.technique == technique => {
                return Some(record_of(givens, &truth, &position, technique.needs_notes()));
            }
            Some(step) => position.apply(&step),
            None if technique.needs_notes() => {
                let marks =
                    marks_of(&position).filter(|&Candidate(cell, digit)| truth[cell] != digit);
                position.remove(*random.pick(&marks.collect::<Vec<_>>())?);
            }
            // With no notes on show, only a digit can move things on.
            None => {
                let cell = *random.pick(&position.blanks().iter().collect::<Vec<_>>())?;
                position.place(Candidate(cell, truth[cell]));
            }
        }
    }
    None
}

fn marks_of(position: &Position) -> impl Iterator<Item = Candidate> {
    (0..81).flat_map(|cell| position.digits[cell].iter().map(move |digit| Candidate(cell, digit)))
}

/// The moves that lead from the clues to a position.
pub(super) fn record_of(
    givens: Grid,
    truth: &Grid,
    position: &Position,
    shows_notes: bool,
) -> Record<Sudoku> {
    let (mut grid, mut moves) = (givens, Vec::new());
    for cell in (truth.filled() - givens.filled() - position.blanks()).iter() {
        grid.0[cell] = truth[cell];
        moves.push(Move::Put(Candidate(cell, truth[cell])));
    }
    if shows_notes {
        let is_struck =
            |&Candidate(cell, digit): &Candidate| !position.digits[cell].contains(digit);
        let struck: Vec<Candidate> = marks_of(&Position::of(&grid)).filter(is_struck).collect();
        moves.push(Move::Auto(true));
        moves.extend((!struck.is_empty()).then_some(Move::Strike(struck)));
    }
    Record { setup: givens.into(), moves }
}
