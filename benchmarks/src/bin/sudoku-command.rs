//! The whole of `fairground sudoku solve`, against a plain loop over the `sudoku` crate.
//!
//! Both are programs that read the same file, prove each solution the only one, and write it to a
//! file. The loop is this program, run again with the file's name.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, iter};

use fairground_benchmarks::{Report, processor_time, reference};
use games_core::sudoku::{Level, Removal, Setup};
use games_core::{Budget, Random};

const LINES: usize = 100_000;
const ROUNDS: usize = 7;

fn main() -> io::Result<ExitCode> {
    if let Some(file) = env::args_os().nth(1) {
        return plain_loop(Path::new(&file)).map(|()| ExitCode::SUCCESS);
    }
    let command = build_command()?;
    let mut lists = vec![("easy puzzles", Vec::from_iter((0..1_000).map(easy_puzzle)))];
    if let Some(file) = reference("sudoku-rated.txt") {
        let rated = Vec::from_iter(file.lines().map(|line| line[..81].to_owned()));
        lists.extend([("hard puzzles", rated[600..].to_vec()), ("mixed puzzles", rated)]);
    }
    let mut report = Report::new("A loop over the sudoku crate");
    for (name, puzzles) in lists {
        let [ours, theirs] = race(&command, &puzzles)?;
        report.row(&format!("100,000 {name}, by processor time"), ours, theirs, 1.3);
    }
    Ok(report.finish())
}

fn plain_loop(file: &Path) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in fs::read_to_string(file)?.lines() {
        let puzzle = sudoku::Sudoku::from_str_line(line).expect("a puzzle");
        writeln!(out, "{}", puzzle.solution().expect("one solution").to_str_line())?;
    }
    out.flush()
}

fn build_command() -> io::Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let arguments = ["build", "--release", "--package", "fairground-cli", "--target-dir", "target"];
    assert!(Command::new("cargo").args(arguments).current_dir(&root).status()?.success());
    Ok(root.join("target/release/fairground"))
}

fn easy_puzzle(seed: u64) -> String {
    let (random, budget) = (&mut Random::new(seed), &mut Budget::new(u64::MAX));
    Setup::deal(Level::Easy, Removal::Counted, random, budget).expect("a puzzle").givens.into()
}

/// The least time of each program, taking turns, on the puzzles repeated to fill the file.
fn race(command: &Path, puzzles: &[String]) -> io::Result<[Duration; 2]> {
    let this = env::current_exe()?;
    let [input, our_file, their_file] = ["in", "ours", "theirs"].map(|it| this.with_extension(it));
    let lines = puzzles.iter().cycle().take(LINES).map(|puzzle| format!("{puzzle}\n"));
    fs::write(&input, String::from_iter(lines))?;

    let [mut ours, mut theirs] = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        let mut solve = Command::new(command);
        solve.args(["sudoku", "solve"]).arg(&input).stdout(File::create(&our_file)?);
        ours = ours.min(processor_time(&mut solve));
        let mut peer = Command::new(&this);
        theirs = theirs.min(processor_time(peer.arg(&input).stdout(File::create(&their_file)?)));
    }
    let (our_text, their_text) = (fs::read_to_string(our_file)?, fs::read_to_string(their_file)?);
    assert_eq!(our_text.lines().count(), LINES);
    assert!(iter::zip(our_text.lines(), their_text.lines()).all(|(a, b)| a.ends_with(b)));
    Ok([ours, theirs])
}
