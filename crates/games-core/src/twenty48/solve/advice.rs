use serde::{Deserialize, Serialize};

use super::judge;
use crate::{
    Direction,
    twenty48::{Board, Reason},
};

/// The legal moves, best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub(super) ranked: Vec<(Direction, f32)>,
}

impl Advice {
    /// The best move, unless the game is over.
    pub fn best(&self) -> Option<Direction> {
        self.ranked.first().map(|&(direction, _)| direction)
    }

    /// The nearest rival that the best move has a plain advantage over on `board`, and what that is.
    #[doc(hidden)]
    pub fn reason(&self, board: Board) -> Option<(Direction, Reason)> {
        let best = self.best()?;
        let mut rivals = self.losses().filter(|&(_, loss)| loss > 0.0);
        rivals.find_map(|(rival, _)| Some((rival, Reason::between(board, best, rival)?)))
    }

    /// A legal move's worth, as a share of a healthy board's.
    pub(crate) fn health(&self, way: Direction) -> Option<f32> {
        let &(_, worth) = self.ranked.iter().find(|&&(other, _)| other == way)?;
        Some(worth / judge::HEALTHY_BOARD)
    }

    /// Each legal move, with the share of the best move's worth that it gives up: from 0 to 1.
    pub fn losses(&self) -> impl Iterator<Item = (Direction, f32)> {
        self.ranked.iter().map(|&(way, value)| (way, 1.0 - value / self.ranked[0].1))
    }
}
