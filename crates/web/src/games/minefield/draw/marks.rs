use games_core::minefield::Chance;

/// What is shown over the squares.
#[derive(Default)]
pub(crate) struct Marks<'a> {
    /// The numbers that a hint rests on, and what it proves.
    pub(crate) numbers: &'a [usize],
    pub(crate) safe: &'a [usize],
    pub(crate) mines: &'a [usize],
    /// One for each square, or none.
    pub(crate) chances: &'a [Chance],
    /// The square that must be dug first.
    pub(crate) start: Option<usize>,
    pub(crate) hovered: Option<usize>,
    pub(crate) pressed: Vec<usize>,
}
