use serde::{Deserialize, Serialize};

use crate::{Record, fifteen::Fifteen};

/// A solution that stays one whatever the player does.
///
/// Solving afresh for every hint can lead in circles, since a quick solution for the next board
/// may begin by going back. A plan gets shorter with each hint taken and no offer can lengthen
/// it, so following its hints always finishes the puzzle.
///
/// ```
/// use games_core::fifteen::{Board, Plan, quick_solution};
///
/// let mut board: Board = "4 1 3  7 2 6  _ 5 8".parse()?;
/// let mut plan = Plan::quick(quick_solution(&board).unwrap());
/// while let Some(hint) = plan.next_tile() {
///     plan.follow(&board.slide(hint)?.tiles);
/// }
/// assert!(board.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    tiles: Vec<u8>,
    /// How many of the last moves are known to be a shortest way to finish.
    proved: usize,
}

impl Plan {
    /// A plan from any solution.
    pub fn quick(tiles: Vec<u8>) -> Self {
        Self { tiles, proved: 0 }
    }

    /// A plan from a solution that is proved shortest.
    pub fn shortest(tiles: Vec<u8>) -> Self {
        Self { proved: tiles.len(), tiles }
    }

    /// The solution that a player found, if the game is a win. Par is never more than this.
    pub fn of_win(record: &Record<Fifteen>) -> Option<Self> {
        let (mut board, mut tiles) = (record.setup.board.clone(), Vec::new());
        for &tile in &record.moves {
            tiles.extend(board.slide(tile).ok()?.tiles);
        }
        board.is_solved().then(|| Self::quick(tiles))
    }

    /// The tiles still to slide, in order.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The hint: the tile to slide now.
    pub fn next_tile(&self) -> Option<u8> {
        self.tiles.first().copied()
    }

    /// The first tile that it brings home for good, and after how many moves.
    #[doc(hidden)]
    pub fn first_home(&self) -> Option<(u8, usize)> {
        let mut moves = self.tiles.iter().copied().zip(1..);
        moves.find(|&(tile, made)| !self.tiles[made..].contains(&tile))
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.proved == self.tiles.len()
    }

    /// Keeps up with a move, given the [`tiles`](crate::fifteen::Slide::tiles) that it slid.
    pub fn follow(&mut self, slid: &[u8]) {
        for &tile in slid {
            if self.next_tile() == Some(tile) {
                self.tiles.remove(0);
                self.proved = self.proved.min(self.tiles.len());
            } else {
                // Sliding the same tile again is the way back.
                self.tiles.insert(0, tile);
            }
        }
    }

    /// Changes to another plan for the same board if it is shorter, or as short and more proved.
    pub fn offer(&mut self, other: Self) {
        let (ours, theirs) = (self.tiles.len(), other.tiles.len());
        if theirs < ours || (theirs == ours && other.proved > self.proved) {
            *self = other;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_detour_suspends_the_proof_until_it_is_undone() {
        let mut plan = Plan::shortest(vec![5, 8]);
        plan.follow(&[2]);
        assert_eq!((plan.tiles(), plan.is_shortest()), (&[2, 5, 8][..], false));
        plan.follow(&[2, 5]);
        assert_eq!((plan.tiles(), plan.is_shortest()), (&[8][..], true));
    }

    #[test]
    fn a_win_is_a_plan_of_single_tiles() {
        let board = vec![1, 2, 3, 4, 5, 6, 0, 7, 8].try_into().unwrap();
        let setup = crate::fifteen::Setup { board, shuffle: None };
        let plan = |moves| Plan::of_win(&Record { setup: setup.clone(), moves });
        assert_eq!([plan(vec![7]), plan(vec![8])], [None, Some(Plan::quick(vec![7, 8]))]);
    }

    #[test]
    fn an_offer_is_taken_only_if_it_is_better() {
        let mut plan = Plan::quick(vec![2, 2, 5, 8]);
        plan.offer(Plan::quick(vec![4, 4, 5, 8]));
        assert_eq!(plan.next_tile(), Some(2));
        plan.offer(Plan::quick(vec![5, 8]));
        assert_eq!(plan, Plan::quick(vec![5, 8]));
        plan.offer(Plan::shortest(vec![5, 8]));
        plan.offer(Plan::quick(vec![2, 2, 5, 8]));
        assert_eq!(plan, Plan::shortest(vec![5, 8]));
    }
}
