//! The grid in words, for a screen reader.

use games_core::sudoku::{Candidate, Note};

use super::{Squares, marks};
use crate::{
    games::sudoku::{jobs::Table, wording},
    shell::{Grid, Lattice, Rect},
};

pub(crate) fn grid(area: Rect, table: &Table, selected: &[usize], notes: &[Note]) -> Grid {
    let (game, setup) = (table.game(), table.setup());
    let conflicts = game.layout().conflicts(game.grid());
    Squares::fit(area, setup.variant).labelled("Sudoku", &|cell| {
        let (centre, corners) = marks::shown(game, notes, cell);
        let mut label = wording::contents(game, setup.givens[cell], cell, &centre, corners);
        for (holds, words) in [
            (conflicts.contains(cell), wording::CLASHES),
            (selected.len() > 1 && selected.contains(&cell), wording::SELECTED),
        ] {
            label += if holds { words } else { "" };
        }
        label + topmost_note(notes, cell) + &wording::surroundings(game.layout(), cell)
    })
}

/// One cell that covers the board. It takes the cursor's number, so that the cursor stays put.
pub(crate) fn paused_grid(area: Rect, cursor: usize) -> Grid {
    let mut grid = Grid::of("Sudoku", &Lattice::fit(area, 1, 1), |_| wording::PAUSED.into());
    grid.rows[0][0].id = cursor;
    grid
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
