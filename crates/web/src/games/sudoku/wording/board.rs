//! Digits, moves and controls in words.

use games_core::sudoku::{Candidate, House, Move, Sudoku};

use crate::shell::format;

/// Nothing for a blank.
pub(crate) fn digit(digit: u8) -> &'static str {
    ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"][usize::from(digit)]
}

/// "1/3", or one digit if two solutions agree.
pub(crate) fn either(one: u8, other: u8) -> String {
    if one == other { digit(one).into() } else { format!("{one}/{other}") }
}

/// "row 1, column 2".
pub(super) fn place(cell: usize) -> String {
    let [row, column, _] = House::around(cell);
    format!("{row}, {column}")
}

/// Each digit of these marks, once.
pub(super) fn digits(marks: &[Candidate]) -> String {
    let is_among = |&digit: &u8| marks.iter().any(|&Candidate(_, marked)| marked == digit);
    format::list(&(1..10).filter(is_among).collect::<Vec<_>>()[..])
}

/// What a move has just done.
pub(crate) fn made(step: &Move, game: &Sudoku) -> String {
    match *step {
        Move::Put(Candidate(cell, digit)) => {
            let clash = if game.grid().conflicts().contains(cell) { " It clashes." } else { "" };
            format!("{digit} in {}.{clash}", place(cell))
        }
        Move::Mark(Candidate(cell, digit)) => {
            let done = if game.marks(cell).contains(digit) { "added" } else { "removed" };
            format!("Mark {digit} {done}.")
        }
        Move::Strike(ref marks) => match marks[..] {
            [Candidate(cell, digit)] => format!("{digit} is ruled out of {}.", place(cell)),
            _ => format!("{} marks for {} are ruled out.", marks.len(), digits(marks)),
        },
        Move::Auto(on) => format!("Automatic marks {}.", if on { "on" } else { "off" }),
        Move::Erase(_) => "Erased.".into(),
        // One that has no words here yet.
        _ => "Done.".into(),
    }
}

pub(crate) fn pencil(is_on: bool) -> &'static str {
    if is_on { "Notes on." } else { "Notes off." }
}
