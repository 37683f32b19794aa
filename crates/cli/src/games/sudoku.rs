use std::fmt;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use games_core::{
    Budget, Random,
    sudoku::{self, Grid, Level, Removal, Setup, Solutions},
};
use serde::Serialize;

use crate::{batch::Batch, input::Input, output::Output};

/// For one puzzle. The hardest known need a few thousand.
const STEPS: u64 = 100_000_000;

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Make symmetric puzzles that have exactly one solution
    Generate {
        /// Set by the hardest technique needed
        #[arg(long, default_value = "medium", value_parser = level_parser())]
        level: Level,
        #[command(flatten)]
        batch: Batch,
    },
    /// Say whether each puzzle has no solution, one or several
    ///
    /// Give grids in any pasted form, or a puzzle a line with . or 0 for each blank.
    Solve(Input),
    /// Rate each puzzle by the hardest technique that it needs
    ///
    /// Give grids in any pasted form, or a puzzle a line with . or 0 for each blank.
    Grade(Input),
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| {
        Level::ALL.into_iter().find(|level| level.name() == name).ok_or("no such level")
    })
}

impl Verb {
    pub(crate) fn run(self, output: &Output) -> Result<()> {
        match self {
            Self::Generate { level, batch } => {
                output.print_each(batch.seeds()?, |seed| Generated::from_seed(level, seed))
            }
            Self::Solve(input) => output.print_in_blocks(puzzles(&input)?, Solved::of),
            Self::Grade(input) => output.print_each(puzzles(&input)?, Graded::of),
        }
    }
}

fn puzzles(input: &Input) -> Result<Vec<Grid>> {
    let text = input.read()?;
    sudoku::read_all(&text.content).context(text.name)
}

#[derive(Serialize)]
struct Generated {
    puzzle: Grid,
    clues: usize,
    level: Level,
    seed: u64,
}

impl Generated {
    fn from_seed(level: Level, seed: u64) -> Result<Self> {
        let (random, budget) = (&mut Random::new(seed), &mut Budget::new(STEPS));
        let puzzle = Setup::deal(level, Removal::Counted, random, budget)?.givens;
        Ok(Self { puzzle, clues: puzzle.filled().len(), level, seed })
    }
}

impl fmt::Display for Generated {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}  {}, {} clues, seed {}",
            self.puzzle,
            self.level.name(),
            self.clues,
            self.seed
        )
    }
}

#[derive(Serialize)]
struct Solved {
    puzzle: Grid,
    solutions: u8,
    solution: Option<Grid>,
    /// A second solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Grid>,
    /// The clues that leave it with none.
    #[serde(skip_serializing_if = "Option::is_none")]
    clash: Option<Grid>,
}

impl Solved {
    fn of(puzzle: Grid) -> Result<Self> {
        let found = sudoku::solutions(&puzzle, &mut Budget::new(STEPS));
        let (solutions, solution, other) = match found.context(puzzle)? {
            Solutions::None => (0, None, None),
            Solutions::One(only) => (1, Some(only), None),
            Solutions::Several(one, other) => (2, Some(one), Some(other)),
        };
        let clash = (solutions == 0).then(|| sudoku::clash(&puzzle, &mut Budget::new(STEPS / 100)));
        Ok(Self { puzzle, solutions, solution, other, clash })
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cells = match (self.solution, self.other) {
            (Some(only), None) => return write!(out, "one solution: {only}"),
            (Some(one), Some(other)) => {
                write!(out, "several solutions: {one} and {other} differ at")?;
                one.differences(&other)
            }
            (None, _) => {
                write!(out, "no solution: the clues clash at")?;
                self.clash.unwrap_or(self.puzzle).filled()
            }
        };
        cells.iter().try_for_each(|cell| write!(out, " r{}c{}", cell / 9 + 1, cell % 9 + 1))
    }
}

#[derive(Serialize)]
struct Graded {
    puzzle: Grid,
    /// A level's name or `beyond`. Like the rating, it is null without exactly one solution.
    level: Option<&'static str>,
    rating: Option<f64>,
    technique: Option<&'static str>,
}

impl Graded {
    fn of(puzzle: Grid) -> Result<Self> {
        let grade = sudoku::grade(&puzzle, &mut Budget::new(STEPS)).context(puzzle)?;
        Ok(Self {
            puzzle,
            level: grade.map(|grade| grade.level().map_or("beyond", Level::name)),
            rating: grade.map(|grade| f64::from(grade.tenths()) / 10.0),
            technique: grade.and_then(|grade| Some(grade.hardest()?.name())),
        })
    }
}

impl fmt::Display for Graded {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.level.zip(self.rating), self.technique) {
            (Some((level, rating)), Some(technique)) => {
                write!(out, "{rating:.1} {level}: {technique}")
            }
            (Some((_, rating)), None) => write!(out, "{rating:.1} beyond these techniques"),
            (None, _) => write!(out, "no grade: it does not have exactly one solution"),
        }
    }
}
