//! A digit swells as it lands, and a ripple runs along whatever it completes. When the
//! puzzle is solved, the digits take a bow: all the ones, then all the twos, and so on to nine.

use games_core::{
    Game,
    sudoku::{Candidate, Cells, Move, Sudoku},
};

use super::Sheet;
use crate::shell::{Tween, sound::Cue};

const SWELL_MS: f64 = 140.0;
const RIPPLE_MS: f64 = 180.0;
const RIPPLE_MS_A_CELL: f64 = 35.0;
const BOW_MS: f64 = 380.0;
const BOW_MS_A_DIGIT: f64 = 110.0;

/// What the last digit set moving.
#[derive(Default)]
pub(crate) struct Motion {
    cell: usize,
    swell: Tween,
    completed: Cells,
    ripple: Tween,
    bow: Tween,
    /// The digits that forbade the last mark.
    blockers: Vec<usize>,
}

impl Motion {
    /// Follows a move that has just been made, and returns the sound that goes with it.
    pub(crate) fn follow(&mut self, step: &Move, game: &Sudoku) -> Cue {
        self.blockers.clear();
        let Some(Candidate(cell, 1..)) = step.digits().pop() else { return Cue::Tick };
        let (layout, grid) = (game.layout(), game.grid());
        let (mut completed, mut houses) = (Cells::default(), 0);
        for cells in layout.completed(grid).map(|house| layout.cells_of(house)) {
            if cells.contains(cell) {
                completed = completed | cells;
                houses += 1;
            }
        }
        *self = Self {
            cell,
            swell: Tween::new(SWELL_MS),
            completed,
            ripple: Tween::new(RIPPLE_MS),
            bow: if game.outcome().is_over() { Tween::new(BOW_MS) } else { Tween::default() },
            blockers: Vec::new(),
        };
        match houses {
            _ if layout.conflicts(grid).contains(cell) => Cue::Refused,
            0 => Cue::Move,
            _ => Cue::Good(houses),
        }
    }

    /// Picks out whatever stood in the way of a mark, until the next move.
    pub(crate) fn refuse(&mut self, Candidate(cell, digit): Candidate, game: &Sudoku) {
        let (seen, grid) = (game.layout().peers(cell), game.grid());
        *self = Self { cell, swell: Tween::new(SWELL_MS), ..Self::default() };
        self.blockers = seen.iter().filter(|&at| grid[cell] == 0 && grid[at] == digit).collect();
    }

    pub(super) fn blockers(&self) -> &[usize] {
        &self.blockers
    }

    pub(super) fn digit(&self, sheet: &Sheet, cell: usize, digit: u8, colour: &str) {
        let painter = sheet.painter;
        let bow = painter.pulse(self.bow.delayed(f64::from(digit) * BOW_MS_A_DIGIT));
        let swell = if cell == self.cell { painter.pulse(self.swell) } else { bow };
        sheet.tile(cell, bow);
        let (scale, colour) = (1.0 + 0.2 * swell, if bow > 0.65 { "on-accent" } else { colour });
        painter.stretched(sheet.centre(cell), scale, scale, || sheet.digit(cell, digit, colour));
    }

    pub(super) fn ripple(&self, sheet: &Sheet) {
        for cell in self.completed.iter() {
            let distance = sheet.centre(cell).distance(sheet.centre(self.cell)) / sheet.pitch;
            let glow = sheet.painter.pulse(self.ripple.delayed(distance * RIPPLE_MS_A_CELL));
            sheet.painter.faded(glow, || sheet.tint(cell, "sudoku-lit"));
        }
    }
}
