//! Why one move is better than another, in terms that a player can check on the board. The
//! advisor's search makes the choice; this only names the plainest difference in its favour.

use super::{Board, Merge, Shift};
use crate::Direction;

const CORNERS: [usize; 4] = [0, 3, 12, 15];

/// What the better of two moves has over the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Reason {
    /// After the worse, the very next tile could end the game. After the better, it cannot.
    Survives,
    /// The worse pulls the greatest tile, of this value, out of its corner.
    KeepsCorner(u32),
    /// The better makes this tile, which is greater than any that the worse makes.
    Makes(u32),
    /// The better takes the greatest tile, of this value, into a corner.
    ReachesCorner(u32),
    /// The better puts two tiles of this value side by side, and the worse no such pair.
    LinesUp(u32),
    /// The better leaves so many more squares free.
    Frees(usize),
}

impl Reason {
    /// `None` if a move is not legal, or if the difference shows only several moves later.
    pub fn between(board: Board, better: Direction, worse: Direction) -> Option<Self> {
        let [good, bad] = [better, worse].map(|way| board.shift(way, Merge::Once));
        let (good, bad) = (good?, bad?);
        let gains_corner = is_cornered(good.after) && !is_cornered(bad.after);
        let (made, paired) = (greatest_made(&good), greatest_pair(good.after));
        Some(if can_end(bad.after) && !can_end(good.after) {
            Self::Survives
        } else if gains_corner && is_cornered(board) && bad.after.best_tile() == board.best_tile() {
            Self::KeepsCorner(board.best_tile())
        } else if made > greatest_made(&bad) && made >= paired {
            Self::Makes(made)
        } else if gains_corner && !is_cornered(board) {
            Self::ReachesCorner(good.after.best_tile())
        } else if paired > greatest_pair(bad.after).max(greatest_made(&bad) / 2) {
            Self::LinesUp(paired)
        } else if made > greatest_made(&bad) {
            Self::Makes(made)
        } else {
            let freed = good.after.blanks().count().checked_sub(bad.after.blanks().count());
            Self::Frees(freed.filter(|&squares| squares > 0)?)
        })
    }
}

/// Whether some new tile would leave no move.
fn can_end(board: Board) -> bool {
    let is_fatal = |square: usize, rank| {
        let mut next = board;
        next.0[square] = rank;
        !next.can_move()
    };
    board.blanks().any(|square| is_fatal(square, 1) || is_fatal(square, 2))
}

fn is_cornered(board: Board) -> bool {
    CORNERS.iter().any(|&corner| board.tile(corner) == board.best_tile())
}

fn greatest_made(shift: &Shift) -> u32 {
    let merged = (0..16).filter(|&square| shift.arrivals(square) > 1);
    merged.map(|square| shift.after.tile(square)).max().unwrap_or(0)
}

/// The greatest tile that has its twin beside it.
fn greatest_pair(board: Board) -> u32 {
    let has_twin = |&square: &usize| {
        let mut beside = Direction::ALL.into_iter().filter_map(|way| way.step(square, 4, 4));
        beside.any(|other| board.tile(other) == board.tile(square))
    };
    (0..16).filter(has_twin).map(|square| board.tile(square)).max().unwrap_or(0)
}
