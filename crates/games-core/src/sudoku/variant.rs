use serde::{Deserialize, Serialize};

/// The rules that a puzzle is set under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// Nine rows, columns and boxes.
    #[default]
    Classic,
    /// Also cages, whose digits differ and add up to a sum.
    Killer,
    /// Irregular regions in place of boxes.
    Jigsaw,
    /// Also the two long diagonals.
    Diagonal,
    /// Six rows, columns and boxes, in the top left corner of the grid. A box is three cells wide.
    Mini,
}

impl Variant {
    /// All five, the classic first.
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Killer, Self::Jigsaw, Self::Diagonal, Self::Mini];

    /// The lower-case English word.
    pub const fn name(self) -> &'static str {
        ["classic", "killer", "jigsaw", "diagonal", "mini"][self as usize]
    }

    /// How many rows it has, and so how many digits.
    pub const fn side(self) -> usize {
        if matches!(self, Self::Mini) { 6 } else { 9 }
    }

    pub(super) fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    /// Whether rows, columns and rectangular boxes are all that it has.
    pub(super) fn is_plain(self) -> bool {
        matches!(self, Self::Classic | Self::Mini)
    }
}
