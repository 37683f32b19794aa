//! A cell's small digits: each in a place of its own, or in the corners and across the centre.

use games_core::sudoku::{Candidate, Digits, Note, Sudoku};

use super::{Sheet, colours};
use crate::shell::{Point, Rect};

/// Shares of a cell's width and height, in the order that corner marks take them.
const CORNERS: [(u8, u8); 9] =
    [(18, 19), (82, 19), (18, 81), (82, 81), (50, 19), (50, 81), (12, 50), (88, 50), (66, 81)];
/// More centre marks than this take two rows.
const MOST_IN_A_ROW: usize = 4;

/// How marks are set out.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether notes run across the centre even in a cell without corner marks.
    pub(super) is_centred: bool,
    pub(super) has_patterns: bool,
    pub(super) lit: Option<u8>,
}

/// The notes and the corner marks to show: the player's, unless a hint has brought its own.
pub(super) fn shown(game: &Sudoku, notes: &[Note], cell: usize) -> (Vec<u8>, Digits) {
    let has_own = notes.iter().any(|note| matches!(note, Note::Mark(_)));
    let players = game.marks(cell);
    let is_shown = |&digit: &u8| match has_own {
        true => game.grid()[cell] == 0 && notes.contains(&Note::Mark(Candidate(cell, digit))),
        false => players.contains(digit),
    };
    (
        (1..10).filter(is_shown).collect(),
        if has_own { Digits::default() } else { game.corners(cell) },
    )
}

pub(super) fn draw(sheet: &Sheet, game: &Sudoku, notes: &[Note], cell: usize, style: Style) {
    let ((centre, corners), room) = (shown(game, notes, cell), sheet.room_for_marks(cell));
    let write = |digit: u8, at: Point, ink| {
        let (mark, size) = (Candidate(cell, digit), sheet.mark_size(cell) * 1.14);
        match if notes.is_empty() { game.tint(mark) } else { 0 } {
            0 if style.lit == Some(digit) => sheet.painter.disc(at, size / 2.0, "sudoku-lit"),
            0 if game.colours(cell).is_empty() => return sheet.mark_at(at, mark, ink),
            0 => {}
            colour => {
                let rect = Rect::around(at, size, size);
                colours::badge(sheet.painter, rect, colour, style.has_patterns);
            }
        }
        sheet.mark_at(at, mark, "ink");
    };
    for (digit, (across, down)) in corners.iter().zip(CORNERS) {
        write(digit, room.point(f64::from(across) / 100.0, f64::from(down) / 100.0), "accent");
    }
    if corners.is_empty() && !style.is_centred {
        return centre.iter().for_each(|&it| write(it, sheet.place(Candidate(cell, it)), "muted"));
    }
    let rows = if centre.len() > MOST_IN_A_ROW { 2 } else { 1 };
    let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
    for (row, digits) in centre.chunks(centre.len().div_ceil(rows).max(1)).enumerate() {
        let step = (0.86 / digits.len() as f64).min(0.27);
        for (index, &digit) in digits.iter().enumerate() {
            let across = 0.5 + step * from_middle(index, digits.len());
            write(digit, room.point(across, 0.5 + 0.26 * from_middle(row, rows)), "muted");
        }
    }
}
