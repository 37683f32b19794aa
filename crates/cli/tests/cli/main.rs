//! The built command, run as people run it. One module a game, and `frame` for what they share.

mod dice;
mod drill;
mod fifteen;
mod frame;
mod minefield;
mod review;
mod sudoku;
mod twenty48;
mod words;

use assert_cmd::{Command, assert::Assert};
use serde_json::Value;

const FAIRGROUND: &str = env!("CARGO_BIN_EXE_fairground");

/// Runs `fairground` with arguments that are split at spaces.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    Command::new(FAIRGROUND).args(arguments.split_whitespace()).write_stdin(input).assert()
}

/// What a successful run prints.
fn printed(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let run = run(arguments, input).success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// What a successful run prints with `--json`.
fn objects(arguments: &str, input: impl Into<Vec<u8>>) -> Vec<Value> {
    let lines = printed(&format!("{arguments} --json"), input);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What a run says as it refuses bad input.
fn refusal(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let run = run(arguments, input).code(2).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}
