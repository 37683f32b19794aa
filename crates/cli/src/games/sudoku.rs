use std::fmt;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use games_core::{
    Budget, Random,
    sudoku::{self, Cage, Grid, Level, Params, Setup, Solutions, Variant},
};
use serde::{Serialize, Serializer};

use crate::{
    batch::Batch,
    input::{Input, Text},
    output::Output,
};

/// For one puzzle. Only a killer with large cages comes near it.
const STEPS: u64 = 100_000_000;

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Make puzzles that have exactly one solution
    Generate {
        /// Set by the hardest technique needed
        #[arg(long, default_value = "medium", value_parser = level_parser())]
        level: Level,
        /// The rules; mini is 6 × 6
        #[arg(long, default_value = "classic", value_parser = variant_parser())]
        variant: Variant,
        #[command(flatten)]
        batch: Batch,
    },
    /// Say whether each puzzle has no solution, one or several
    ///
    /// Give grids in any pasted form, or a puzzle a line with . or 0 for each blank. Give a variant as
    /// a line of JSON, such as `generate --json` prints, or as a game ID of Simon Tatham's Solo.
    Solve(Input),
    /// Rate each puzzle by the hardest technique that it needs
    ///
    /// Give grids in any pasted form, or a puzzle a line with . or 0 for each blank. Give a variant as
    /// a line of JSON, such as `generate --json` prints, or as a game ID of Simon Tatham's Solo.
    Grade(Input),
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| {
        Level::ALL.into_iter().find(|level| level.name() == name).ok_or("no such level")
    })
}

fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::name)).try_map(|name| {
        Variant::ALL.into_iter().find(|variant| variant.name() == name).ok_or("no such variant")
    })
}

impl Verb {
    pub(crate) fn run(self, output: &Output) -> Result<()> {
        match self {
            Self::Generate { level, variant, batch } => output.print_each(batch.seeds()?, |seed| {
                Generated::from_seed(Params::new(variant, level), seed)
            }),
            Self::Solve(input) => {
                let text = input.read()?;
                // A long list of classic puzzles is quicker to hold as bare grids.
                match sudoku::read_all(&text.content) {
                    Ok(grids) => output.print_in_blocks(grids, |grid| Solved::of(grid.into())),
                    Err(_) => output.print_in_blocks(puzzles(text)?, Solved::of),
                }
            }
            Self::Grade(input) => output.print_each(puzzles(input.read()?)?, Graded::of),
        }
    }
}

fn puzzles(text: Text) -> Result<Vec<Setup>> {
    sudoku::read_setups(&text.content).context(text.name)
}

/// The part of a grid that a variant plays on, row by row.
#[derive(Clone, Copy)]
struct Square {
    grid: Grid,
    side: usize,
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.side == 9 {
            return self.grid.fmt(out);
        }
        let cells = self.grid.to_string();
        (0..self.side).try_for_each(|row| out.write_str(&cells[row * 9..][..self.side]))
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

/// What a result says of its puzzle, which is enough to read it back.
#[derive(Serialize)]
struct Puzzle {
    puzzle: Square,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Grid>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<Cage>,
}

impl From<Setup> for Puzzle {
    fn from(setup: Setup) -> Self {
        Self {
            puzzle: Square { grid: setup.givens, side: setup.variant.side() },
            variant: setup.is_variant().then_some(setup.variant),
            regions: setup.regions,
            cages: setup.cages,
        }
    }
}

/// A puzzle in one word: its cells if it is classic, and otherwise its ID in Solo.
fn word(setup: &Setup) -> String {
    match setup.layout() {
        Ok(layout) if setup.is_variant() => layout.solo_id(&setup.givens),
        _ => setup.givens.to_string(),
    }
}

#[derive(Serialize)]
struct Generated {
    #[serde(flatten)]
    puzzle: Puzzle,
    clues: usize,
    level: Level,
    seed: u64,
    #[serde(skip)]
    word: String,
}

impl Generated {
    fn from_seed(params: Params, seed: u64) -> Result<Self> {
        let setup = params.deal(&mut Random::new(seed), &mut Budget::new(STEPS))?;
        let (clues, word) = (setup.givens.filled().len(), word(&setup));
        Ok(Self { puzzle: setup.into(), clues, level: params.level, seed, word })
    }
}

impl fmt::Display for Generated {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { word, clues, level, seed, .. } = self;
        write!(out, "{word}  {}, {clues} clues, seed {seed}", level.name())
    }
}

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    puzzle: Puzzle,
    solutions: u8,
    solution: Option<Square>,
    /// A second solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Square>,
    /// The clues that leave it with none.
    #[serde(skip_serializing_if = "Option::is_none")]
    clash: Option<Square>,
}

impl Solved {
    fn of(setup: Setup) -> Result<Self> {
        let (layout, givens) = (setup.layout()?, &setup.givens);
        let square = |grid| Square { grid, side: setup.variant.side() };
        let found = layout.solutions(givens, &mut Budget::new(STEPS));
        let (solutions, solution, other) = match found.with_context(|| word(&setup))? {
            Solutions::None => (0, None, None),
            Solutions::One(only) => (1, Some(square(only)), None),
            Solutions::Several(one, other) => (2, Some(square(one)), Some(square(other))),
        };
        let clash =
            (solutions == 0).then(|| square(layout.clash(givens, &mut Budget::new(STEPS / 100))));
        Ok(Self { puzzle: setup.into(), solutions, solution, other, clash })
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cells = match (self.solution, self.other) {
            (Some(only), None) => return write!(out, "one solution: {only}"),
            (Some(one), Some(other)) => {
                write!(out, "several solutions: {one} and {other} differ at")?;
                one.grid.differences(&other.grid)
            }
            (None, _) => {
                let clues = self.clash.unwrap_or(self.puzzle.puzzle).grid.filled();
                if clues.is_empty() {
                    let parts = if self.puzzle.cages.is_empty() { "regions" } else { "cages" };
                    return write!(out, "no solution: the {parts} cannot all be filled");
                }
                write!(out, "no solution: the clues clash at")?;
                clues
            }
        };
        cells.iter().try_for_each(|cell| write!(out, " r{}c{}", cell / 9 + 1, cell % 9 + 1))
    }
}

#[derive(Serialize)]
struct Graded {
    #[serde(flatten)]
    puzzle: Puzzle,
    /// A level's name or `beyond`. Like the rating, it is null without exactly one solution.
    level: Option<&'static str>,
    rating: Option<f64>,
    technique: Option<&'static str>,
    /// Whether the techniques finish it.
    explained: bool,
}

impl Graded {
    fn of(setup: Setup) -> Result<Self> {
        let grade = setup.layout()?.grade(&setup.givens, &mut Budget::new(STEPS));
        let grade = grade.with_context(|| word(&setup))?;
        Ok(Self {
            puzzle: setup.into(),
            level: grade.map(|grade| grade.level().map_or("beyond", Level::name)),
            rating: grade.map(|grade| f64::from(grade.tenths()) / 10.0),
            technique: grade.and_then(|grade| Some(grade.hardest()?.name())),
            explained: grade.is_some_and(|grade| grade.is_explained()),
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
