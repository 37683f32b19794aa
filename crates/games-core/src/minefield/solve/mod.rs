//! One solver for the generator, the grade and the hint.
//!
//! It knows of each square whether it is hidden, safe or a mine, and of each number how many
//! mines it still needs among how many hidden neighbours. It always takes the simplest [`Step`]
//! on offer: one number alone ([`local`]), then two that overlap, and only then every
//! arrangement that fits ([`diagram`]), with the count of mines if need be ([`weigh`]).
//!
//! Knowing more never spoils a deduction, so the order of steps cannot change where a level of
//! logic gets stuck. That makes the hardest step taken a property of the board.

mod deduce;
mod diagram;
mod hint;
mod local;
mod sieve;
mod sight;
mod weigh;
mod wide;

use serde::{Deserialize, Serialize};
pub(super) use sieve::may_be_simple;
pub use sight::{Chance, Sight};

use super::{Field, field::WAYS};

/// How much reasoning is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Logic {
    /// The two obvious rules, one number at a time.
    Simple,
    /// Also what two overlapping numbers imply.
    Pairs,
    /// All that follows from every number and the count of mines left.
    Full,
}

/// What the solver makes of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// This logic clears it, and no lesser one does.
    Needs(Logic),
    /// No reasoning clears it.
    Guess,
    /// The solver ran out of steps.
    Unknown,
}

/// Why a [`Step`] holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// A number's mines are all known, so its other neighbours are safe.
    #[default]
    Satisfied,
    /// A number has just enough hidden neighbours, so they are mines.
    Filled,
    /// The first number needs so many more mines than the second that its own squares are all
    /// mines, and the second's own squares are all safe.
    Overlap,
    /// Every arrangement that fits the numbers agrees.
    Arrangements,
    /// Every arrangement that fits the numbers, and uses this many more mines, agrees.
    Count(usize),
}

impl Reason {
    /// The least logic that includes it.
    pub fn logic(self) -> Logic {
        match self {
            Self::Satisfied | Self::Filled => Logic::Simple,
            Self::Overlap => Logic::Pairs,
            Self::Arrangements | Self::Count(_) => Logic::Full,
        }
    }
}

/// One deduction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// Why it holds.
    pub reason: Reason,
    /// The squares of the numbers that it rests on.
    pub numbers: Vec<usize>,
    /// The squares that it proves safe.
    pub safe: Vec<usize>,
    /// The squares that it proves to be mines.
    pub mines: Vec<usize>,
    /// In a hint, the mines that it rests on, which other numbers prove.
    #[serde(default)]
    pub known: Vec<usize>,
}

impl Step {
    /// Empties it, keeping its memory: the generator takes millions of steps.
    fn restart(&mut self, reason: Reason, numbers: &[usize]) {
        self.reason = reason;
        self.numbers.clear();
        self.numbers.extend_from_slice(numbers);
        self.safe.clear();
        self.mines.clear();
    }

    fn proves_something(&self) -> bool {
        !(self.safe.is_empty() && self.mines.is_empty())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Hidden,
    Mine,
    /// Safe, but its number is not known.
    Safe,
    Number,
}

#[derive(Clone, Copy)]
struct Cell {
    state: State,
    /// A bit for each of the [`WAYS`] that leads to a hidden square.
    ways: u8,
    /// How many of those there are.
    hidden: i8,
    /// Its number, once that is known, less the known mines around it.
    needs: i8,
}

impl Cell {
    fn is_unfinished(self) -> bool {
        self.state == State::Number && self.ways != 0
    }

    fn is_obvious(self) -> bool {
        self.is_unfinished() & ((self.needs == 0) | (self.needs == self.hidden))
    }
}

pub(super) struct Solver {
    pub(super) field: Field,
    /// Each square's neighbours. Off the board is one spare cell, so that every loop runs to eight.
    around: Vec<[u16; 8]>,
    cells: Vec<Cell>,
    untouched: Vec<Cell>,
    /// Numbers that have become obvious.
    obvious: Vec<u16>,
    hidden: usize,
    mines_left: usize,
    /// How many safe squares each [`Logic`] has found since the first dig.
    pub(super) proved: [u32; 3],
}

impl Solver {
    pub(super) fn new(field: Field) -> Self {
        let spare = field.squares();
        let neighbours = |square| WAYS.map(|way| field.step(square, way).unwrap_or(spare) as u16);
        let around: Vec<_> = (0..spare).map(neighbours).collect();
        let cell = |around: &[u16; 8]| {
            let ways = (0..8).filter(|&way| around[way] != spare as u16).map(|way| 1 << way).sum();
            Cell { state: State::Hidden, ways, hidden: u8::count_ones(ways) as i8, needs: 0 }
        };
        let outside = Cell { state: State::Safe, ways: 0, hidden: 0, needs: 0 };
        let cells: Vec<_> = around.iter().map(cell).chain([outside]).collect();
        let (untouched, mines_left) = (cells.clone(), field.mines());
        let (obvious, proved) = Default::default();
        Self { field, around, cells, untouched, obvious, hidden: spare, mines_left, proved }
    }

    /// Forgets everything, and digs `first`. `mines` has a last entry, false, for the spare cell.
    pub(super) fn begin(&mut self, mines: &[bool], first: usize) {
        self.cells.copy_from_slice(&self.untouched);
        self.obvious.clear();
        self.proved = [0; 3];
        (self.hidden, self.mines_left) = (self.field.squares(), self.field.mines());
        self.dig(mines, first);
    }

    fn dig(&mut self, mines: &[bool], square: usize) {
        let number = self.around[square].iter().map(|&s| i8::from(mines[usize::from(s)])).sum();
        self.reveal(square, number);
    }

    fn reveal(&mut self, square: usize, number: i8) {
        self.settle(square, State::Number);
        self.cells[square].needs += number;
        if self.cells[square].is_obvious() {
            self.obvious.push(square as u16);
        }
    }

    /// Records what a hidden square is, and tells its neighbours.
    #[inline]
    fn settle(&mut self, square: usize, state: State) {
        let mine = state == State::Mine;
        self.cells[square].state = state;
        self.hidden -= 1;
        self.mines_left -= usize::from(mine);
        for (way, neighbour) in self.around[square].into_iter().enumerate() {
            // Only the spare cell ever wraps.
            let cell = &mut self.cells[usize::from(neighbour)];
            cell.ways &= !(0x80 >> way);
            cell.hidden = cell.hidden.wrapping_sub(1);
            cell.needs = cell.needs.wrapping_sub(mine.into());
            if cell.is_obvious() {
                self.obvious.push(neighbour);
            }
        }
    }

    /// Corrects the numbers around a hidden square that has just gained or lost a mine.
    pub(super) fn renumber(&mut self, square: usize, gained: bool) {
        for neighbour in self.around[square] {
            let cell = &mut self.cells[usize::from(neighbour)];
            if cell.state == State::Number {
                cell.needs += if gained { 1 } else { -1 };
                self.obvious.push(neighbour);
            }
        }
    }

    pub(super) fn state(&self, square: usize) -> State {
        self.cells[square].state
    }

    /// The numbers that still touch a hidden square.
    pub(super) fn frontier(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&square| self.cells[square].is_unfinished()).collect()
    }

    pub(super) fn touches_number(&self, square: usize) -> bool {
        self.around[square].iter().any(|&s| self.state(s.into()) == State::Number)
    }

    pub(super) fn hidden_around(&self, square: usize) -> impl Iterator<Item = usize> {
        let (around, mut ways) = (&self.around[square], self.cells[square].ways);
        std::iter::from_fn(move || {
            let neighbour = *around.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(neighbour.into())
        })
    }
}
