//! What one number says alone, and what two say together.

use super::{Reason, Solver, Step};

impl Solver {
    pub(super) fn find_obvious(&mut self, step: &mut Step) -> bool {
        while let Some(number) = self.obvious.pop().map(usize::from) {
            let cell = self.cells[number];
            if !cell.is_obvious() {
                continue;
            }
            if cell.needs == 0 {
                step.restart(Reason::Satisfied, &[number]);
                step.safe.extend(self.hidden_around(number));
            } else {
                step.restart(Reason::Filled, &[number]);
                step.mines.extend(self.hidden_around(number));
            }
            return true;
        }
        false
    }

    /// The squares that two numbers share hold no more mines than the lesser needs. If the other
    /// can then be met only by filling all its own squares, it does; and the shared squares take
    /// all that the lesser needs, which leaves that one's own squares safe.
    pub(in crate::minefield) fn find_overlap(
        &self,
        step: &mut Step,
        mut is_wanted: impl FnMut(&Step) -> bool,
    ) -> bool {
        let (width, height) = (self.field.width(), self.field.height());
        for one in (0..self.cells.len()).filter(|&square| self.cells[square].is_unfinished()) {
            let (column, row) = (one % width, one / width);
            let ours = self.picture(one, 2, 2);
            for y in row..height.min(row + 3) {
                for x in column.saturating_sub(2)..width.min(column + 3) {
                    let other = y * width + x;
                    if other <= one || !self.cells[other].is_unfinished() {
                        continue;
                    }
                    let theirs = self.picture(other, x + 2 - column, y + 2 - row);
                    if ours == theirs || ours & theirs == 0 {
                        continue;
                    }
                    let excess = i32::from(self.cells[one].needs - self.cells[other].needs);
                    if excess == (ours & !theirs).count_ones() as i32 {
                        self.overlap(one, other, step);
                    } else if -excess == (theirs & !ours).count_ones() as i32 {
                        self.overlap(other, one, step);
                    } else {
                        continue;
                    }
                    if is_wanted(step) {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// A number's hidden neighbours as bits of an 8 × 8 window, their top left corner at (x, y).
    fn picture(&self, number: usize, x: usize, y: usize) -> u64 {
        let ways = u64::from(self.cells[number].ways);
        let rows = ways & 7 | (ways & 8) << 5 | (ways & 16) << 6 | (ways & 0xe0) << 11;
        rows << (y * 8 + x)
    }

    fn overlap(&self, greater: usize, lesser: usize, step: &mut Step) {
        let own = |number, other| {
            self.hidden_around(number).filter(move |&s| self.field.distance(s, other) > 1)
        };
        step.restart(Reason::Overlap, &[greater, lesser]);
        step.mines.extend(own(greater, lesser));
        step.safe.extend(own(lesser, greater));
    }
}
