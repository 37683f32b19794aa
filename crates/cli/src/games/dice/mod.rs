mod results;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ValueEnum, value_parser};
use games_core::{
    Budget, Date, Random,
    dice::{Brief, Daily, Dice, Goal, LabPuzzle, Mechanic, OrderTrial, Puzzle, STEPS},
};

use self::results::{Checked, Day, Invented, Orders, Solved};
use crate::{
    batch::Batch,
    error::CheckFailed,
    input::{Input, Text},
    output::Output,
};

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Draw a puzzle file's map, with its figures and a shortest solution
    Solve {
        #[command(flatten)]
        input: Input,
        /// Attacks to try before settling for counts marked "at least"
        #[arg(long, value_name = "N", default_value_t = STEPS)]
        steps: u64,
    },
    /// Tabulate the figures of puzzles, and exit with 1 if any is unsound
    ///
    /// A sound puzzle is solvable, needs each of its mechanics and any faces, has the level that it claims, and
    /// from level 3 is solved by no simple rule.
    Check {
        /// Puzzle files, or `-` for standard input [default: the shipped puzzles]
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Make the puzzle of a date
    Daily {
        /// The first day, as 2027-01-04
        #[arg(long)]
        date: Date,
        /// How many days in a row
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(i32).range(1..))]
        days: i32,
        /// The rule set: lab or faces. Each has a daily of its own
        #[arg(long, default_value = "lab", value_parser = dice)]
        dice: Dice,
        /// Steps for each day's search. Any but the default may give another puzzle
        #[arg(long, value_name = "N", default_value_t = Daily::STEPS)]
        steps: u64,
    },
    /// Invent sound puzzles to a specification
    Search(Search),
    /// Count the random boards on which an absorbing stack's order of attacks matters
    Absorber {
        /// How many boards
        #[arg(long, value_name = "N", default_value_t = 6_000)]
        boards: u32,
        /// The seed of the whole run
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
}

#[derive(clap::Args)]
pub(crate) struct Search {
    /// The level, from 1 to 5
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..=5))]
    level: u8,
    /// The rule set: lab or faces
    #[arg(long, default_value = "lab", value_parser = dice)]
    dice: Dice,
    /// The fewest attacks ahead that a sensible player must see
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(0..=10))]
    lookahead: u8,
    /// Exactly the mechanics to use: vanguard, plunder, absorber, fortress, tower, portal
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = mechanic)]
    mechanics: Vec<Mechanic>,
    /// The kind of goal [default: any]
    #[arg(long)]
    goal: Option<GoalKind>,
    /// The least par [default: the level plus 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=12))]
    par: Option<u8>,
    /// The most tiles
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = value_parser!(u8).range(7..=15))]
    tiles: u8,
    /// The most variants; 1 allows no cook
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    variants: u64,
    /// Steps to spend on each puzzle before giving up
    #[arg(long, value_name = "N", default_value_t = 300_000_000)]
    steps: u64,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalKind {
    Own,
    Capture,
    Eliminate,
}

fn mechanic(name: &str) -> Result<Mechanic> {
    let names = Mechanic::ALL.map(Mechanic::name).join(", ");
    Mechanic::named(name.trim()).with_context(|| format!("the mechanics are {names}"))
}

fn dice(name: &str) -> Result<Dice> {
    Dice::named(name.trim()).context("the dice are lab or faces")
}

impl Verb {
    pub(crate) fn run(self, output: &Output) -> Result<()> {
        match self {
            Self::Solve { input, steps } => output.print(&Solved::new(read(input.read()?)?, steps)),
            Self::Check { files } => check(&files, output),
            Self::Daily { date, days, dice, steps } => {
                let last = date.plus_days(days - 1);
                ensure!(last.plus_days(1 - days) == date, "the calendar ends on {last}");
                output.print_each(0..days, |day| {
                    let date = date.plus_days(day);
                    Ok(Day::new(date, &Daily::with_dice(dice, date, steps)))
                })
            }
            Self::Search(search) => search.run(output),
            Self::Absorber { boards, seed } => {
                let mut random = Random::new(seed);
                output.print(&Orders::count((0..boards).map(|_| OrderTrial::run(&mut random))))
            }
        }
    }
}

fn read(Text { name, content }: Text) -> Result<Puzzle> {
    content.parse().map_err(|error| anyhow!("{name}, {error}"))
}

fn check(files: &[PathBuf], output: &Output) -> Result<()> {
    let from_file = |path: &PathBuf| {
        let text = Text::read(path)?;
        Ok((text.name.clone(), read(text)?))
    };
    let puzzles: Vec<(String, Puzzle)> = match files {
        [] => LabPuzzle::all().map(|shipped| (shipped.slug().into(), shipped.puzzle())).collect(),
        _ => files.iter().map(from_file).collect::<Result<_>>()?,
    };
    let (total, mut unsound) = (puzzles.len(), 0);
    output.print_each(puzzles.into_iter().enumerate(), |(index, (source, puzzle))| {
        let checked = Checked::new(source, puzzle, index == 0);
        unsound += usize::from(!checked.is_sound());
        Ok(checked)
    })?;
    ensure!(unsound == 0, CheckFailed { cause: format!("{unsound} of {total} failed the check") });
    Ok(())
}

impl Search {
    fn run(self, output: &Output) -> Result<()> {
        let mut brief = Brief::new(self.level);
        brief.par = self.par.map_or(brief.par, |least| least..=least.max(10));
        brief.goal = self.goal.map(|kind| match kind {
            GoalKind::Own => Goal::Own(0),
            GoalKind::Capture => Goal::Capture,
            GoalKind::Eliminate => Goal::Eliminate,
        });
        (brief.dice, brief.least_lookahead) = (self.dice, self.lookahead);
        brief.mechanics = self.mechanics;
        (brief.most_tiles, brief.most_variants) = (self.tiles.into(), self.variants);
        output.print_each(self.batch.seeds()?, |seed| {
            let found = brief.invent(&mut Random::new(seed), &mut Budget::new(self.steps));
            let cause = format!("seed {seed} found no such puzzle; ask for less or raise --steps");
            Ok(Invented::new(seed, found.map_err(|_| CheckFailed { cause })?))
        })
    }
}
