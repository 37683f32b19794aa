use serde::{Deserialize, Serialize};

/// What a win without help can earn, in a game that awards medals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
#[non_exhaustive]
pub struct Medals {
    /// The board was new to the player, and no move was taken back.
    pub first_try: bool,
    /// No fewer moves would have won.
    pub par: bool,
}

impl Medals {
    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those that either has.
    pub fn with(self, other: Self) -> Self {
        Self { first_try: self.first_try | other.first_try, par: self.par | other.par }
    }
}

/// As they are stored: 1 for a first try, plus 2 for par.
impl From<Medals> for u8 {
    fn from(medals: Medals) -> Self {
        Self::from(medals.first_try) | Self::from(medals.par) << 1
    }
}

impl From<u8> for Medals {
    fn from(stored: u8) -> Self {
        Self { first_try: stored & 1 != 0, par: stored & 2 != 0 }
    }
}
