use super::{Fifteen, Setup, Shuffle, Size};
use crate::{Date, Game, Random};

impl Setup {
    /// A new game.
    pub fn deal(size: Size, shuffle: Shuffle, random: &mut Random) -> Self {
        Self { board: shuffle.board(size, random), shuffle: Some(shuffle) }
    }

    /// The game of the day.
    pub fn daily(date: Date) -> Self {
        Self::deal(Size::Four, Shuffle::Swap, &mut date.random(Fifteen::ID))
    }
}
