use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cells, Digits, Error, Grid, Layout, Pen, Removal, Setup};
use crate::{Game, Outcome};

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Writes a digit in a cell, right or wrong.
    Put(Candidate),
    /// Adds a pencil mark, or rubs it out.
    Mark(Candidate),
    /// Takes out a cell's digit or, if it has none, resets its marks.
    Erase(usize),
    /// Shows automatic marks in place of the player's own, or goes back.
    Auto(bool),
    /// Rules out several marks. If any was not on show, automatic marks come on.
    Strike(Vec<Candidate>),
    /// Uses a pen in each of these cells, which are in order. A mark or a cell's colour is added
    /// or taken out, a digit or a mark's colour is replaced, and 0 erases.
    Write(Pen, u8, Vec<usize>),
}

impl Move {
    /// The digits that it writes, with 0 for any that it takes out.
    pub fn digits(&self) -> Vec<Candidate> {
        match *self {
            Self::Put(digit) => vec![digit],
            Self::Erase(cell) => vec![Candidate(cell, 0)],
            Self::Write(Pen::Digit, digit, ref cells) => {
                cells.iter().map(|&cell| Candidate(cell, digit)).collect()
            }
            Self::Mark(_) | Self::Auto(_) | Self::Strike(_) | Self::Write(..) => Vec::new(),
        }
    }

    pub(super) fn writes_a_digit(&self) -> bool {
        matches!(self, Self::Put(_) | Self::Write(Pen::Digit, 1.., _))
    }
}

/// A game of Sudoku.
///
/// A digit never destroys a pencil mark. It only hides those that it rules out, so they are back
/// as soon as it is erased.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub(super) givens: Grid,
    layout: Arc<Layout>,
    pub(super) grid: Grid,
    /// The player's own marks.
    written: [Digits; 81],
    /// What has been taken from the automatic marks.
    struck: [Digits; 81],
    pub(super) corners: [Digits; 81],
    pub(super) colours: [Digits; 81],
    /// The colour of each cell's mark for each digit.
    pub(super) tints: [[u8; 10]; 81],
    auto: bool,
    solved: bool,
}

impl Sudoku {
    /// The clues and the player's digits together.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its houses and cages.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The combinations of a cell's cage that are still open: those that have the cage's digits,
    /// and otherwise only digits that one of its blanks does not see.
    pub fn combinations(&self, cell: usize) -> Vec<Digits> {
        let Some(cage) = self.layout().cage_of(cell) else { return Vec::new() };
        let choices = |&cell: &usize| match self.grid[cell] {
            0 => self.layout().allowed(&self.grid, cell),
            digit => Digits::of(digit),
        };
        let choices = Vec::from_iter(cage.cells.iter().map(choices));
        let all = choices.iter().fold(Digits::NONE, |all, &own| all | own);
        let mut sets = cage.combinations();
        sets.retain(|&set| {
            (set - all).is_empty() && choices.iter().all(|&it| !(it & set).is_empty())
        });
        sets
    }

    /// Whether the marks on show are the automatic ones.
    pub fn is_auto(&self) -> bool {
        self.auto
    }

    /// The pencil marks on show in a cell.
    pub fn marks(&self, cell: usize) -> Digits {
        if self.grid.0.get(cell) != Some(&0) {
            return Digits::NONE;
        }
        let marks = if self.auto { Digits::ALL - self.struck[cell] } else { self.written[cell] };
        marks & self.layout().allowed(&self.grid, cell)
    }

    /// How many more of a digit the grid needs.
    pub fn left(&self, digit: u8) -> usize {
        let side = self.layout().variant().side();
        let needed = if usize::from(digit) > side { 0 } else { side };
        needed.saturating_sub(self.grid.0.iter().filter(|&&placed| placed == digit).count())
    }

    /// The cells that are still to fill.
    pub fn blanks(&self) -> Cells {
        self.layout().cells() - self.grid.filled()
    }

    fn check(&self, Candidate(cell, digit): Candidate) -> Result<(), Error> {
        let layout = self.layout();
        match self.givens.0.get(cell) {
            Some(0) if layout.cells().contains(cell) && layout.digits().contains(digit) => Ok(()),
            Some(1..) => Err(Error::Clue),
            _ => Err(Error::OffGrid),
        }
    }

    fn layer(&mut self, cell: usize) -> &mut Digits {
        if self.auto { &mut self.struck[cell] } else { &mut self.written[cell] }
    }

    pub(super) fn put(
        &mut self,
        candidate @ Candidate(cell, digit): Candidate,
    ) -> Result<(), Error> {
        self.check(candidate)?;
        change(&mut self.grid.0[cell], digit)?;
        self.solved = self.blanks().is_empty() && self.layout().conflicts(&self.grid).is_empty();
        Ok(())
    }

    pub(super) fn mark(
        &mut self,
        candidate @ Candidate(cell, digit): Candidate,
    ) -> Result<(), Error> {
        self.check_mark(candidate).map(|()| self.layer(cell).flip(digit))
    }

    pub(super) fn check_mark(
        &self,
        candidate @ Candidate(cell, digit): Candidate,
    ) -> Result<(), Error> {
        self.check(candidate)?;
        if self.grid[cell] != 0 {
            return Err(Error::Filled);
        }
        if !self.layout().allowed(&self.grid, cell).contains(digit) {
            let is_plain = self.layout().variant().is_plain();
            return Err(if is_plain { Error::Seen(digit) } else { Error::SeenInVariant(digit) });
        }
        Ok(())
    }

    pub(super) fn erase(&mut self, cell: usize) -> Result<(), Error> {
        self.check(Candidate(cell, 1))?;
        change(&mut self.grid.0[cell], 0).or_else(|_| change(self.layer(cell), Digits::NONE))
    }

    fn strike(&mut self, candidates: &[Candidate]) -> Result<(), Error> {
        candidates.first().ok_or(Error::NoChange)?;
        candidates.iter().try_for_each(|&candidate| self.check(candidate))?;
        for &Candidate(cell, digit) in candidates {
            self.auto |= !self.written[cell].contains(digit);
            self.written[cell] = self.written[cell] - Digits::of(digit);
            self.struck[cell] = self.struck[cell] | Digits::of(digit);
        }
        Ok(())
    }
}

pub(super) fn change<T: PartialEq>(place: &mut T, value: T) -> Result<(), Error> {
    if *place == value {
        return Err(Error::NoChange);
    }
    *place = value;
    Ok(())
}

impl Game for Sudoku {
    const ID: &'static str = "sudoku";
    type Setup = Setup;
    type Move = Move;
    type Effect = Move;
    type Error = Error;

    fn start(setup: &Setup) -> Result<Self, Error> {
        let (givens, layout) = (setup.givens, setup.layout()?);
        if !layout.conflicts(&givens).is_empty() {
            return Err(Error::Clash);
        }
        if givens.filled() == layout.cells() {
            return Err(Error::Solved);
        }
        let [written, struck, corners, colours] = [[Digits::NONE; 81]; 4];
        let (grid, tints, auto, solved) = (givens, [[0; 10]; 81], false, false);
        Ok(Self { givens, layout, grid, written, struck, corners, colours, tints, auto, solved })
    }

    fn play(&mut self, step: &Move) -> Result<Move, Error> {
        match step {
            _ if self.solved => Err(Error::Solved),
            Move::Put(candidate) => self.put(*candidate),
            Move::Mark(candidate) => self.mark(*candidate),
            Move::Erase(cell) => self.erase(*cell),
            Move::Auto(on) => change(&mut self.auto, *on),
            Move::Strike(candidates) => self.strike(candidates),
            Move::Write(pen, value, cells) => self.write(*pen, *value, cells),
        }?;
        Ok(step.clone())
    }

    fn outcome(&self) -> Outcome {
        if self.solved { Outcome::Won } else { Outcome::Playing }
    }

    fn is_broken(setup: &Setup) -> bool {
        setup.removal == Removal::Unchecked
    }

    fn format_version(setup: &Setup) -> u32 {
        if setup.is_variant() { 2 } else { 1 }
    }

    fn version_of_moves(moves: &[Move]) -> u32 {
        if moves.iter().any(|step| matches!(step, Move::Write(..))) { 2 } else { 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{History, testing::assert_record_is_robust};

    fn one_clue() -> History<Sudoku> {
        History::start(Grid::EMPTY.with(80, 9).unwrap().into()).unwrap()
    }

    #[test]
    fn undo_and_erase_bring_back_the_marks_that_a_wrong_digit_hid() {
        let mut history = one_clue();
        let marks = |history: &History<Sudoku>| [0, 1].map(|cell| history.game().marks(cell).len());
        for step in [Move::Mark(Candidate(0, 4)), Move::Mark(Candidate(1, 5))] {
            history.play(step).unwrap();
        }
        history.play(Move::Put(Candidate(0, 5))).unwrap();
        assert_eq!(marks(&history), [0, 0]);
        history.undo();
        assert_eq!(marks(&history), [1, 1]);
        history.redo();
        history.play(Move::Erase(0)).unwrap();
        assert_eq!(marks(&history), [1, 1]);
    }

    #[test]
    fn automatic_marks_leave_the_players_own_alone() {
        let mut game = one_clue().game().clone();
        for step in [Move::Mark(Candidate(8, 4)), Move::Auto(true), Move::Mark(Candidate(8, 1))] {
            game.play(&step).unwrap();
        }
        assert_eq!(game.marks(8), Digits::gather(2..=8));
        game.play(&Move::Auto(false)).unwrap();
        assert_eq!(game.marks(8), Digits::of(4));
    }

    #[test]
    fn a_refused_move_says_why_and_changes_nothing() {
        let mut game = one_clue().game().clone();
        for (step, error) in [
            (Move::Put(Candidate(80, 1)), Error::Clue),
            (Move::Put(Candidate(0, 200)), Error::OffGrid),
            (Move::Mark(Candidate(8, 9)), Error::Seen(9)),
            (Move::Erase(0), Error::NoChange),
            (Move::Strike(vec![Candidate(0, 1), Candidate(81, 1)]), Error::OffGrid),
        ] {
            assert_eq!(game.play(&step), Err(error));
        }
        assert_eq!(&game, one_clue().game());
    }

    #[test]
    fn damaged_records_never_panic() {
        let (mut history, at) = (one_clue(), Candidate(3, 4));
        for step in [Move::Mark(at), Move::Strike(vec![at]), Move::Put(at), Move::Erase(3)] {
            history.play(step).unwrap();
        }
        assert_record_is_robust(history.record());
    }
}
