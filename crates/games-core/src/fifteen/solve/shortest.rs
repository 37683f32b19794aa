//! Shortest solutions, by iterative-deepening A* (IDA*).
//!
//! Guess that the solution is as short as the pattern tables allow. Search depth-first, and turn
//! back wherever the moves made plus the moves still needed exceed the guess. If nothing is found,
//! raise the guess and start over. The tables never overestimate, so the first solution found is
//! a shortest one. Each round dwarfs all those before it, so little is lost by starting over, and
//! nothing need be remembered but one path and its side turnings.
//!
//! Those turnings are kept on a stack, not in recursion, so a search can pause after any step.

use super::{
    packed::{Groups, Packed, Packing, groups},
    patterns::Patterns,
    squares::neighbours,
};
use crate::{
    Budget, OutOfBudget,
    fifteen::{Board, Size},
};

/// Finds shortest solutions for 3x3 and 4x4 boards.
///
/// It computes its tables when it first needs them, so keep it from one board to the next. A step
/// of its [`Budget`] is one position, in a table or in a search.
///
/// ```
/// use games_core::{Budget, fifteen::Solver};
///
/// let mut solver = Solver::default();
/// let mut search = solver.search(&"8 6 7  2 5 4  3 _ 1".parse()?)?;
/// let solution = loop {
///     // Between slices, a caller is free to do something else, or to give up.
///     if let Ok(solution) = solver.resume(&mut search, &mut Budget::new(1_000)) {
///         break solution;
///     }
/// };
/// assert_eq!(solution.len(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    /// In the order of [`Size::ALL`].
    patterns: [Option<Patterns>; Size::ALL.len()],
}

/// Why there is no shortest solution to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoSolution {
    /// The board's parity is odd.
    #[error("this board cannot be solved")]
    Unsolvable,
    /// The board is 5x5, where a proof can take days.
    #[error("this board is too large to prove a solution shortest")]
    TooLarge,
    /// The budget of [`Solver::solve`] ran out.
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
}

impl Solver {
    /// A shortest solution, in one call.
    pub fn solve(&mut self, board: &Board, budget: &mut Budget) -> Result<Vec<u8>, NoSolution> {
        let mut search = self.search(board)?;
        Ok(self.resume(&mut search, budget)?)
    }

    /// A search that has yet to take its first step.
    pub fn search(&self, board: &Board) -> Result<Search, NoSolution> {
        if !board.parity().is_even() {
            return Err(NoSolution::Unsolvable);
        }
        Ok(Search::new(board, groups(board.size()).ok_or(NoSolution::TooLarge)?))
    }

    /// Carries a search on until it ends or the budget does. Stopping loses no work, and a search
    /// that has ended gives the same solution again.
    pub fn resume(
        &mut self,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<Vec<u8>, OutOfBudget> {
        Ok(self.resume_below(search, usize::MAX, budget)?.unwrap_or_default())
    }

    /// The same, but it ends with `None` on proving that no solution has fewer moves than `to_beat`.
    /// That spares it the longest round.
    pub(crate) fn resume_below(
        &mut self,
        search: &mut Search,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u8>>, OutOfBudget> {
        let patterns = self.patterns[search.size.side() - Size::Three.side()]
            .get_or_insert_with(|| Patterns::new(search.size, search.groups));
        patterns.fill(budget)?;
        search.run(patterns, to_beat, budget)
    }
}

/// A search for one board's shortest solution, to be run by [`Solver::resume`].
#[derive(Clone, Debug)]
pub struct Search {
    size: Size,
    groups: Groups,
    packing: Packing,
    neighbours: Vec<Vec<usize>>,
    start: Node,
    /// The length that this round allows, once the first has begun.
    guess: Option<u8>,
    untried: Vec<Node>,
    /// At each depth, the tile that was slid to get there.
    path: [u8; 256],
}

#[derive(Clone, Copy, Debug)]
struct Node {
    board: Packed,
    gap: u8,
    depth: u8,
    /// The tile that was slid last, or 0 at the start.
    tile: u8,
    needed: u8,
}

impl Search {
    fn new(board: &Board, groups: Groups) -> Self {
        let size = board.size();
        let packing = Packing::new(size, groups);
        let (board, gap) = (packing.pack(board), board.gap() as u8);
        Self {
            size,
            groups,
            packing,
            neighbours: neighbours(size),
            start: Node { board, gap, depth: 0, tile: 0, needed: 0 },
            guess: None,
            untried: Vec::new(),
            path: [0; 256],
        }
    }

    fn run(
        &mut self,
        patterns: &Patterns,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u8>>, OutOfBudget> {
        self.start.needed = patterns.moves_needed(self.start.board);
        loop {
            while let (Some(&node), Some(guess)) = (self.untried.last(), self.guess) {
                self.path[usize::from(node.depth)] = node.tile;
                if node.needed == 0 {
                    return Ok(Some(self.path[1..][..node.depth.into()].to_vec()));
                }
                budget.step()?;
                self.untried.pop();
                self.expand(node, guess, patterns);
            }
            // Every move changes the gap's chessboard colour, so all solutions are odd in length
            // or all are even. The tables' answer shares that parity.
            let guess = self.guess.map_or(self.start.needed, |guess| guess + 2);
            if usize::from(guess) >= to_beat {
                return Ok(None);
            }
            self.guess = Some(guess);
            self.untried.push(self.start);
        }
    }

    fn expand(&mut self, node: Node, guess: u8, patterns: &Patterns) {
        let (gap, depth) = (usize::from(node.gap), node.depth + 1);
        for &square in &self.neighbours[gap] {
            let tile = node.board.tile_on(square);
            if tile == node.tile {
                continue;
            }
            let board = self.packing.slide(node.board, square, gap);
            let needed = patterns.moves_needed(board);
            if depth + needed <= guess {
                self.untried.push(Node { board, gap: square as u8, depth, tile, needed });
            }
        }
    }
}
