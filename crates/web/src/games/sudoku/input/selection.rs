//! The cells that a key writes in.

use games_core::session::Command;

use crate::{
    games::sudoku::{draw::Squares, jobs::Table},
    shell::Pointer,
};

/// A drag is followed through so many points, so that a quick one skips no cell.
const DRAG_SAMPLES: u8 = 12;

#[derive(Default)]
pub(super) struct Selection {
    /// The newest comes last.
    pub(super) cells: Vec<usize>,
    /// Whether its last change took cells out. Dragging on then takes out more, and a key does not
    /// put the cursor's cell back.
    pub(super) is_removing: bool,
}

impl Selection {
    /// Moves to a cell, and keeps the others only if it `extends` them.
    pub(super) fn reach(&mut self, cell: usize, extends: bool, table: &mut Table) {
        self.cells.retain(|&other| extends && other != cell);
        self.cells.push(cell);
        self.is_removing = false;
        table.stage().set_cursor(cell);
        table.apply(Command::StartClock);
    }

    /// Adds a cell, or takes it out.
    pub(super) fn toggle(&mut self, cell: usize, table: &mut Table) {
        let was_in = self.cells.contains(&cell);
        self.reach(cell, true, table);
        self.is_removing = was_in;
        self.cells.pop_if(|_| was_in);
    }

    pub(super) fn drag(&mut self, pointer: Pointer, table: &mut Table) {
        let squares = Squares::fit(table.area(), table.setup().variant);
        for sample in 1..=DRAG_SAMPLES {
            let point =
                pointer.last.toward(pointer.at, f64::from(sample) / f64::from(DRAG_SAMPLES));
            // A cell's corners do not count, so that a diagonal can be drawn.
            let is_well_in = |&cell: &usize| {
                squares.rect(cell).centre().distance(point) < squares.pitch() * 0.45
            };
            match squares.cell_at(point).filter(is_well_in) {
                Some(cell) if self.is_removing => self.cells.retain(|&other| other != cell),
                Some(cell) if self.cells.last() != Some(&cell) => self.reach(cell, true, table),
                _ => {}
            }
        }
    }
}
