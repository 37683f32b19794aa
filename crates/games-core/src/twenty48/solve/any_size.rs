//! The same search for the sizes that do not fit in 64 bits, or gain nothing by it. It is apart so
//! that the 4 × 4 search pays nothing for it.

use super::{
    advice::Advice,
    limits::{DEEPEST, GROWTH, LEAST_CHANCE},
    lines::{Lines, Rows},
};
use crate::{
    Budget, Direction, OutOfBudget,
    twenty48::{Board, Merge},
};

const MEMORY_BITS: u32 = 14;

/// Ranks moves on a board of `N` × `N`.
pub(super) struct Search<const N: usize> {
    lines: Lines<N>,
    memory: Vec<Remembered<N>>,
    /// Tells this round's memories from stale ones.
    round: u64,
}

#[derive(Clone, Copy)]
struct Remembered<const N: usize> {
    board: Rows<N>,
    value: f32,
    round: u64,
    depth: u8,
}

impl<const N: usize> Default for Search<N> {
    fn default() -> Self {
        let nothing = Remembered { board: Rows::EMPTY, value: 0.0, round: 0, depth: 0 };
        Self { lines: Lines::new(), memory: vec![nothing; 1 << MEMORY_BITS], round: 0 }
    }
}

impl<const N: usize> Search<N> {
    /// A new tile takes longer here than on a packed board, and longer with more squares. It costs
    /// so many steps, so that a budget lasts no longer than on a 4 × 4.
    const STEPS_A_TILE: u64 = (N * N / 3) as u64;

    pub(super) fn advise(&mut self, board: Board, budget: &mut Budget) -> Advice {
        let shifted = |way| Some((way, Rows::of(board.shift(way, Merge::Once)?.after)));
        let choices = Vec::from_iter(Direction::ALL.into_iter().filter_map(shifted));
        // Each free square is two more tiles to try, so a roomy board's next round costs far more.
        let growth = GROWTH.max(2 * board.blanks().count() as u64);

        let mut ranked = Vec::new();
        for depth in 0..=DEEPEST {
            self.round += 1;
            let before = budget.spent();
            let value =
                |&(way, board)| Ok((way, self.expected(board, depth, 1.0, budget)?.max(1.0)));
            let Ok(values) = choices.iter().map(value).collect::<Result<_, OutOfBudget>>() else {
                break;
            };
            ranked = values;
            if choices.len() < 2 || (budget.spent() - before) * growth > budget.left() {
                break;
            }
        }
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        Advice { ranked }
    }

    /// The mean worth of the best move after every tile that could appear.
    fn expected(
        &mut self,
        board: Rows<N>,
        depth: u8,
        chance: f32,
        budget: &mut Budget,
    ) -> Result<f32, OutOfBudget> {
        if depth == 0 || chance < LEAST_CHANCE {
            return Ok(self.lines.worth(board));
        }
        let place = board.hash(MEMORY_BITS);
        let known = self.memory[place];
        if known.board == board && known.round == self.round && known.depth >= depth {
            return Ok(known.value);
        }
        let squares = board.empty_squares().count();
        budget.spend(2 * squares as u64 * Self::STEPS_A_TILE)?;
        let (each, mut value) = (1.0 / squares as f32, 0.0);
        for square in board.empty_squares() {
            for (rank, odds) in [(1, 0.9 * each), (2, 0.1 * each)] {
                let (fallen, mut best) = (board.with(square, rank), 0.0_f32);
                for next in self.lines.shifts(fallen).into_iter().filter(|&next| next != fallen) {
                    best = best.max(self.expected(next, depth - 1, chance * odds, budget)?);
                }
                value += odds * best;
            }
        }
        self.memory[place] = Remembered { board, value, round: self.round, depth };
        Ok(value)
    }
}
