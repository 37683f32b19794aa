use games_core::minefield::{Chance, Minefield, Sketch, Square};

/// What is shown over the squares.
pub(crate) struct Marks<'a> {
    pub(crate) sketch: &'a Sketch,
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
    pub(crate) fn of(sketch: &'a Sketch) -> Self {
        Self { sketch, chances: &[], start: None, hovered: None, pressed: Vec::new(), held: None }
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
