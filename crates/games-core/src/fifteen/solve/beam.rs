//! Beam search: try every move from the most promising boards, keep the best few hundred, repeat.
//!
//! A board is promising when it has little disorder: its tiles are near home, and few are in the
//! right line but in the wrong order, where one must step aside to let the other by. The boards
//! thrown away may have held the shortest solution, so this proves nothing, and it may give up.

use super::squares::{home, neighbours};
use crate::{
    Random,
    fifteen::{Board, Size},
};

/// The boards kept after each move. Time grows in step with it; solutions shorten only slowly.
const WIDTH: usize = 500;
const MOST_SQUARES: usize = Size::Five.squares();

#[derive(Clone, Copy)]
struct Candidate {
    tiles: [u8; MOST_SQUARES],
    gap: u8,
    /// Counted from the first board's disorder, since only differences matter.
    disorder: i16,
    /// Equal for equal boards, and quicker to sort by than their tiles.
    fingerprint: u64,
    last: Link,
}

/// A move, and the rank in the beam of the board that it was made from.
#[derive(Clone, Copy, Default)]
struct Link {
    tile: u8,
    parent: u16,
}

/// A solution of fewer than `to_beat` moves, if the beam comes upon one.
pub(super) fn solve(board: &Board, to_beat: usize) -> Option<Vec<u8>> {
    let grid = Grid::new(board.size());
    let goal = padded(&Board::solved(board.size()));
    let (tiles, gap) = (padded(board), board.gap() as u8);
    let mut beam =
        vec![Candidate { tiles, gap, disorder: 0, fingerprint: 0, last: Link::default() }];
    let mut links = Vec::new();

    for _ in 1..to_beat {
        beam = grid.advance(&beam);
        links.push(beam.iter().map(|candidate| candidate.last).collect());
        // The goal has the least disorder of all, so it can only be first.
        if beam[0].tiles == goal {
            return Some(moves_to_the_best(&links));
        }
    }
    None
}

fn padded(board: &Board) -> [u8; MOST_SQUARES] {
    std::array::from_fn(|square| board.tiles().get(square).copied().unwrap_or(0))
}

fn moves_to_the_best(links: &[Vec<Link>]) -> Vec<u8> {
    let mut moves = vec![0; links.len()];
    let mut rank = 0;
    for (tile, layer) in moves.iter_mut().zip(links).rev() {
        *tile = layer[rank].tile;
        rank = layer[rank].parent.into();
    }
    moves
}

/// Facts about each square, worked out once.
struct Grid {
    side: usize,
    neighbours: Vec<Vec<usize>>,
    row_and_column: [(usize, usize); MOST_SQUARES],
    /// A fingerprint adds up each tile times the weight of its square.
    weights: [u64; MOST_SQUARES],
}

impl Grid {
    fn new(size: Size) -> Self {
        let (side, mut random) = (size.side(), Random::new(0));
        Self {
            side,
            neighbours: neighbours(size),
            row_and_column: std::array::from_fn(|square| (square / side, square % side)),
            weights: std::array::from_fn(|_| random.seed()),
        }
    }

    /// The beam one move later, best first.
    fn advance(&self, beam: &[Candidate]) -> Vec<Candidate> {
        let mut next = Vec::with_capacity(3 * WIDTH);
        for (rank, parent) in (0..).zip(beam) {
            for &square in &self.neighbours[usize::from(parent.gap)] {
                if parent.tiles[square] != parent.last.tile {
                    next.push(self.slide(parent, rank, square));
                }
            }
        }
        next.sort_by_key(|candidate| (candidate.disorder, candidate.fingerprint));
        next.dedup_by_key(|candidate| candidate.fingerprint);
        next.truncate(WIDTH);
        next
    }

    fn slide(&self, parent: &Candidate, rank: u16, from: usize) -> Candidate {
        let (tile, to) = (parent.tiles[from], usize::from(parent.gap));
        let mut tiles = parent.tiles;
        tiles.swap(from, to);
        let shift = self.weights[to].wrapping_sub(self.weights[from]).wrapping_mul(tile.into());
        Candidate {
            tiles,
            gap: from as u8,
            disorder: parent.disorder - self.blame(&parent.tiles, from) + self.blame(&tiles, to),
            fingerprint: parent.fingerprint.wrapping_add(shift),
            last: Link { tile, parent: rank },
        }
    }

    /// The disorder that would vanish with the tile on `square`: its steps from home, and two for
    /// each tile that it has to get past.
    fn blame(&self, tiles: &[u8; MOST_SQUARES], square: usize) -> i16 {
        let tile = tiles[square];
        let (row, column) = self.row_and_column[square];
        let (home_row, home_column) = self.row_and_column[home(tile)];
        let home_if_crossed = |other: usize| {
            let crossed = tiles[other] != 0 && (other < square) != (tiles[other] < tile);
            crossed.then(|| self.row_and_column[home(tiles[other])])
        };

        let mut in_the_way = 0;
        if row == home_row {
            let line = (0..self.side).map(|column| row * self.side + column);
            in_the_way += line.filter_map(home_if_crossed).filter(|&(y, _)| y == row).count();
        }
        if column == home_column {
            let line = (0..self.side).map(|row| row * self.side + column);
            in_the_way += line.filter_map(home_if_crossed).filter(|&(_, x)| x == column).count();
        }
        (row.abs_diff(home_row) + column.abs_diff(home_column) + 2 * in_the_way) as i16
    }
}
