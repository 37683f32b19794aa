use super::{Board, Merge, Setup, Size, Twenty48};
use crate::{Date, Game, Random};

/// Low enough to reach in a few minutes, so that a streak is within anyone's reach.
const DAILY_GOAL: u32 = 512;

impl Board {
    /// Puts a 2, or one time in ten a 4, on an empty square, and returns the square.
    pub(super) fn add_tile(&mut self, random: &mut Random) -> usize {
        let empty: Vec<usize> = self.blanks().collect();
        let rank = if random.chance(1, 10) { 2 } else { 1 };
        let square = *random.pick(&empty).expect("a move always leaves an empty square");
        *self = self.with(square, rank);
        square
    }
}

impl Setup {
    /// A new game of 4 × 4, with two tiles.
    pub fn deal(merge: Merge, random: &mut Random) -> Self {
        Self::deal_sized(Size::Four, merge, random)
    }

    /// A new game of any size, with that size's goal.
    pub fn deal_sized(size: Size, merge: Merge, random: &mut Random) -> Self {
        let mut board = Board::empty(size);
        board.add_tile(random);
        board.add_tile(random);
        Self { board, seed: random.seed(), goal: size.goal(), merge }
    }

    /// The game of the day.
    pub fn daily(date: Date) -> Self {
        Self { goal: DAILY_GOAL, ..Self::deal(Merge::Once, &mut date.random(Twenty48::ID)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_new_tile_in_ten_is_a_four_and_any_square_may_get_it() {
        let (mut random, mut fours, mut squares) = (Random::new(1), 0, [0; 16]);
        for _ in 0..16_000 {
            let mut board = Board::default();
            squares[board.add_tile(&mut random)] += 1;
            fours += u32::from(board.best_tile() == 4);
        }
        assert!((1_480..1_720).contains(&fours), "{fours}");
        assert!(squares.iter().all(|count| (880..1_120).contains(count)), "{squares:?}");
    }
}
