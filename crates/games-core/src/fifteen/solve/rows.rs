//! The way people solve it: put a tile in place, and never touch it again.
//!
//! Rows are finished from the top until two are left, and those are finished column by column
//! from the left. The last tile of a line cannot get in without disturbing the one before it, so
//! those two go in together. No stage cares about more than two tiles and the gap, which leaves
//! so few positions that a breadth-first search can try them all. Every stage has room to turn
//! except the last two-by-two, and there parity decides.

use std::collections::VecDeque;

use super::squares::{home, neighbours};
use crate::fifteen::{Board, Size};

/// The squares of the gap and of a stage's two tiles.
type Position = [usize; 3];

/// One stage of the method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The tiles that it puts in place. One that goes in alone is paired with itself.
    pub pair: [u8; 2],
    /// The tiles to slide.
    pub moves: Vec<u8>,
}

impl Stage {
    /// The first that is still to do. `None` if the board is solved, or cannot be.
    pub fn next(board: &Board) -> Option<Self> {
        all_stages(board)?.into_iter().find(|stage| !stage.moves.is_empty())
    }
}

/// A solution, or `None` if there is none.
pub(super) fn solve(board: &Board) -> Option<Vec<u8>> {
    Some(all_stages(board)?.into_iter().flat_map(|stage| stage.moves).collect())
}

fn all_stages(board: &Board) -> Option<Vec<Stage>> {
    let (mut board, size) = (board.clone(), board.size());
    let mut exits = neighbours(size);
    let stage = |pair: [u8; 2]| {
        let mut moves = Vec::new();
        for square in route_of_gap(&board, pair, &exits)? {
            let tile = board.tiles()[square];
            board.slide(tile).ok()?;
            moves.push(tile);
        }
        for squares in &mut exits {
            squares.retain(|square| !pair.map(home).contains(square));
        }
        Some(Stage { pair, moves })
    };
    pairs(size).into_iter().map(stage).collect()
}

/// The tiles in the order they are placed. One that goes in alone is paired with itself.
fn pairs(size: Size) -> Vec<[u8; 2]> {
    let side = size.side() as u8;
    let tile = |row, column| row * side + column + 1;
    let mut stages = Vec::new();
    for row in 0..side - 2 {
        stages.extend((0..side - 2).map(|column| [tile(row, column); 2]));
        stages.push([tile(row, side - 2), tile(row, side - 1)]);
    }
    stages.extend((0..side - 1).map(|column| [tile(side - 2, column), tile(side - 1, column)]));
    stages.push([tile(side - 2, side - 1); 2]);
    stages
}

/// The fewest squares that the gap must pass through to bring both tiles home.
fn route_of_gap(board: &Board, pair: [u8; 2], exits: &[Vec<usize>]) -> Option<Vec<usize>> {
    let squares = exits.len();
    let index = |[gap, one, other]: Position| (gap * squares + one) * squares + other;
    let start = [board.gap(), board.square_of(pair[0])?, board.square_of(pair[1])?];
    let mut gap_came_from = vec![None; squares.pow(3)];
    let mut waiting = VecDeque::from([start]);

    let mut position = loop {
        let position = waiting.pop_front()?;
        if position[1..] == pair.map(home) {
            break position;
        }
        for &square in &exits[position[0]] {
            let next = move_gap(position, square);
            if gap_came_from[index(next)].is_none() {
                gap_came_from[index(next)] = Some(position[0]);
                waiting.push_back(next);
            }
        }
    };

    let mut route = Vec::new();
    while position != start {
        route.push(position[0]);
        position = move_gap(position, gap_came_from[index(position)]?);
    }
    route.reverse();
    Some(route)
}

fn move_gap([gap, one, other]: Position, to: usize) -> Position {
    let after = |square| if square == to { gap } else { square };
    [to, after(one), after(other)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Random, fifteen::Shuffle};

    #[test]
    fn asking_afresh_after_every_move_finishes_and_never_disturbs_a_placed_tile() {
        for (seed, size) in (0..6).zip(Size::ALL.into_iter().cycle()) {
            let (mut board, mut stage) = (Shuffle::Swap.board(size, &mut Random::new(seed)), 0);
            while let Some(Stage { pair, moves }) = Stage::next(&board) {
                stage += pairs(size)[stage..].iter().position(|&later| later == pair).unwrap();
                board.slide(moves[0]).unwrap();
            }
            assert!(board.is_solved());
        }
    }
}
