//! All that is said about a game. Only the worker links the words for hints and techniques.

use games_core::sudoku::{
    Candidate, Cells, Digits, Grade, Grid, Hint, House, Layout, Level, Move, Pen, Proof, Sudoku,
    Technique, Variant,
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
pub(super) const TRY_NOTES: &str = "Not sure? Jot it down with Notes, or take a Hint.";
pub(super) const FIND_WHICH: &str = "Now choose the digit to find.";
pub(super) const FIND_OFF: &str = "Find is off.";
pub(super) const PAUSED: &str = "Paused. Tap the board to go on.";

pub(crate) fn rule(variant: Variant) -> &'static str {
    match variant {
        Variant::Killer => {
            "Put 1 to 9 in every row, column and box. Each cage adds up to its sum, with no digit twice."
        }
        Variant::Jigsaw => "Put 1 to 9 in every row, column and outlined region.",
        Variant::Diagonal => "Put 1 to 9 in every row, column and box, and on both diagonals.",
        Variant::Mini => "Put 1 to 6 in every row, column and box.",
        _ => "Put 1 to 9 in every row, column and box.",
    }
}

pub(super) fn pen_guide(pen: Pen) -> &'static str {
    match pen {
        Pen::Centre => "Notes is on: digits go in small, as reminders.",
        Pen::Corner => "Corner is on: digits go in the corners.",
        Pen::Colour => "Colours go on cells. To colour a note, Find its digit first.",
        Pen::Tint(_) => "Colours go on the notes that Find has lit.",
        _ => "Digits go in full size.",
    }
}

pub(super) fn several(is_on: bool) -> &'static str {
    if is_on { "A tap or Enter adds a cell, or takes it out." } else { "One cell at a time." }
}

pub(super) fn finding(digit: u8) -> String {
    format!("Notes for {digit} are lit.")
}

pub(super) fn pause(is_on: bool) -> &'static str {
    if is_on { PAUSED } else { "Playing." }
}

/// "Cage of 8: 125 134", for the cage of the chosen cell.
pub(crate) fn combinations(game: &Sudoku, cell: Option<usize>) -> String {
    let Some((cell, cage)) = cell.and_then(|cell| Some((cell, game.layout().cage_of(cell)?)))
    else {
        return "Each cage adds up to its sum, with no digit twice. Choose a cell to list the ways.".into();
    };
    let (sets, mut text) = (game.combinations(cell), format!("Cage of {}:", cage.sum));
    for set in sets.iter().rev() {
        text.push(' ');
        text.extend(set.iter().map(digit));
    }
    text + if sets.is_empty() { " no way is left." } else { "" }
}

// The proof, and the ending.

pub(super) fn level(level: Level) -> String {
    format::capitalised(level.name())
}

pub(crate) fn proof(proof: &Proof) -> String {
    let count = |clues: usize| format::count(clues, "clue");
    match *proof {
        Proof::Counting => "Counting the solutions…".into(),
        Proof::One { clues, cages, .. } => {
            let facts = match (format::count(cages, "cage"), count(clues)) {
                (_, by_clues) if cages == 0 => by_clues,
                (by_cages, _) if clues == 0 => by_cages,
                (by_cages, by_clues) => by_cages + " and " + &by_clues,
            };
            format!("One solution, from {facts}.")
        }
        Proof::OneByLuck { clues, .. } => {
            format!("One solution from {}, but only by luck.", count(clues))
        }
        Proof::Several { clues, differing } => {
            format!(
                "Several solutions fit {}: two differ in the {differing} marked cells.",
                count(clues)
            )
        }
        Proof::NoSolution { clashing: 0 } => "No solution: this layout cannot be filled.".into(),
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
pub(super) fn imported(found: &Proof, variant: Variant, is_typed: bool, has_work: bool) -> String {
    match *found {
        _ if variant != Variant::Classic => {
            format!("A {} puzzle. {}", variant.name(), proof(found))
        }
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

pub(super) fn ending(proof: &Proof, variant: Variant, played_ms: u32) -> Ending {
    let kind = match *proof {
        Proof::One { grade, .. } | Proof::OneByLuck { grade, .. } => {
            grade.level().map_or("Beyond master".into(), level)
        }
        Proof::Several { .. } => "One of its several solutions".into(),
        Proof::Counting | Proof::NoSolution { .. } | Proof::Unproved => "Finished".into(),
    };
    let kind = match variant {
        Variant::Classic => kind,
        _ if !matches!(proof, Proof::One { .. }) => kind,
        _ => format!("{kind} {}", variant.name()),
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
pub(crate) fn digit(digit: u8) -> &'static str {
    ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"][usize::from(digit)]
}

pub(super) fn colour(colour: u8) -> &'static str {
    ["no colour", "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"]
        [usize::from(colour)]
}

/// "1/3", or one digit if two solutions agree.
pub(crate) fn either(one: u8, other: u8) -> String {
    if one == other { digit(one).into() } else { format!("{one}/{other}") }
}

/// What a move has just done.
pub(super) fn made(step: &Move, game: &Sudoku) -> String {
    match *step {
        Move::Put(Candidate(cell, digit)) => {
            let clash = game.layout().conflicts(game.grid()).contains(cell);
            let clash = if clash { " It clashes." } else { "" };
            format!("{digit} in {}.{clash}", place(cell))
        }
        Move::Mark(Candidate(cell, digit)) => {
            let done = if game.marks(cell).contains(digit) { "added" } else { "removed" };
            format!("Note {digit} {done}.")
        }
        Move::Strike(_) => "The notes are ruled out.".into(),
        Move::Auto(on) => if on { "Auto notes on." } else { "Auto notes off." }.into(),
        Move::Erase(_) | Move::Write(_, 0, _) => "Erased.".into(),
        Move::Write(pen, value, ref cells) => {
            let (kind, name) = match pen {
                Pen::Centre => ("Note ", digit(value)),
                Pen::Corner => ("Corner ", digit(value)),
                Pen::Colour | Pen::Tint(_) => ("Colour ", colour(value)),
                _ => ("", digit(value)),
            };
            let is_there = cells.first().is_some_and(|&cell| game.shows(cell, pen, value));
            let done = if is_there { "added to" } else { "removed from" };
            format!("{kind}{name} {done} {}.", format::count(cells.len(), "cell"))
        }
        // One that has no words here yet.
        _ => "Done.".into(),
    }
}

// The parts of a cell's label, for a screen reader.

pub(super) const LOSES_NOTE: &str = ", loses a note";
pub(super) const CIRCLED: &str = ", circled";
pub(super) const TICKED: &str = ", ticked";
pub(super) const SHADED: &str = ", shaded";
pub(super) const CLASHES: &str = ", clashes";
pub(super) const SELECTED: &str = ", selected";

/// `marks` and `corners` are those on show.
pub(super) fn contents(
    game: &Sudoku,
    clue: u8,
    cell: usize,
    marks: &[u8],
    corners: Digits,
) -> String {
    let mut text = match (game.grid()[cell], clue) {
        (0, _) if marks.is_empty() => "empty".into(),
        (0, _) => format!("notes {}", format::list(marks)),
        (written, 0) => digit(written).into(),
        _ => format!("{clue}, clue"),
    };
    if !corners.is_empty() {
        text += &format!(", corner {}", format::list(&Vec::from_iter(corners.iter())[..]));
    }
    for noted in (game.marks(cell) | corners).iter() {
        match game.tint(Candidate(cell, noted)) {
            0 => {}
            tint => text += &format!(", {} {noted}", colour(tint)),
        }
    }
    text.extend(game.colours(cell).iter().flat_map(|own| [", ", colour(own)]));
    text
}

/// What a variant adds to a cell's row, column and box. A cage is known by its first cell.
pub(super) fn surroundings(layout: &Layout, cell: usize) -> String {
    match (layout.cage_of(cell), layout.variant()) {
        (Some(cage), _) => {
            let first = cage.cells.iter().copied().min().unwrap_or_default();
            let size = format::count(cage.cells.len(), "cell");
            format!(", cage of {} in {size} from {}", cage.sum, place(first))
        }
        (_, Variant::Jigsaw) => format!(", {}", layout.around(cell)[2]),
        (_, Variant::Diagonal) if cell / 9 == cell % 9 || cell / 9 + cell % 9 == 8 => {
            ", on a diagonal".into()
        }
        _ => String::new(),
    }
}

// Hints, of about a hundred characters, which is what fits on a phone.

pub(super) const NO_HINT: &str = "No hint was found in time.";
pub(super) const STILL_LOOKING: &str = "Still looking…";

/// What a check has found. `None` is for a puzzle without exactly one solution.
pub(super) fn checked(wrong: Option<Cells>) -> String {
    match wrong.map(Cells::len) {
        None => "This puzzle does not have exactly one solution to check against.".into(),
        Some(0) => "Every digit is right so far.".into(),
        Some(1) => "One digit is wrong. It is shaded.".into(),
        Some(count) => format!("{count} digits are wrong. They are shaded."),
    }
}

/// One link of a chain, from 0, with its place in it.
pub(super) fn link(index: usize, count: usize, text: &str) -> String {
    format!("{} of {count}. {text}", index + 1)
}

/// A hint's first step: where to look. `None` for a kind that has no words here yet.
pub(super) fn pointer(hint: &Hint, layout: &Layout) -> Option<String> {
    // Regions have no order to count them in.
    let name = |house: House| match layout.variant() {
        Variant::Jigsaw if layout.houses()[..9].contains(&house) => format!("the shaded {house}"),
        _ => house.to_string(),
    };
    let block = |&Candidate(cell, _): &Candidate| name(layout.around(cell)[2]);
    Some(match hint {
        Hint::WrongDigit(at) => format!("First, a mistake: a digit in {} is wrong.", block(at)),
        Hint::WrongStrike(at) => {
            format!("First, check your notes: one that {} needs is missing.", block(at))
        }
        Hint::Step(step, _) => {
            let place = match step.houses[..] {
                [] if step.total.is_some() => "the shaded cage".into(),
                [_, _, ..] if step.total.is_some() => "the shaded cells".into(),
                [] if step.placed.is_some() => "the shaded cell".into(),
                [] => "the shaded cells".into(),
                [.., block] if step.placed.is_some() => name(block),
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
        Technique::CageLastCell => "It has only one blank.".into(),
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
