use serde::{Deserialize, Serialize};

/// How clues are taken out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Removal {
    /// Solutions are counted each time, and the clue goes back unless there is exactly one.
    #[default]
    Counted,
    /// Broken: nothing is counted.
    Unchecked,
}
