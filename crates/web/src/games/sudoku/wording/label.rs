//! The parts of a cell's label, for a screen reader.

use games_core::sudoku::Candidate;

use super::board::digit;
use crate::{games::sudoku::jobs::Note, shell::format};

pub(crate) fn contents(written: u8, clue: u8, marks: &[u8]) -> String {
    match (written, clue) {
        (0, _) if marks.is_empty() => "empty".into(),
        (0, _) => format!("marks {}", format::list(marks)),
        (_, 0) => digit(written).into(),
        _ => format!("{clue}, clue"),
    }
}

pub(crate) fn clash(clashes: bool) -> &'static str {
    if clashes { ", clashes" } else { "" }
}

/// What a hint has drawn on a cell.
pub(crate) fn topmost_note(notes: &[Note], cell: usize) -> &'static str {
    let words = notes.iter().rev().find_map(|&note| match note {
        Note::Strike(Candidate(at, _)) if at == cell => Some(", loses a mark"),
        Note::Circle(Candidate(at, _)) if at == cell => Some(", circled"),
        Note::Shade(at) if at == cell => Some(", shaded"),
        _ => None,
    });
    words.unwrap_or_default()
}
