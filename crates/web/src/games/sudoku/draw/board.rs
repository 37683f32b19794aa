//! A game in play, with whatever a hint or a moment has noted on it.

use games_core::{
    Game,
    sudoku::{Candidate, Evidence, House, Move, Note, Sudoku},
};

use super::{Motion, Sheet};
use crate::{
    games::sudoku::{bindings::SHADE, jobs::Table, wording},
    shell::{Grid, Painter, Rect},
};

/// What the player has picked out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Highlight {
    pub(crate) cell: Option<usize>,
    pub(crate) digit: Option<u8>,
}

pub(crate) fn board(
    painter: &Painter,
    table: &Table,
    mut highlight: Highlight,
    notes: &[Note],
    motion: &Motion,
) {
    let (sheet, grid) = (Sheet::new(painter), table.game().grid());
    sheet.paper();
    if table.game().outcome().is_over() {
        sheet.chequer();
    }
    let shades = notes.is_empty() && table.controls().text(SHADE) != "off";
    if let Some(cell) = highlight.cell.filter(|_| shades) {
        House::around(cell).iter().for_each(|house| sheet.shade(house.cells(), "sudoku-seen"));
    }
    for &note in notes {
        match note {
            Note::Shade(cell) => sheet.tint(cell, "sudoku-hint"),
            Note::Light(digit) => highlight.digit = Some(digit),
            _ => {}
        }
    }
    for cell in (0..81).filter(|&cell| Some(grid[cell]) == highlight.digit) {
        sheet.tint(cell, "sudoku-lit");
    }
    let unfair = table.evidence().map(Evidence::faulty_cells).unwrap_or_default();
    unfair.iter().for_each(|cell| sheet.flag(cell));
    let conflicts = grid.conflicts();
    conflicts.iter().for_each(|cell| sheet.fault(cell));
    motion.ripple(&sheet);
    sheet.rules();
    motion.blockers().iter().for_each(|&cell| sheet.ring(cell, "sudoku-wrong"));
    if let Some(cell) = highlight.cell {
        sheet.frame(cell, "accent");
    }

    for cell in grid.filled().iter() {
        let colour = match (conflicts.contains(cell), table.setup().givens[cell]) {
            (true, _) => "sudoku-wrong",
            (_, 0) => "accent",
            _ => "ink",
        };
        motion.digit(&sheet, cell, grid[cell], colour);
    }
    for cell in 0..81 {
        for digit in marks(table.game(), notes, cell) {
            if Some(digit) == highlight.digit {
                sheet.spot(Candidate(cell, digit), "sudoku-lit", "ink");
            } else {
                sheet.mark(Candidate(cell, digit), "muted");
            }
        }
    }
    notes.iter().for_each(|&note| over_digits(&sheet, note, table.next_move()));
}

fn over_digits(sheet: &Sheet, note: Note, played: Option<&Move>) {
    match note {
        Note::Frame(cell) => sheet.target(cell),
        Note::Cross(cell) => sheet.cross(cell),
        Note::StrongLink([from, to]) => sheet.link(from, to, true),
        Note::WeakLink([from, to]) => sheet.link(from, to, false),
        Note::Circle(mark) => sheet.spot(mark, "accent", "on-accent"),
        Note::Strike(mark) => sheet.strike(mark),
        Note::Answer(right) => match played {
            Some(&Move::Put(wrong)) if wrong.0 == right.0 && wrong != right => {
                sheet.correction(wrong, right.1);
            }
            _ => sheet.answer(right),
        },
        Note::Shade(_) | Note::Light(_) | Note::Mark(_) => {}
    }
}

/// The marks to show in a cell: the player's, unless a hint has brought its own.
fn marks(game: &Sudoku, notes: &[Note], cell: usize) -> Vec<u8> {
    let has_own = notes.iter().any(|note| matches!(note, Note::Mark(_)));
    let players = game.marks(cell);
    let is_shown = |&digit: &u8| match has_own {
        true => game.grid()[cell] == 0 && notes.contains(&Note::Mark(Candidate(cell, digit))),
        false => players.contains(digit),
    };
    (1..10).filter(is_shown).collect()
}

pub(crate) fn grid(area: Rect, table: &Table, notes: &[Note]) -> Grid {
    let (game, givens) = (table.game(), &table.setup().givens);
    let conflicts = game.grid().conflicts();
    Grid::of("Sudoku", &Sheet::lattice(area), |cell| {
        let contents =
            wording::contents(game.grid()[cell], givens[cell], &marks(game, notes, cell));
        contents + wording::clash(conflicts.contains(cell)) + topmost_note(notes, cell)
    })
}

/// What a hint has drawn on a cell, in words.
fn topmost_note(notes: &[Note], cell: usize) -> &'static str {
    let words = notes.iter().rev().find_map(|&note| match note {
        Note::Answer(Candidate(at, _)) if at == cell => Some(wording::TICKED),
        Note::Strike(Candidate(at, _)) if at == cell => Some(wording::LOSES_NOTE),
        Note::Circle(Candidate(at, _)) if at == cell => Some(wording::CIRCLED),
        Note::Shade(at) if at == cell => Some(wording::SHADED),
        _ => None,
    });
    words.unwrap_or_default()
}
