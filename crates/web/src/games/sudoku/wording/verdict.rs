//! The proof, and the ending.

use games_core::sudoku::{Grade, Level, Proof};

use crate::shell::{format, table::Ending};

pub(crate) fn level(level: Level) -> String {
    format::capitalised(level.name())
}

pub(crate) fn proof(proof: &Proof) -> String {
    let count = |clues: usize| format::count(clues, "clue");
    let one = |clues, grade| format!("One solution. {}. {}.", count(clues), difficulty(grade));
    match *proof {
        Proof::Counting => "Counting solutions…".into(),
        Proof::One { clues, grade } => one(clues, grade),
        Proof::OneByLuck { clues, grade } => format!("Unchecked, but lucky. {}", one(clues, grade)),
        Proof::Several { clues, differing } => {
            format!(
                "Several solutions. {}. Two differ in the {differing} marked cells.",
                count(clues)
            )
        }
        Proof::NoSolution { clashing } => {
            format!("No solution: {} cannot all be right.", count(clashing))
        }
        Proof::Unproved => "Not proved: the search ran out of steps.".into(),
    }
}

pub(crate) const ALREADY_BEGUN: &str =
    "You had begun this puzzle. To use the pasted marks, start again and paste once more.";

/// The verdict in the import dialog.
pub(crate) fn imported(found: &Proof, is_typed: bool, has_work: bool) -> String {
    match *found {
        Proof::One { clues: 81, .. } => "This is a finished grid, with no blank to fill.".into(),
        Proof::Several { clues, .. } if is_typed => {
            format!("Several solutions so far. {}.", format::count(clues, "clue"))
        }
        _ if has_work && found.is_playable() => {
            format!("{} Play starts from the pasted digits and marks.", proof(found))
        }
        _ => proof(found),
    }
}

fn difficulty(grade: Grade) -> String {
    let (whole, tenth) = (grade.tenths() / 10, grade.tenths() % 10);
    match grade.hardest() {
        Some(technique) => format!("Hardest: {} ({whole}.{tenth})", technique.name()),
        None => "Beyond the techniques known here".into(),
    }
}

pub(crate) fn too_long(most_bytes: usize) -> String {
    format!("That is over the limit of {} bytes.", format::number(most_bytes))
}

pub(crate) fn ending(proof: &Proof, played_ms: u32) -> Ending {
    let kind = match *proof {
        Proof::One { grade, .. } | Proof::OneByLuck { grade, .. } => {
            grade.level().map_or("Beyond master".into(), level)
        }
        Proof::Several { .. } => "One of its several solutions".into(),
        Proof::Counting | Proof::NoSolution { .. } | Proof::Unproved => "Finished".into(),
    };
    let time = format::clock(played_ms);
    Ending {
        title: "Solved".into(),
        detail: format!("{kind}, in {time}."),
        to_share: format!("{kind}, solved in {time}"),
        next: None,
    }
}
