//! The changes that leave a puzzle the same puzzle: other digits, and lines in another order.

use crate::{
    Random, Record,
    sudoku::{Candidate, Cells, Grid, Move, Pen, Sudoku},
};

pub(super) struct Disguise {
    /// For each digit from 1, what it becomes.
    digits: [u8; 9],
    rows: [usize; 9],
    columns: [usize; 9],
    is_transposed: bool,
}

impl Disguise {
    pub(super) fn at_random(random: &mut Random) -> Self {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        let (rows, columns) = (shuffled_lines(random), shuffled_lines(random));
        Self { digits, rows, columns, is_transposed: random.chance(1, 2) }
    }

    /// Of a record that the rules have accepted.
    pub(super) fn record(&self, record: &Record<Sudoku>) -> Record<Sudoku> {
        let (clues, mut givens) = (record.setup.givens, Grid::EMPTY);
        for cell in clues.filled().iter() {
            let Candidate(cell, digit) = self.candidate(Candidate(cell, clues[cell]));
            givens.0[cell] = digit;
        }
        Record {
            setup: givens.into(),
            moves: record.moves.iter().map(|step| self.step(step)).collect(),
        }
    }

    pub(super) fn step(&self, step: &Move) -> Move {
        match *step {
            Move::Put(at) => Move::Put(self.candidate(at)),
            Move::Mark(at) => Move::Mark(self.candidate(at)),
            Move::Erase(cell) => Move::Erase(self.cell(cell)),
            Move::Auto(on) => Move::Auto(on),
            Move::Strike(ref marks) => {
                Move::Strike(marks.iter().map(|&at| self.candidate(at)).collect())
            }
            Move::Write(pen, value, ref cells) => {
                let cells =
                    Cells::gather(cells.iter().map(|&cell| self.cell(cell))).iter().collect();
                let digit =
                    |digit| if digit == 0 { 0 } else { self.candidate(Candidate(0, digit)).1 };
                match pen {
                    Pen::Digit | Pen::Centre | Pen::Corner => Move::Write(pen, digit(value), cells),
                    Pen::Colour => Move::Write(pen, value, cells),
                    Pen::Tint(noted) => Move::Write(Pen::Tint(digit(noted)), value, cells),
                }
            }
        }
    }

    fn candidate(&self, Candidate(cell, digit): Candidate) -> Candidate {
        Candidate(self.cell(cell), self.digits[usize::from(digit) - 1])
    }

    fn cell(&self, cell: usize) -> usize {
        let (row, column) = (self.rows[cell / 9], self.columns[cell % 9]);
        if self.is_transposed { column * 9 + row } else { row * 9 + column }
    }
}

/// Lines may change places within their band, and so may whole bands.
fn shuffled_lines(random: &mut Random) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
