//! A digit swells as it lands, and a ripple runs along whatever it completes.

use games_core::{
    Game,
    sudoku::{Candidate, Cells, House, Move, Sudoku},
};

use super::Sheet;
use crate::shell::{Tween, sound::Cue};

const SWELL_MS: f64 = 140.0;
const RIPPLE_MS: f64 = 180.0;
const RIPPLE_MS_A_CELL: f64 = 35.0;

/// What the last digit set moving.
#[derive(Default)]
pub(crate) struct Motion {
    cell: usize,
    swell: Tween,
    completed: Cells,
    ripple: Tween,
}

impl Motion {
    /// Follows a move that has just been made, and returns the sound that goes with it.
    pub(crate) fn follow(&mut self, step: &Move, game: &Sudoku) -> Cue {
        let &Move::Put(Candidate(cell, _)) = step else { return Cue::Tick };
        let settled = game.grid().filled() - game.grid().conflicts();
        let mut completed = if game.outcome().is_over() { settled } else { Cells::default() };
        let mut houses = 0;
        for house in House::around(cell) {
            if (house.cells() - settled).is_empty() {
                completed = completed | house.cells();
                houses += 1;
            }
        }
        *self =
            Self { cell, swell: Tween::new(SWELL_MS), completed, ripple: Tween::new(RIPPLE_MS) };
        match houses {
            _ if !settled.contains(cell) => Cue::Refused,
            0 => Cue::Move,
            _ => Cue::Good(houses),
        }
    }

    pub(super) fn swell(&self, sheet: &Sheet, cell: usize, draw: impl FnOnce()) {
        if cell != self.cell {
            return draw();
        }
        let scale = 1.0 + 0.2 * sheet.painter.pulse(self.swell);
        sheet.painter.stretched(sheet.centre(cell), scale, scale, draw);
    }

    pub(super) fn ripple(&self, sheet: &Sheet) {
        for cell in self.completed.iter() {
            let distance = sheet.centre(cell).distance(sheet.centre(self.cell)) / sheet.pitch;
            let glow = sheet.painter.pulse(self.ripple.delayed(distance * RIPPLE_MS_A_CELL));
            sheet.painter.faded(glow, || sheet.tint(cell, "sudoku-lit"));
        }
    }
}
