//! What a review of Sudoku says, and the reasons that hints share with it.

use std::collections::BTreeMap;

use crate::{
    english::{capitalised, clock, count, list},
    review::{Conclusion, Figure, Findings},
    sudoku::{Candidate, Grid, House, Level, Step, Sudoku, Technique},
};

pub(super) const LINE: &str = "Cells filled rightly";
pub(super) const WRONG_DIGIT: &str = "wrong-digit";
pub(super) const STALL: &str = "stall";

/// "row 1, column 2".
pub fn place(cell: usize) -> String {
    let [row, column, _] = House::around(cell);
    format!("{row}, {column}")
}

/// Each digit of these marks, once.
pub fn digits(marks: &[Candidate]) -> String {
    let is_among = |&digit: &u8| marks.iter().any(|&Candidate(_, marked)| marked == digit);
    list(&(1..10).filter(is_among).collect::<Vec<_>>()[..])
}

/// Why a step holds. It stops short of both naming a digit and saying where to write it.
pub fn deduction(step: &Step, grid: &Grid) -> String {
    use Technique::*;
    let (own, lost) = (digits(&step.pattern), digits(&step.removed));
    let Candidate(first_cell, first_digit) = step.pattern[0];
    let house = |index: usize| step.houses.get(index).map(House::to_string).unwrap_or_default();
    let (first, second, cell) = (house(0), house(1), place(first_cell));
    let is_rival =
        |at: usize| at != first_cell && grid[at] == 0 && grid.allowed(at).contains(first_digit);
    match step.technique {
        BoxSingle | LineSingle if step.houses[0].cells().iter().any(is_rival) => {
            format!("In {first}, the notes leave {own} only one place.")
        }
        NakedSingle if grid.allowed(first_cell).len() > 1 => {
            format!("Only one note is left in {cell}.")
        }
        LastCell => format!("Only {own} is missing from {first}."),
        BoxSingle | LineSingle => format!("There is only one place left for {own} in {first}."),
        NakedSingle => format!("The cell in {cell} sees every digit but one."),
        Pointing | Claiming => {
            format!("In {first}, {own} can only be in {second}. So it is nowhere else in {second}.")
        }
        NakedPair | NakedTriple | NakedQuad => {
            format!("The circled cells use up {own}. No other cell of {first} can have them.")
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            format!("In {first}, {own} fit only the circled cells. Nothing else can go there.")
        }
        XWing | Swordfish | Jellyfish => {
            let count = step.houses.len();
            let [row, ..] = House::around(first_cell);
            let in_rows = step.houses.contains(&row);
            let (lines, across) = if in_rows { ("rows", "columns") } else { ("columns", "rows") };
            format!(
                "In these {count} {lines}, {own} fits only {count} {across}. So it is nowhere else in those {across}."
            )
        }
        EmptyRectangle => {
            format!(
                "A red {own} would fix the {own} of {second}, and leave {first} no place for one."
            )
        }
        XyWing | XyzWing | WxyzWing | VwxyzWing => {
            format!(
                "However the shaded cells are filled, one is {lost}. Each red {lost} sees every circled {lost}."
            )
        }
        UniqueRectangle => {
            format!(
                "A red note would leave only {own} in these corners. They could swap: two solutions."
            )
        }
        Bug => {
            format!(
                "Unless {cell} is {own}, every note is in a pair, and there would be two solutions."
            )
        }
        Skyscraper | Kite | TurbotFish | WWing | XChain | XyChain | Chain => {
            let [one, other] = [0, step.pattern.len() - 1].map(|end| {
                let Candidate(cell, digit) = step.pattern[end];
                format!("{digit} in {}", place(cell))
            });
            format!("The chain forces {one}, or else {other}. So the red notes go.")
        }
    }
}

/// `clash` is a house that had the digit already.
pub(super) fn wrong_digit(
    Candidate(cell, digit): Candidate,
    right: u8,
    clash: Option<House>,
) -> String {
    let why = match clash {
        Some(house) => format!("{house} had one already"),
        None => "the rest cannot be filled around it".into(),
    };
    format!("{digit} cannot go in {}: {why}. That cell takes {right}.", place(cell))
}

pub(super) fn stall(waited_ms: u32, step: &Step, grid: &Grid) -> String {
    let answer = step.placed.map(|Candidate(_, digit)| format!(" The ticked cell takes {digit}."));
    let (time, reason) = (clock(waited_ms), deduction(step, grid));
    format!("This digit took {time}. {reason}{}", answer.unwrap_or_default())
}

/// The harder steps go by the names that players can look up.
pub fn pattern(technique: Technique) -> String {
    match technique.level() {
        Level::Easy => String::new(),
        _ => format!("The pattern to find: {}.", technique.name()),
    }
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
