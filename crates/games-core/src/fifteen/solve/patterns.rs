//! Additive pattern databases: a lower bound on the moves that a board needs.
//!
//! Rub the numbers off all but five tiles, and let the blank ones move for free. That puzzle is
//! small enough to solve from every position, by searching breadth-first outward from the goal,
//! and the answers fill a table. Each real move belongs to one group of tiles, so the answers for
//! three groups can be added and still never overestimate. (Korf and Felner's idea.)
//!
//! Since blank tiles are free, the gap is in effect everywhere it can reach without moving a
//! numbered one. The search handles that whole region at once, as a set of squares.

use std::collections::VecDeque;

use super::{
    packed::{FIELD_BITS, Groups, KEY_BITS, Packed, field},
    squares::{home, neighbours},
};
use crate::{Budget, OutOfBudget, fifteen::Size};

const KEYS: usize = 1 << KEY_BITS;

/// A set of squares, one bit each.
type Squares = u16;

/// The tables for one size. They take three megabytes.
pub(super) struct Patterns {
    tables: [Table; 3],
}

impl Patterns {
    /// Tables that are yet to be [filled](Self::fill).
    pub(super) fn new(size: Size, groups: Groups) -> Self {
        Self { tables: groups.map(|tiles| Table::new(size, tiles)) }
    }

    /// Carries on filling the tables, at one step a position. It costs nothing once they are full.
    pub(super) fn fill(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.tables.iter_mut().try_for_each(|table| table.fill(budget))
    }

    /// No solution is shorter than this, and it is zero only in the goal. A board and its mirror
    /// image are equally far from the goal, so the same tables give a second opinion.
    #[inline]
    pub(super) fn moves_needed(&self, board: Packed) -> u8 {
        self.sum(board.keys).max(self.sum(board.mirrored_keys))
    }

    #[inline]
    fn sum(&self, keys: u64) -> u8 {
        let key = |group: usize| (keys >> (group * KEY_BITS)) as usize % KEYS;
        (0..3).map(|group| self.tables[group].moves[key(group)]).sum()
    }
}

/// One group's table, and the search that fills it.
struct Table {
    /// By key, the fewest moves of the group's own tiles that bring them all home.
    moves: Vec<u8>,
    /// By key, where the gap has been so far.
    seen: Vec<Squares>,
    waiting: VecDeque<Position>,
    members: usize,
    grid: Grid,
}

#[derive(Clone, Copy)]
struct Position {
    key: u32,
    gap: Squares,
    moves: u8,
}

impl Table {
    fn new(size: Size, tiles: &[u8]) -> Self {
        let mut table = Self {
            moves: vec![0; KEYS],
            seen: vec![0; KEYS],
            waiting: VecDeque::new(),
            members: tiles.len(),
            grid: Grid::new(size),
        };
        let goal = tiles.iter().rev().fold(0, |key, &tile| key << FIELD_BITS | home(tile) as u32);
        table.reach(goal, size.squares() - 1, table.taken(goal), 0);
        table
    }

    fn fill(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        while let Some(&position) = self.waiting.front() {
            budget.step()?;
            self.waiting.pop_front();
            self.expand(position);
        }
        (self.seen, self.waiting) = Default::default();
        Ok(())
    }

    fn expand(&mut self, Position { key, gap, moves }: Position) {
        let taken = self.taken(key);
        for member in 0..self.members {
            let from = field(key.into(), member);
            let mut targets = self.grid.around[from] & gap;
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                targets &= targets - 1;
                let next = key ^ ((from ^ to) as u32) << (member * FIELD_BITS);
                self.reach(next, from, taken ^ 1 << from ^ 1 << to, moves + 1);
            }
        }
    }

    /// Notes a position, unless the search has been there.
    #[inline]
    fn reach(&mut self, key: u32, gap: usize, taken: Squares, moves: u8) {
        let seen = &mut self.seen[key as usize];
        if *seen & 1 << gap != 0 {
            return;
        }
        if *seen == 0 {
            self.moves[key as usize] = moves;
        }
        let gap = self.grid.flood(1 << gap, taken);
        *seen |= gap;
        self.waiting.push_back(Position { key, gap, moves });
    }

    fn taken(&self, key: u32) -> Squares {
        (0..self.members).fold(0, |taken, member| taken | 1 << field(key.into(), member))
    }
}

/// The board's shape, as sets of squares.
struct Grid {
    side: usize,
    all: Squares,
    first_column: Squares,
    around: Vec<Squares>,
}

impl Grid {
    fn new(size: Size) -> Self {
        fn set(squares: impl IntoIterator<Item = usize>) -> Squares {
            squares.into_iter().fold(0, |set, square| set | 1 << square)
        }
        Self {
            side: size.side(),
            all: set(0..size.squares()),
            first_column: set((0..size.squares()).step_by(size.side())),
            around: neighbours(size).into_iter().map(set).collect(),
        }
    }

    /// Every square that can be reached from `region` without crossing a taken one.
    fn flood(&self, mut region: Squares, taken: Squares) -> Squares {
        loop {
            let across = (region << 1 & !self.first_column) | (region & !self.first_column) >> 1;
            let along = region << self.side | region >> self.side;
            let grown = (region | across | along) & self.all & !taken;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
