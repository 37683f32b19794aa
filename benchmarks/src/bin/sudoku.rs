//! Generating against Simon Tatham's Solo, and counting solutions against the `sudoku` crate.

use std::process::{Command, ExitCode, Stdio};

use fairground_benchmarks::{
    Report, fastest_of, own_processor_time, processor_time, reference, time_program,
};
use games_core::sudoku::{Grid, Level, Params, Removal, Setup, Variant, count};
use games_core::{Budget, Random};

const PUZZLES: u32 = 200;
/// Fewer, since Solo takes far longer over these.
const VARIANT_PUZZLES: u32 = 100;
/// Each with the level at which it is compared, and Solo's name for the same.
const VARIANTS: [(Variant, Level, &str); 4] = [
    (Variant::Killer, Level::Hard, "3x3kda"),
    (Variant::Jigsaw, Level::Hard, "9jda"),
    (Variant::Diagonal, Level::Hard, "3x3xda"),
    (Variant::Mini, Level::Medium, "2x3di"),
];

fn main() -> ExitCode {
    let mut report = Report::new("sgt-solo, or the sudoku crate");
    let ours = fastest_of(3, || (0..PUZZLES).map(hard_puzzle).collect::<Vec<_>>());
    let theirs = time_program("sgt-solo", &["--generate", &PUZZLES.to_string(), "3x3da#1"]);
    report.row("a hard puzzle (sgt-solo 3x3da)", ours / PUZZLES, theirs / PUZZLES, 0.25);
    for (variant, level, kind) in VARIANTS {
        let ours = own_processor_time(|| {
            (0..VARIANT_PUZZLES).map(|seed| deal(variant, level, seed)).collect::<Vec<_>>()
        });
        let mut solo = Command::new("sgt-solo");
        solo.args(["--generate", &VARIANT_PUZZLES.to_string(), &format!("{kind}#1")]);
        let theirs = processor_time(solo.stdout(Stdio::null()));
        let (level, variant) = (level.name(), variant.name());
        let case = format!("a {level} {variant} puzzle, by processor time (sgt-solo {kind})");
        report.row(&case, ours / VARIANT_PUZZLES, theirs / VARIANT_PUZZLES, 0.5);
    }

    if let Some(file) = reference("sudoku-rated.txt") {
        let lines: Vec<&str> = file.lines().rev().take(500).map(|line| &line[..81]).collect();
        let grids: Vec<Grid> = lines.iter().map(|line| line.parse().expect("a puzzle")).collect();
        let read = |line: &&str| sudoku::Sudoku::from_str_line(line).expect("a puzzle");
        let peers: Vec<_> = lines.iter().map(read).collect();
        let ours = fastest_of(200, || {
            assert!(grids.iter().all(|grid| count(grid, 2, &mut Budget::new(u64::MAX)) == Ok(1)));
        });
        let theirs = fastest_of(200, || {
            assert!(peers.iter().all(|peer| peer.solutions_count_up_to(2) == 1));
        });
        report.row("counting to two on 500 hard puzzles (sudoku crate)", ours, theirs, 3.0);
    }
    report.finish()
}

fn hard_puzzle(seed: u32) -> Setup {
    let (random, budget) = (&mut Random::new(seed.into()), &mut Budget::new(u64::MAX));
    Setup::deal(Level::Hard, Removal::Counted, random, budget).expect("a puzzle")
}

fn deal(variant: Variant, level: Level, seed: u32) -> Setup {
    let (random, budget) = (&mut Random::new(seed.into()), &mut Budget::new(u64::MAX));
    Params::new(variant, level).deal(random, budget).expect("a puzzle")
}
