use games_core::minefield::{Chance, Minefield, Reason, Square, Step};
use serde::{Deserialize, Serialize};

/// The squares that a deduction is about.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Diagram {
    /// The numbers that it rests on. Of two that are compared, the second is circled.
    pub(crate) boxed: Vec<usize>,
    pub(crate) circled: Vec<usize>,
    /// The mines that it rests on.
    pub(crate) known: Vec<usize>,
    pub(crate) safe: Vec<usize>,
    pub(crate) mines: Vec<usize>,
}

impl From<Step> for Diagram {
    fn from(Step { reason, numbers: mut boxed, known, safe, mines, .. }: Step) -> Self {
        let circled = if reason == Reason::Overlap { boxed.split_off(1) } else { Vec::new() };
        Self { boxed, circled, known, safe, mines }
    }
}

impl Diagram {
    /// What it proves comes last.
    pub(super) fn squares(&self) -> Vec<usize> {
        [&self.known[..], &self.boxed, &self.circled, &self.mines, &self.safe].concat()
    }
}

/// What is shown over the squares.
pub(crate) struct Marks<'a> {
    pub(crate) diagram: &'a Diagram,
    /// One for each square, or none.
    pub(crate) chances: &'a [Chance],
    /// The square that must be dug first.
    pub(crate) start: Option<usize>,
    pub(crate) hovered: Option<usize>,
    pub(crate) pressed: Vec<usize>,
    /// The square that will gain or lose a flag when a finger lifts.
    pub(crate) held: Option<usize>,
}

impl<'a> Marks<'a> {
    pub(crate) fn of(diagram: &'a Diagram) -> Self {
        Self { diagram, chances: &[], start: None, hovered: None, pressed: Vec::new(), held: None }
    }

    /// A square as it is shown.
    pub(super) fn face(&self, square: usize, game: &Minefield) -> Square {
        match game.squares()[square] {
            Square::Hidden if self.held == Some(square) => Square::Flagged,
            Square::Flagged if self.held == Some(square) => Square::Hidden,
            face => face,
        }
    }
}
