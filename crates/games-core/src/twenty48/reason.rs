//! Why one move is better than another, in terms that a player can check on the board. The
//! advisor's search makes the choice; this only names the plainest difference in its favour.

use super::{Board, Merge, Shift};
use crate::Direction;

/// To make a tile as great as this matters more than a trapped one does.
const GREAT_MERGE: u32 = 32;

/// What the better of two moves has over the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Reason {
    /// After the worse, the very next tile could end the game. After the better, it cannot.
    Survives,
    /// The worse pulls the greatest tile, of this value, out of its corner.
    KeepsCorner(u32),
    /// The worse leaves a tile of this value with only far greater ones beside it.
    Traps(u32),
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
        } else if let Some(tile) = more_trapped(bad.after, good.after)
            && made < GREAT_MERGE.max(greatest_made(&bad) + 1)
        {
            Self::Traps(tile)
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

    /// The tiles of `board` that it is about, with a bit for each square.
    pub fn tiles(self, board: Board, better: Direction, worse: Direction) -> u64 {
        let way = if matches!(self, Self::Traps(_)) { worse } else { better };
        let Some(shift) = board.shift(way, Merge::Once) else { return 0 };
        let after = shift.after;
        let is_meant = |from: usize, to: usize| match self {
            Self::Survives => false,
            Self::KeepsCorner(tile) => board.tile(from) == tile && corners(board).contains(&from),
            Self::Traps(tile) => after.tile(to) == tile && is_trapped(after, to),
            Self::Makes(tile) => after.tile(to) == tile && shift.arrivals(to) > 1,
            Self::ReachesCorner(tile) => after.tile(to) == tile && corners(board).contains(&to),
            Self::LinesUp(tile) => after.tile(to) == tile && has_twin(after, to),
            Self::Frees(_) => shift.arrivals(to) > 1,
        };
        let meant = board
            .squares()
            .filter(|&from| shift.destination(from).is_some_and(|to| is_meant(from, to)));
        meant.map(|square| 1 << square).sum()
    }
}

/// Whether some new tile would leave no move.
fn can_end(board: Board) -> bool {
    let is_fatal = |square, rank| !board.with(square, rank).can_move();
    board.blanks().any(|square| is_fatal(square, 1) || is_fatal(square, 2))
}

fn corners(board: Board) -> [usize; 4] {
    let (side, squares) = (board.size().side(), board.size().squares());
    [0, side - 1, squares - side, squares - 1]
}

fn is_cornered(board: Board) -> bool {
    corners(board).iter().any(|&corner| board.tile(corner) == board.best_tile())
}

fn greatest_made(shift: &Shift) -> u32 {
    let merged = shift.after.squares().filter(|&square| shift.arrivals(square) > 1);
    merged.map(|square| shift.after.tile(square)).max().unwrap_or(0)
}

fn neighbours(board: Board, square: usize) -> impl Iterator<Item = u32> {
    let side = board.size().side();
    let beside = Direction::ALL.into_iter().filter_map(move |way| way.step(square, side, side));
    beside.map(move |other| board.tile(other))
}

fn has_twin(board: Board, square: usize) -> bool {
    neighbours(board, square).any(|other| other == board.tile(square))
}

/// The greatest tile that has its twin beside it.
fn greatest_pair(board: Board) -> u32 {
    let paired = board.squares().filter(|&square| has_twin(board, square));
    paired.map(|square| board.tile(square)).max().unwrap_or(0)
}

/// Whether a tile would have to double twice to match any that is beside it.
fn is_trapped(board: Board, square: usize) -> bool {
    let tile = board.tile(square);
    tile > 0 && neighbours(board, square).all(|other| other >= 4 * tile)
}

/// If `board` has more trapped tiles than `other`, the value of one that it has more of.
fn more_trapped(board: Board, other: Board) -> Option<u32> {
    let [here, there] = [board, other].map(|board| {
        let trapped = board.squares().filter(|&square| is_trapped(board, square));
        Vec::from_iter(trapped.map(|square| board.tile(square)))
    });
    let count = |tiles: &[u32], tile| tiles.iter().filter(|&&other| other == tile).count();
    let extra = here.iter().copied().find(|&tile| count(&here, tile) > count(&there, tile));
    extra.filter(|_| here.len() > there.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction::*;

    fn reason(
        tiles: impl Into<Vec<u32>>,
        better: Direction,
        worse: Direction,
    ) -> (Reason, Vec<usize>) {
        let board = Board::try_from(tiles.into()).unwrap();
        let reason = Reason::between(board, better, worse).unwrap();
        let tiles = reason.tiles(board, better, worse);
        (reason, board.squares().filter(|square| tiles >> square & 1 == 1).collect())
    }

    #[test]
    fn a_corner_a_trapped_tile_and_a_lost_merge_are_named_with_their_tiles() {
        let corner = [64, 8, 0, 0, 2, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        assert_eq!(reason(corner, Left, Down), (Reason::KeepsCorner(64), vec![0]));
        let trap = [256, 128, 64, 0, 0, 0, 0, 2, 0, 0, 0, 32, 0, 0, 0, 0];
        assert_eq!(reason(trap, Left, Up), (Reason::Traps(2), vec![7]));
        let merge = [64, 0, 0, 0, 0, 8, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0];
        assert_eq!(reason(merge, Left, Up), (Reason::Makes(16), vec![5, 7]));
        let far_corner = [&[0; 28][..], &[2, 0, 0, 0, 0, 0, 8, 64]].concat();
        assert_eq!(reason(far_corner, Right, Left), (Reason::KeepsCorner(64), vec![35]));
    }
}
