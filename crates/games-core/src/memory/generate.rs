use super::{Memory, Mode, Setup, Shuffle};
use crate::{Date, Game, Random};

impl Setup {
    /// A new game, with a layout for every round that it may need.
    pub fn deal(mode: Mode, shuffle: Shuffle, random: &mut Random) -> Self {
        let layout = |round| {
            let mut squares = shuffle.order(mode.squares() as u8, |bound| random.index(bound));
            squares.truncate(mode.numbers(round).into());
            squares
        };
        Self { mode, shuffle, layouts: (0..mode.layouts()).map(layout).collect() }
    }

    /// The game of the day, which is a ladder.
    pub fn daily(date: Date) -> Self {
        Self::deal(Mode::Ladder, Shuffle::FisherYates, &mut date.random(Memory::ID))
    }
}
