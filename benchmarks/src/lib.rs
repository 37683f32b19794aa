//! What the benchmarks in `src/bin` share.
//!
//! A time taken on a shared machine says little alone, so each is printed as a ratio to a peer's
//! time from the same run, or to a budget.
//!
//! ```no_run
//! use fairground_benchmarks::{Report, fastest_of, time_program};
//!
//! # fn generate(_: u32) {}
//! let mut report = Report::new("Tatham");
//! let ours = fastest_of(3, || generate(100));
//! let theirs = time_program("sgt-solo", &["--generate", "100", "3x3da#1"]);
//! report.row("a hard puzzle", ours / 100, theirs / 100, 1.0);
//! let exit_code = report.finish();
//! ```

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// Runs `work` once, and returns its result and how long it took.
pub fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// The shortest of several runs: the one that the rest of the machine disturbed least.
pub fn fastest_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    (0..runs).map(|_| time(&mut work).1).min().expect("there is at least one run")
}

/// How long a peer's program takes. Panics if it is missing or fails.
pub fn time_program(program: &str, arguments: &[&str]) -> Duration {
    let (status, duration) =
        time(|| Command::new(program).args(arguments).stdout(Stdio::null()).status());
    let status = status.unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
    assert!(status.success(), "{program} failed ({status})");
    duration
}

/// The processor time that a program takes, in its own code and the kernel's. Unlike the time on
/// the clock, it does not count waiting for a busy machine. Panics if the program fails.
pub fn processor_time(command: &mut Command) -> Duration {
    let before = spent_by(UsageWho::RUSAGE_CHILDREN);
    let status =
        command.status().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(status.success(), "{command:?} failed ({status})");
    spent_by(UsageWho::RUSAGE_CHILDREN) - before
}

/// The same for work done in this program.
pub fn own_processor_time<T>(work: impl FnOnce() -> T) -> Duration {
    let before = spent_by(UsageWho::RUSAGE_SELF);
    black_box(work());
    spent_by(UsageWho::RUSAGE_SELF) - before
}

fn spent_by(who: UsageWho) -> Duration {
    let usage = getrusage(who).expect("the system counts time");
    Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
}

/// A file from the folder given as `--reference`, or `None`, with a note, if there was none.
pub fn reference(name: &str) -> Option<String> {
    let Some(folder) = env::var_os("FAIRGROUND_REFERENCE") else {
        eprintln!("Leaving out {name}: no --reference was given");
        return None;
    };
    let text = fs::read_to_string(PathBuf::from(folder).join(name));
    Some(text.unwrap_or_else(|error| panic!("cannot read {name}: {error}")))
}

/// A Markdown table of ratios, printed a row at a time.
#[must_use = "`finish` says whether the targets were met"]
pub struct Report {
    missed_a_target: bool,
}

impl Report {
    /// Prints the heading. `peer` names what the engine is compared with.
    pub fn new(peer: &str) -> Self {
        println!("| Case | Fairground | {peer} | Ratio | Target |");
        println!("| --- | --- | --- | --- | --- |");
        Self { missed_a_target: false }
    }

    /// Prints a row. Its target is met when `ours / theirs` is at most `target`.
    pub fn row(&mut self, case: &str, ours: Duration, theirs: Duration, target: f64) {
        let ratio = ours.div_duration_f64(theirs);
        let is_met = ratio <= target;
        let verdict = if is_met { "met" } else { "MISSED" };
        println!("| {case} | {ours:.2?} | {theirs:.2?} | {ratio:.2} | ≤ {target}, {verdict} |");
        self.missed_a_target |= !is_met;
    }

    /// What `main` should return: failure if any target was missed.
    pub fn finish(self) -> ExitCode {
        if self.missed_a_target { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
