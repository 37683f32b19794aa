//! `fairground <game> <verb>`: the site's engines from a terminal.
//!
//! Each game's verbs are one module in [`games`]. What they share is written once: [`input`],
//! [`output`] and [`batch`].

mod batch;
mod drill;
mod error;
mod games;
mod input;
mod output;
mod review;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::{
    error::CheckFailed,
    output::{Closed, Output},
};

/// Solve, generate and check the puzzles of Fairground.
#[derive(Parser)]
#[command(name = "fairground", version, subcommand_value_name = "GAME")]
#[command(subcommand_help_heading = "Games")]
struct Arguments {
    #[command(subcommand)]
    game: games::Game,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

fn main() -> ExitCode {
    let Arguments { game, json } = Arguments::parse();
    let Err(error) = game.run(&Output::new(json)) else { return ExitCode::SUCCESS };
    let status = exit_status(&error);
    if status != 0 {
        // With standard error closed too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "error: {error:#}");
    }
    status.into()
}

fn exit_status(error: &anyhow::Error) -> u8 {
    if error.is::<Closed>() {
        0
    } else if error.is::<CheckFailed>() {
        1
    } else {
        2
    }
}

#[cfg(test)]
mod tests {
    use anyhow::{Error, anyhow};
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn no_two_arguments_clash() {
        Arguments::command().debug_assert();
    }

    #[test]
    fn a_failed_check_is_told_apart_from_bad_input() {
        let failed = CheckFailed { cause: "no par".into() };
        assert_eq!(exit_status(&Error::new(failed).context("lab 3")), 1);
        assert_eq!(exit_status(&anyhow!("not a board").context("line 3")), 2);
    }
}
