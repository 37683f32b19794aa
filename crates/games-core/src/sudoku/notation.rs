//! Writing with any pen, in any number of cells at once.

use super::{Candidate, Digits, Error, Move, Pen, Sudoku, rules::change};

impl Sudoku {
    /// The corner marks on show in a cell. A digit hides them as it does pencil marks.
    pub fn corners(&self, cell: usize) -> Digits {
        match self.grid.0.get(cell) {
            Some(0) => self.corners[cell] & self.layout().allowed(&self.grid, cell),
            _ => Digits::NONE,
        }
    }

    /// A cell's colours, each from 1 to 9.
    pub fn colours(&self, cell: usize) -> Digits {
        self.colours.get(cell).copied().unwrap_or_default()
    }

    /// The colour of a mark, or 0.
    pub fn tint(&self, Candidate(cell, digit): Candidate) -> u8 {
        *self.tints.get(cell).and_then(|tints| tints.get(usize::from(digit))).unwrap_or(&0)
    }

    /// The move that a key makes in these cells, where 0 is the eraser.
    ///
    /// It goes into those that lack it and can take it. If there are none, it comes out of those
    /// that have it. The eraser takes the pen's own writing, or else the first kind that is there.
    /// If nothing can be done, the rules will refuse the move and say why.
    pub fn move_for(&self, pen: Pen, key: u8, cells: &[usize]) -> Move {
        let attempt = |pen, value, needs: &dyn Fn(usize) -> bool| {
            let works = |&cell: &usize| {
                cells.contains(&cell)
                    && needs(cell)
                    && self.clone().write_in(cell, pen, value).is_ok()
            };
            let cells = Vec::from_iter((0..81).filter(works));
            (!cells.is_empty()).then(|| plainest(pen, value, cells))
        };
        let found = if key == 0 {
            let pens = [pen, Pen::Digit, Pen::Centre, Pen::Corner, Pen::Colour];
            pens.into_iter().find_map(|pen| attempt(pen, 0, &|_| true))
        } else {
            let removal = if matches!(pen, Pen::Digit | Pen::Tint(_)) { 0 } else { key };
            attempt(pen, key, &|cell| !self.shows(cell, pen, key))
                .or_else(|| attempt(pen, removal, &|cell| self.shows(cell, pen, key)))
        };
        found.unwrap_or_else(|| plainest(pen, key, Vec::from_iter(cells.last().copied())))
    }

    /// Whether a cell shows this value in this pen.
    pub fn shows(&self, cell: usize, pen: Pen, value: u8) -> bool {
        match pen {
            Pen::Digit => self.grid.0.get(cell) == Some(&value),
            Pen::Centre => self.marks(cell).contains(value),
            Pen::Corner => self.corners(cell).contains(value),
            Pen::Colour => self.colours(cell).contains(value),
            Pen::Tint(digit) => self.tint(Candidate(cell, digit)) == value,
        }
    }

    /// In all of the cells or, if any refuses, in none.
    pub(super) fn write(&mut self, pen: Pen, value: u8, cells: &[usize]) -> Result<(), Error> {
        cells.first().ok_or(Error::NoChange)?;
        if !cells.is_sorted_by(|one, next| one < next) {
            return Err(Error::CellsOutOfOrder);
        }
        let mut after = self.clone();
        cells.iter().try_for_each(|&cell| after.write_in(cell, pen, value))?;
        *self = after;
        Ok(())
    }

    fn write_in(&mut self, cell: usize, pen: Pen, value: u8) -> Result<(), Error> {
        if !self.layout().cells().contains(cell) || value > 9 {
            return Err(Error::OffGrid);
        }
        let candidate = Candidate(cell, value);
        match (pen, value) {
            (Pen::Digit, 0) if self.grid[cell] == 0 => Err(Error::NoChange),
            (Pen::Centre | Pen::Corner, 0) if self.grid[cell] != 0 => Err(Error::Filled),
            (Pen::Digit | Pen::Centre, 0) => self.erase(cell),
            (Pen::Digit, _) => self.put(candidate),
            (Pen::Centre, _) => self.mark(candidate),
            (Pen::Corner, 0) => change(&mut self.corners[cell], Digits::NONE),
            (Pen::Corner, _) => self.check_mark(candidate).map(|()| self.corners[cell].flip(value)),
            (Pen::Colour, 0) => {
                let had_tints = change(&mut self.tints[cell], [0; 10]);
                change(&mut self.colours[cell], Digits::NONE).or(had_tints)
            }
            (Pen::Colour, _) => {
                self.colours[cell].flip(value);
                Ok(())
            }
            (Pen::Tint(digit), _) if (self.marks(cell) | self.corners(cell)).contains(digit) => {
                change(&mut self.tints[cell][usize::from(digit)], value)
            }
            (Pen::Tint(digit), _) => Err(Error::NoMark(digit)),
        }
    }
}

/// Where release 1 has a move that does the same, it is that, so that release 1 can open the game.
fn plainest(pen: Pen, value: u8, cells: Vec<usize>) -> Move {
    match (pen, value, &cells[..]) {
        (Pen::Digit | Pen::Centre, 0, &[cell]) => Move::Erase(cell),
        (Pen::Digit, _, &[cell]) => Move::Put(Candidate(cell, value)),
        (Pen::Centre, _, &[cell]) => Move::Mark(Candidate(cell, value)),
        _ => Move::Write(pen, value, cells),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, History, Random, Record, sudoku::Grid, testing::assert_record_is_robust};

    /// Its one clue is a 9 in cell 8, which the top row sees.
    fn one_clue() -> History<Sudoku> {
        History::start(Grid::EMPTY.with(8, 9).unwrap().into()).unwrap()
    }

    fn press(history: &mut History<Sudoku>, pen: Pen, key: u8, cells: &[usize]) -> Move {
        history.play(history.game().move_for(pen, key, cells)).unwrap()
    }

    #[test]
    fn a_key_goes_where_it_can_and_comes_out_only_when_it_is_everywhere() {
        let mut history = one_clue();
        let mut corner = |cells| press(&mut history, Pen::Corner, 9, cells);
        assert_eq!(corner(&[9]), Move::Write(Pen::Corner, 9, vec![9]));
        assert_eq!(corner(&[10, 9, 8, 0]), Move::Write(Pen::Corner, 9, vec![10]));
        assert_eq!(corner(&[10, 9, 8, 0]), Move::Write(Pen::Corner, 9, vec![9, 10]));
        assert_eq!(history.game(), one_clue().game());
    }

    #[test]
    fn the_eraser_takes_the_pens_own_writing_and_then_the_rest_in_turn() {
        let mut history = one_clue();
        for pen in [Pen::Colour, Pen::Centre, Pen::Tint(4), Pen::Corner, Pen::Digit] {
            press(&mut history, pen, 4, &[0, 9]);
        }
        for taken in [Pen::Digit, Pen::Corner, Pen::Centre, Pen::Colour] {
            let erasure = press(&mut history, Pen::Corner, 0, &[0, 9]);
            assert_eq!(erasure, Move::Write(taken, 0, vec![0, 9]));
        }
        assert_eq!(history.game(), one_clue().game());
    }

    #[test]
    fn a_key_that_can_do_nothing_is_refused_with_the_cause() {
        let mut game = one_clue().game().clone();
        for (pen, key, cell, error) in [
            (Pen::Digit, 9, 8, Error::Clue),
            (Pen::Corner, 9, 0, Error::Seen(9)),
            (Pen::Tint(4), 1, 0, Error::NoMark(4)),
            (Pen::Colour, 0, 0, Error::NoChange),
            (Pen::Colour, 1, 81, Error::OffGrid),
        ] {
            assert_eq!(game.play(&game.move_for(pen, key, &[cell])), Err(error));
        }
        assert_eq!(game.play(&Move::Write(Pen::Digit, 1, vec![0, 8])), Err(Error::Clue));
        assert_eq!(
            game.play(&Move::Write(Pen::Colour, 1, vec![0, 0])),
            Err(Error::CellsOutOfOrder)
        );
        assert_eq!(&game, one_clue().game());
    }

    #[test]
    fn only_a_move_that_release_1_lacks_makes_a_record_version_2() {
        let mut history = one_clue();
        for (pen, key) in [(Pen::Centre, 4), (Pen::Digit, 4), (Pen::Digit, 4), (Pen::Centre, 0)] {
            press(&mut history, pen, key, &[0]);
        }
        assert_eq!(history.record().version(), 1);
        press(&mut history, Pen::Corner, 4, &[0]);
        let json = history.record().to_json();
        assert!(
            json.starts_with(r#"{"version":2"#) && json.contains(r#"{"write":["corner",4,[0]]}"#)
        );
        history.undo();
        assert_eq!(history.record().version(), 1);
    }

    #[test]
    fn any_notation_is_undone_a_press_at_a_time_and_survives_its_record() {
        let (mut history, mut random) = (one_clue(), Random::new(19));
        for _ in 0..300 {
            let (key, before) = (random.below(4) as u8, history.game().clone());
            let pens = [Pen::Digit, Pen::Centre, Pen::Corner, Pen::Colour, Pen::Tint(2)];
            let cells = Vec::from_iter((0..=random.index(4)).map(|_| random.index(30)));
            if history.play(before.move_for(pens[random.index(5)], key, &cells)).is_ok() {
                assert_ne!(history.game(), &before);
                history.undo();
                assert_eq!(history.game(), &before);
                history.redo();
            }
        }
        let read = Record::<Sudoku>::from_json(&history.record().to_json()).unwrap();
        assert_eq!(History::replay(read).unwrap().game(), history.game());
        history.seek(12);
        assert_record_is_robust(history.record());
    }
}
