use serde::{Deserialize, Serialize};

/// What is kept of a win without help, beside its score. It is stored beside the result, and not in
/// it, so that only the pages of games that have any carry the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// The time taken, in a game that is scored by moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ms: Option<u32>,
    /// The fewest moves that would have won, if that was proved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) par: Option<u32>,
    /// Whether no flag was ever planted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) no_flags: bool,
}

impl Details {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// All that either copy of one ending knows.
    pub(super) fn with(self, other: Self) -> Self {
        let (ms, par) = (self.ms.max(other.ms), self.par.max(other.par));
        Self { ms, par, no_flags: self.no_flags | other.no_flags }
    }
}
