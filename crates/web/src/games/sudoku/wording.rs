//! All that is said about a game. Only the worker links the words for hints and techniques.

use games_core::sudoku::{
    Candidate, Grade, Grid, Hint, House, Level, Move, Proof, Sudoku, Technique,
    wording::{deduction, digits, pattern, place},
};

use crate::shell::{format, table::Ending};

// What to do now.

pub(super) const OPENING: &str =
    "Put 1 to 9 in every row, column and box. Tap an empty cell to begin.";
pub(super) const TAP_A_CELL: &str = "Tap another empty cell. The fullest boxes are the easiest.";
pub(super) const TAP_A_DIGIT: &str = "Tap a digit, then each cell where it goes.";
pub(super) const CHOOSE_A_DIGIT: &str = "Now tap a digit that its row, column and box all lack.";
pub(super) const MEND_CLASH: &str = "Red digits clash. Erase yours, or write another over it.";
pub(super) const WRITE_NOTES: &str = "Notes is on: digits go in small, as reminders.";
pub(super) const TRY_NOTES: &str = "Not sure? Jot it down with Notes, or take a Hint.";
pub(super) const RULE: &str = "Put 1 to 9 in every row, column and box.";

// The proof, and the ending.

pub(super) fn level(level: Level) -> String {
    format::capitalised(level.name())
}

pub(super) fn proof(proof: &Proof) -> String {
    let count = |clues: usize| format::count(clues, "clue");
    match *proof {
        Proof::Counting => "Counting the solutions…".into(),
        Proof::One { clues, .. } => format!("One solution, from {}.", count(clues)),
        Proof::OneByLuck { clues, .. } => {
            format!("One solution from {}, but only by luck.", count(clues))
        }
        Proof::Several { clues, differing } => {
            format!(
                "Several solutions fit {}: two differ in the {differing} marked cells.",
                count(clues)
            )
        }
        Proof::NoSolution { clashing } => {
            format!("No solution: {} cannot all be right.", count(clashing))
        }
        Proof::Unproved => "Not proved: counting the solutions took too long.".into(),
    }
}

/// A line for each technique that solving takes, and a last one for what they come to.
pub(super) fn techniques(uses: &[(Technique, usize)], grade: Grade) -> Vec<String> {
    let line = |&(technique, times): &(Technique, usize)| {
        format!("{}: {}", format::capitalised(technique.name()), format::count(times, "step"))
    };
    let (whole, tenth) = (grade.tenths() / 10, grade.tenths() % 10);
    let verdict = match grade.hardest() {
        Some(hardest) => format!("Hardest: {}, rated {whole}.{tenth}", hardest.name()),
        None => "The rest is beyond the techniques known here".into(),
    };
    uses.iter().map(line).chain([verdict]).collect()
}

pub(super) const ALREADY_BEGUN: &str =
    "You had begun this puzzle. To use the pasted notes, start again and paste once more.";

/// The verdict in the import dialog.
pub(super) fn imported(found: &Proof, is_typed: bool, has_work: bool) -> String {
    match *found {
        Proof::One { clues: 81, .. } => "This is a finished grid, with no blank to fill.".into(),
        Proof::Several { clues, .. } if is_typed => {
            format!("Several solutions so far, from {}.", format::count(clues, "clue"))
        }
        _ if has_work && found.is_playable() => {
            format!("{} Play starts from the pasted digits and notes.", proof(found))
        }
        _ => proof(found),
    }
}

pub(super) fn too_long(most_bytes: usize) -> String {
    format!("That is over the limit of {} bytes.", format::number(most_bytes))
}

pub(super) fn ending(proof: &Proof, played_ms: u32) -> Ending {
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

// Digits and moves.

/// Nothing for a blank.
pub(super) fn digit(digit: u8) -> &'static str {
    ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"][usize::from(digit)]
}

pub(super) fn out_of_nine(count: usize) -> String {
    format!("{count} of 9")
}

/// "1/3", or one digit if two solutions agree.
pub(super) fn either(one: u8, other: u8) -> String {
    if one == other { digit(one).into() } else { format!("{one}/{other}") }
}

/// What a move has just done.
pub(super) fn made(step: &Move, game: &Sudoku) -> String {
    match *step {
        Move::Put(Candidate(cell, digit)) => {
            let clash = if game.grid().conflicts().contains(cell) { " It clashes." } else { "" };
            format!("{digit} in {}.{clash}", place(cell))
        }
        Move::Mark(Candidate(cell, digit)) => {
            let done = if game.marks(cell).contains(digit) { "added" } else { "removed" };
            format!("Note {digit} {done}.")
        }
        Move::Strike(ref marks) => match marks[..] {
            [Candidate(cell, digit)] => format!("{digit} is ruled out of {}.", place(cell)),
            _ => format!("{} notes for {} are ruled out.", marks.len(), digits(marks)),
        },
        Move::Auto(on) => format!("Auto notes {}.", if on { "on" } else { "off" }),
        Move::Erase(_) => "Erased.".into(),
        // One that has no words here yet.
        _ => "Done.".into(),
    }
}

pub(super) fn pencil(is_on: bool) -> &'static str {
    if is_on { "Notes on." } else { "Notes off." }
}

// The parts of a cell's label, for a screen reader.

pub(super) const LOSES_NOTE: &str = ", loses a note";
pub(super) const CIRCLED: &str = ", circled";
pub(super) const TICKED: &str = ", ticked";
pub(super) const SHADED: &str = ", shaded";

pub(super) fn contents(written: u8, clue: u8, marks: &[u8]) -> String {
    match (written, clue) {
        (0, _) if marks.is_empty() => "empty".into(),
        (0, _) => format!("notes {}", format::list(marks)),
        (_, 0) => digit(written).into(),
        _ => format!("{clue}, clue"),
    }
}

pub(super) fn clash(clashes: bool) -> &'static str {
    if clashes { ", clashes" } else { "" }
}

// Hints, of about a hundred characters, which is what fits on a phone.

pub(super) const NO_HINT: &str = "No hint was found in time.";

/// A hint's first step: where to look. `None` for a kind that has no words here yet.
pub(super) fn pointer(hint: &Hint) -> Option<String> {
    let block = |&Candidate(cell, _): &Candidate| {
        let [_, _, block] = House::around(cell);
        block
    };
    Some(match hint {
        Hint::WrongDigit(at) => format!("First, a mistake: a digit in {} is wrong.", block(at)),
        Hint::WrongStrike(at) => {
            format!("First, check your notes: one that {} needs is missing.", block(at))
        }
        Hint::Step(step, _) => {
            let place = match step.houses[..] {
                [] if step.placed.is_some() => "the shaded cell".into(),
                [] => "the shaded cells".into(),
                [.., block] if step.placed.is_some() => block.to_string(),
                _ => format::list(&step.houses),
            };
            format!("Look at {place}. {}", nudge(step.technique))
        }
        Hint::Reveal(at) => {
            format!(
                "No reason that we know goes further. We can show you a digit in {}.",
                block(at)
            )
        }
        Hint::Either(at, _) => {
            format!("Logic cannot finish this: it has several solutions. Look at {}.", block(at))
        }
        Hint::DeadEnd => {
            "No solution can be reached from here. Undo, or start another puzzle.".into()
        }
        _ => return None,
    })
}

/// The easiest steps are described. The rest are named.
fn nudge(technique: Technique) -> String {
    match technique {
        Technique::LastCell => "Only one digit is missing.".into(),
        Technique::BoxSingle | Technique::LineSingle => "A digit has only one place left.".into(),
        Technique::NakedSingle => "Only one digit can go there.".into(),
        harder => pattern(harder),
    }
}

/// A hint's second step, if it has one: why.
pub(super) fn reason(hint: &Hint, game: &Sudoku) -> Option<String> {
    Some(match *hint {
        Hint::WrongDigit(Candidate(cell, digit)) => {
            format!("The {digit} in {} is wrong.", place(cell))
        }
        Hint::WrongStrike(Candidate(cell, digit)) => {
            format!("{digit} cannot be ruled out of {}.", place(cell))
        }
        Hint::Step(ref step, _) => deduction(step, game.grid(), game.layout()),
        Hint::Reveal(Candidate(cell, _)) => {
            format!("By trial and error, only one digit in {} leads anywhere.", place(cell))
        }
        Hint::Either(Candidate(cell, one), Candidate(_, other)) => {
            format!("Both {one} and {other} in {} lead to a solution.", place(cell))
        }
        _ => return None,
    })
}

/// A hint's third step: what to do.
pub(super) fn remedy(moves: &[Move], grid: &Grid) -> String {
    let action = match moves.last() {
        Some(&Move::Put(Candidate(cell, digit))) => format!("Write {digit} in {}.", place(cell)),
        Some(&Move::Erase(cell)) => format!("Erase the {} in {}.", grid[cell], place(cell)),
        Some(&Move::Mark(Candidate(cell, digit))) => {
            format!("Put the note {digit} back in {}.", place(cell))
        }
        Some(Move::Strike(marks)) => format!("Rule out the red notes for {}.", digits(marks)),
        _ => String::new(),
    };
    action + if moves.contains(&Move::Auto(true)) { " This turns Auto notes on." } else { "" }
}
