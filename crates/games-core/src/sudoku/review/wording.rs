//! What a review of Sudoku says.

use std::collections::BTreeMap;

use crate::{
    english::{capitalised, clock, count},
    review::{Conclusion, Figure, Findings},
    sudoku::{Candidate, Grid, House, Step, Sudoku, Technique},
};

pub(super) const LINE: &str = "Cells filled rightly";
pub(super) const WRONG_DIGIT: &str = "wrong-digit";
pub(super) const STALL: &str = "stall";

fn place(cell: usize) -> String {
    format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1)
}

pub(super) fn wrong_digit(Candidate(cell, digit): Candidate, right: u8, grid: &Grid) -> String {
    let has_it = |house: &House| house.cells().iter().any(|other| grid[other] == digit);
    let why = match House::around(cell).into_iter().find(has_it) {
        Some(house) => format!("{house} had one already"),
        None => "the rest cannot be filled around it".into(),
    };
    format!("{digit} cannot go in {}: {why}. That cell takes {right}.", place(cell))
}

pub(super) fn stall(waited_ms: u32, step: &Step) -> String {
    let gain = match step.placed {
        Some(Candidate(cell, digit)) => format!("puts {digit} in {}", place(cell)),
        None => format!("rules out {}", count(step.removed.len(), "mark")),
    };
    format!(
        "This digit took {}. A step was there: {}, which {gain}.",
        clock(waited_ms),
        step.technique.name()
    )
}

pub(super) fn conclusion(
    ms_by_technique: &BTreeMap<Technique, u32>,
    findings: &Findings<Sudoku>,
) -> Conclusion {
    let (wrong, stalls) = (findings.count(WRONG_DIGIT), findings.count(STALL));
    let digits = if wrong == 0 { "No wrong digits".into() } else { count(wrong, "wrong digit") };
    let summary = match stalls {
        0 => format!("{digits}."),
        _ => format!("{digits}, and {}.", count(stalls, "long wait")),
    };
    let time = |(technique, &ms): (&Technique, &u32)| {
        let key = format!("ms_{}", technique.name().to_lowercase().replace([' ', '-'], "_"));
        Figure::new(&key, ms, &capitalised(technique.name()), clock(ms))
    };
    let figures = [Figure::count("wrong_digits", "Wrong digits", wrong)].into_iter();
    let method = "A digit is wrong if no solution has it, which is proved. The time before each right \
        digit is put down to the easiest technique that would have given one.";
    Conclusion {
        summary,
        method: method.into(),
        figures: figures.chain(ms_by_technique.iter().map(time)).collect(),
    }
}
