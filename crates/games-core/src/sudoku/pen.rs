use serde::{Deserialize, Serialize};

/// What a key from 1 to 9 puts in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pen {
    /// The cell's digit.
    #[default]
    Digit,
    /// A pencil mark for a digit that the cell may have. Hints reason from these.
    Centre,
    /// A corner mark, which by custom is one of a digit's few places in a box.
    Corner,
    /// One of nine colours. A cell may have several.
    Colour,
    /// The one colour of this digit's mark.
    Tint(u8),
}
