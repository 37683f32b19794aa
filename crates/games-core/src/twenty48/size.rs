use serde::{Deserialize, Serialize};

/// The most squares on a board.
pub(super) const MOST_SQUARES: usize = Size::Six.squares();

/// How many squares a board has along each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Size {
    /// 3 × 3.
    Three = 3,
    /// 4 × 4, the usual game.
    #[default]
    Four,
    /// 5 × 5.
    Five,
    /// 6 × 6.
    Six,
}

impl Size {
    /// All four, smallest first.
    pub const ALL: [Self; 4] = [Self::Three, Self::Four, Self::Five, Self::Six];

    /// The squares in a row or a column.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// The squares on the board.
    pub const fn squares(self) -> usize {
        self.side() * self.side()
    }

    /// The tile that wins. Nine squares cannot hold more than 1024, and on the large boards a
    /// greater goal would only take longer.
    pub const fn goal(self) -> u32 {
        match self {
            Self::Three => 256,
            Self::Four => 2_048,
            Self::Five => 4_096,
            Self::Six => 8_192,
        }
    }
}
