//! A puzzle with the work that was done on it elsewhere.

use super::cell::Cell;
use crate::{
    Budget, Game,
    sudoku::{
        Candidate, Cells, Digits, Grid, Move, Solutions, Sudoku, count::solutions_within, solutions,
    },
};

/// For all that the reader asks of the solver about one grid. The hardest need a few thousand.
const STEPS: u64 = 20_000;
/// No puzzle has fewer, so a grid that does is contained in others by chance.
const FEWEST_CLUES: usize = 17;

/// A puzzle that was read, and any digits and pencil marks that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    clues: Grid,
    /// Boxed, since a long list of puzzles has none.
    work: Option<Box<Work>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Work {
    /// The clues and the player's digits together.
    grid: Grid,
    marks: [Digits; 81],
}

impl From<Grid> for Pasted {
    fn from(clues: Grid) -> Self {
        Self { clues, work: None }
    }
}

impl Pasted {
    /// The puzzle itself.
    pub fn clues(&self) -> Grid {
        self.clues
    }

    /// The moves that put the pasted digits and marks on a new game of these clues.
    pub fn moves(&self) -> Vec<Move> {
        let work = self.work.as_ref().filter(|work| work.grid.filled() != Cells::ALL);
        let (Some(Work { grid, marks }), Ok(mut game)) =
            (work.map(Box::as_ref), Sudoku::start(&self.clues.into()))
        else {
            return Vec::new();
        };
        let placed = grid.differences(&self.clues).iter();
        let mut moves = Vec::from_iter(placed.map(|cell| Move::Put(Candidate(cell, grid[cell]))));
        let blanks = (Cells::ALL - grid.filled()).iter();
        let each = |cell, digits: Digits| digits.iter().map(move |digit| Candidate(cell, digit));
        if blanks.clone().all(|cell| !marks[cell].is_empty()) {
            // Marks in every cell say what has been ruled out, and hints can go on from there.
            let struck = blanks.flat_map(|cell| each(cell, grid.allowed(cell) - marks[cell]));
            moves.extend([Move::Auto(true), Move::Strike(struck.collect())]);
        } else {
            moves.extend(blanks.flat_map(|cell| each(cell, marks[cell])).map(Move::Mark));
        }
        moves.retain(|step| game.play(step).is_ok());
        moves
    }

    /// The grid of 81 cells, or of 729 that give each cell nine places for its marks.
    pub(super) fn of_cells(cells: &[Cell]) -> Option<Self> {
        if cells.len() == 729 {
            let marks = |places: &[Cell]| {
                let is_own = |&digit: &u8| places[usize::from(digit) - 1] == Cell::Clue(digit);
                let marks = Digits::gather((1..=9).filter(is_own));
                let written = places.iter().filter(|&&place| place != Cell::Blank).count();
                (written == marks.len() && written > 0).then(|| Cell::of_marks(marks))
            };
            return Self::of_cells(&cells.chunks(9).map(marks).collect::<Option<Vec<_>>>()?);
        }
        let cells: &[Cell; 81] = cells.try_into().ok()?;
        let (mut clues, mut grid, mut marks) = (Grid::EMPTY, Grid::EMPTY, [Digits::NONE; 81]);
        for (at, &cell) in cells.iter().enumerate() {
            match cell {
                Cell::Blank => {}
                Cell::Clue(digit) => (clues.0[at], grid.0[at]) = (digit, digit),
                Cell::Placed(digit) => grid.0[at] = digit,
                Cell::Marks(digits) => marks[at] = digits,
            }
        }
        let is_begun = grid != clues || marks != [Digits::NONE; 81];
        Some(Self { clues, work: is_begun.then(|| Box::new(Work { grid, marks })) })
    }

    pub(super) fn of_game(game: &Sudoku) -> Self {
        let marks = std::array::from_fn(|cell| game.marks(cell));
        Self { clues: game.givens, work: Some(Box::new(Work { grid: *game.grid(), marks })) }
    }

    /// The same with every possible mark in each blank, except these.
    pub(super) fn with_all_marks_but(self, struck: &[Candidate]) -> Self {
        let grid = self.grid();
        let mut marks: [Digits; 81] = std::array::from_fn(|cell| grid.allowed(cell));
        for &Candidate(cell, digit) in struck {
            marks[cell] = marks[cell] - Digits::of(digit);
        }
        Self { work: Some(Box::new(Work { grid, marks })), ..self }
    }

    /// The best evidence that a doubtful reading is right: a misread grid hardly ever has it.
    pub(super) fn has_one_solution(&self) -> bool {
        matches!(solutions(&self.clues, &mut Budget::new(STEPS)), Ok(Solutions::One(_)))
    }

    pub(super) fn has_work(&self) -> bool {
        self.work.is_some()
    }

    pub(super) fn is_full(&self) -> bool {
        !self.clues.0.contains(&0)
    }

    /// Whether the other has every one of these clues.
    pub(super) fn leads_to(&self, other: &Self) -> bool {
        self.clues.0.iter().zip(&other.clues.0).all(|(&clue, &digit)| clue == 0 || clue == digit)
    }

    /// Whether the other is this puzzle again: as it is, partly done, or solved.
    pub(super) fn is_start_of(&self, other: &Self) -> bool {
        self.leads_to(other)
            && (self.clues == other.clues || self.clues.filled().len() >= FEWEST_CLUES)
    }

    /// Takes over the work in a later state of this puzzle. Its solution is nobody's work.
    pub(super) fn take_work(&mut self, later: &Self) {
        let is_newer =
            later.work.is_some() || later.clues.filled().len() > self.grid().filled().len();
        if is_newer && !later.is_full() {
            let marks = later.work.as_ref().map_or([Digits::NONE; 81], |work| work.marks);
            self.work = Some(Box::new(Work { grid: later.grid(), marks }));
        }
    }

    /// A game has only clues to go by. So if it takes the marks to single out the solution, digits
    /// of that solution become clues until they do so alone.
    pub(super) fn with_enough_clues(mut self) -> Self {
        let (Some(work), budget) = (&mut self.work, &mut Budget::new(STEPS)) else { return self };
        let is_marked = |cell: usize| work.grid[cell] != 0 || !work.marks[cell].is_empty();
        if (0..81).all(is_marked)
            && let Ok(Solutions::One(meant)) = solutions_within(&work.grid, &work.marks, budget)
        {
            while let Ok(Solutions::Several(one, other)) = solutions(&self.clues, budget)
                && let Some(cell) = one.differences(&other).first()
            {
                (self.clues.0[cell], work.grid.0[cell]) = (meant[cell], meant[cell]);
            }
        }
        self
    }

    fn grid(&self) -> Grid {
        self.work.as_ref().map_or(self.clues, |work| work.grid)
    }
}

/// The one puzzle among some readings that has exactly one solution, if there is just one.
pub(super) fn only_sound(readings: impl IntoIterator<Item = Pasted>) -> Option<Pasted> {
    let mut sound = readings.into_iter().filter(Pasted::has_one_solution);
    let first = sound.next()?;
    sound.all(|other| other.clues == first.clues).then_some(first)
}
