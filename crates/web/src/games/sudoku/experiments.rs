use games_core::{
    Random,
    session::Playable,
    sudoku::{self, Dig, Evidence, Level, Removal, Sudoku},
};

use super::{jobs::budget, wording};
use crate::{
    figures::{Chart, Experiment, Kind, Series, Tone, Unit, percent, share},
    shell::format,
};

/// How often a puzzle has several solutions, as its clues are taken out with and without counting.
#[derive(Default)]
pub(super) struct Several {
    /// For each of `REMOVALS`, at each number of `CLUES`.
    counts: [[u32; Several::CLUES.len()]; 2],
}

impl Several {
    const CLUES: [usize; 10] = [70, 65, 60, 55, 50, 45, 40, 35, 30, 25];
    /// The places in `CLUES` that the summary quotes.
    const QUOTED: [usize; 2] = [6, 8];
    const REMOVALS: [(Removal, &str, Tone); 2] = [
        (Removal::Unchecked, "Unchecked", Tone::Broken),
        (Removal::Counted, "Counted", Tone::Fair),
    ];
}

impl Experiment for Several {
    const NAME: &'static str = "sudoku-several";
    const TRIALS: u32 = 2_000;

    fn trial(&mut self, random: &mut Random) {
        for (counts, (removal, ..)) in self.counts.iter_mut().zip(Self::REMOVALS) {
            let (mut dig, budget) = (Dig::new(removal, random), &mut budget());
            for (count, clues) in counts.iter_mut().zip(Self::CLUES) {
                let found =
                    dig.down_to(clues, budget).and_then(|puzzle| sudoku::count(&puzzle, 2, budget));
                *count += u32::from(found == Ok(2));
            }
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [unchecked, counted] = &self.counts;
        let [generous, usual] = Self::QUOTED.map(|at| {
            format!("{} at {} clues", percent(share(unchecked[at], trials)), Self::CLUES[at])
        });
        let failures = format::count(counted.iter().sum::<u32>(), "time");
        format!(
            "Unchecked puzzles with several solutions: {generous}, and {usual}. With counting, it \
             happened {failures}."
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let lines = self.counts.iter().zip(Self::REMOVALS).map(|(counts, (_, name, tone))| {
            Series::new(name, tone, counts.map(|count| share(count, trials)))
        });
        let title = "Puzzles with several solutions";
        let chart = Chart::new(Kind::Lines, Unit::Percent, title, Self::CLUES, lines);
        vec![chart.axes("Clues aimed for", "Share of puzzles")]
    }
}

/// How little the number of clues says: fully dug puzzles and their clues, by level.
#[derive(Default)]
pub(super) struct Levels {
    /// The last place is for puzzles beyond the techniques.
    puzzles: [u32; 6],
    clues: [u32; 6],
}

impl Levels {
    fn mean_clues(&self, index: usize) -> f64 {
        share(self.clues[index], self.puzzles[index])
    }
}

impl Experiment for Levels {
    const NAME: &'static str = "sudoku-levels";
    const TRIALS: u32 = 2_000;

    fn trial(&mut self, random: &mut Random) {
        // The evidence has the level, and spends no time on explaining what is past Master.
        if let Ok(puzzle) = Dig::new(Removal::Counted, random).down_to(0, &mut budget())
            && let Some(Evidence::One(grade)) = Sudoku::examine(&puzzle.into())
        {
            let index = grade.level().map_or(Level::ALL.len(), |level| level as usize);
            self.puzzles[index] += 1;
            self.clues[index] += puzzle.filled().len() as u32;
        }
    }

    fn summary(&self, trials: u32) -> String {
        let mean = |level: Level| Unit::Decimal.format(self.mean_clues(level as usize));
        format!(
            "{} were easy, though no more clues could go. Easy puzzles had {} clues on average, and \
             master puzzles {}.",
            percent(share(self.puzzles[Level::Easy as usize], trials)),
            mean(Level::Easy),
            mean(Level::Master),
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let names = || Level::ALL.map(wording::level).into_iter().chain(["Beyond".into()]).zip(0..);
        let shares = names().map(|(name, at)| (name, Tone::Fair, share(self.puzzles[at], trials)));
        let clues = names().map(|(name, at)| (name, Tone::Other, self.mean_clues(at)));
        vec![
            Chart::compare(Unit::Percent, "Puzzles of each level", shares),
            Chart::compare(Unit::Decimal, "Their clues, on average", clues),
        ]
    }
}
