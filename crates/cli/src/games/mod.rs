//! One module a game. Each has a `Verb` for clap to parse, with a method to `run` it.

mod dice;
mod fifteen;
mod minefield;
mod sudoku;
mod twenty48;
mod words;

use crate::{drill, input::Input, output::Output, review};

#[derive(clap::Subcommand)]
pub(crate) enum Game {
    /// Minefield, without guessing
    #[command(subcommand)]
    Minefield(minefield::Verb),
    /// 2048
    #[command(subcommand, name = "2048")]
    Twenty48(twenty48::Verb),
    /// Five Letters, the word game
    #[command(subcommand)]
    Words(words::Verb),
    /// Sudoku
    #[command(subcommand)]
    Sudoku(sudoku::Verb),
    /// Fifteen, the sliding-tile puzzle
    #[command(subcommand)]
    Fifteen(fifteen::Verb),
    /// Dice Lab, the territory puzzle
    #[command(subcommand)]
    Dice(dice::Verb),
    /// Review games of any kind, given as records or links, one a line
    Review(Input),
    /// List the topics for practice, or deal drills of one
    Drill(drill::Arguments),
}

impl Game {
    pub(crate) fn run(self, output: &Output) -> anyhow::Result<()> {
        match self {
            Self::Minefield(verb) => verb.run(output),
            Self::Twenty48(verb) => verb.run(output),
            Self::Words(verb) => verb.run(output),
            Self::Sudoku(verb) => verb.run(output),
            Self::Fifteen(verb) => verb.run(output),
            Self::Dice(verb) => verb.run(output),
            Self::Review(input) => review::run(&input, output),
            Self::Drill(arguments) => arguments.run(output),
        }
    }
}
