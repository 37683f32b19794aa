use super::Word;

pub(super) type Marks = [Mark; Word::LENGTH];

/// What one letter of a guess is told. A greater mark is better news.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Grey: the answer has none of this letter, or no more of it.
    Absent,
    /// Amber: the answer has it in another place.
    Elsewhere,
    /// Green: the answer has it here.
    InPlace,
}
