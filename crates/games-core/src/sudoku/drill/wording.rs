//! What a drill of Sudoku says.

use crate::{
    english::list,
    sudoku::{
        Candidate, House, Step, Technique,
        wording::{digits, place},
    },
};

/// "an X-wing".
fn named(technique: Technique) -> String {
    let name = technique.name();
    match technique {
        Technique::Pointing | Technique::Claiming => name.into(),
        _ if name.starts_with(['X', 'a', 'e']) => format!("an {name}"),
        _ => format!("a {name}"),
    }
}

pub(super) fn task(technique: Option<Technique>) -> String {
    match technique {
        None => "Write a digit that has only one place, or a cell’s only digit.".into(),
        Some(Technique::LastCell) => "Fill the last blank of a row, column or box.".into(),
        Some(Technique::BoxSingle) => "Write a digit that has only one place in its box.".into(),
        Some(Technique::LineSingle) => {
            "Write a digit that has only one place in its row or column.".into()
        }
        Some(Technique::NakedSingle) => "Fill a cell in which only one digit fits.".into(),
        Some(Technique::Bug) => "Use BUG+1 on the one cell that has three notes.".into(),
        Some(technique) => {
            format!("Find {}, and rub out a note that this rules out.", named(technique))
        }
    }
}

pub(super) fn pointer(step: &Step) -> String {
    match (step.technique, step.houses.first()) {
        (Technique::NakedSingle | Technique::Bug, _) => {
            format!("Look at {}.", place(step.pattern[0].0))
        }
        (_, Some(_)) => format!("Look at {}.", list(step.houses.iter().map(House::to_string))),
        (_, None) => {
            format!("Look at the notes for {} in the shaded cells.", digits(&step.pattern))
        }
    }
}

/// The last strong link of a chain so far, and the weak one that led to it.
pub(super) fn links(walked: &[Candidate]) -> String {
    let [Candidate(from, unless), Candidate(to, digit)] =
        [walked[walked.len() - 2], walked[walked.len() - 1]];
    let then = if from == to { "it".into() } else { place(to) };
    match walked.len() {
        2 => format!("Suppose that {} is not {unless}. Then {then} must be {digit}.", place(from)),
        _ => format!("So {} is not {unless}, and {then} must be {digit}.", place(from)),
    }
}

pub(super) fn outcome(step: &Step) -> String {
    match (step.placed, &step.removed[..]) {
        (Some(Candidate(cell, digit)), _) => format!("So {digit} goes in {}.", place(cell)),
        (None, &[Candidate(cell, digit)]) => {
            format!("So the note {digit} comes out of {}.", place(cell))
        }
        (None, removed) => {
            format!("So {} notes come out. Any one of them is a right answer.", removed.len())
        }
    }
}

pub(super) fn untrue(Candidate(cell, digit): Candidate, truth: u8) -> String {
    match digit == truth {
        true => format!("That note was the true one: {} takes {truth}.", place(cell)),
        false => format!("{digit} cannot go in {}. That cell takes {truth}.", place(cell)),
    }
}

pub(super) fn unproved(technique: Option<Technique>, is_put: bool) -> String {
    let what = if is_put { "That digit is right" } else { "That note is false" };
    match technique {
        Some(technique) => format!("{what}, but it does not follow from {}.", named(technique)),
        None => format!("{what}, but nothing on the grid shows it yet."),
    }
}
