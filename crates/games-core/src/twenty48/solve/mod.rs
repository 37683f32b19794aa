//! Expectimax: the player picks the best move, and the new tile is averaged over every square
//! and both values. The advisor is handed a [`Board`], which does not hold the coming tile.
//!
//! It looks one move ahead, then two, and so on while its budget lasts. Lines of play that are
//! very unlikely are cut short, and a position that is reached twice is valued once.

mod advice;
mod any_size;
mod judge;
mod limits;
mod lines;
mod packed;
mod review;

pub use advice::Advice;
pub use review::{Mistake, Review};

use self::{
    any_size::Search,
    limits::{DEEPEST, GROWTH, LEAST_CHANCE},
    packed::{Packed, Tables},
};
use super::{Board, Merge, Size, Twenty48};
use crate::{Budget, Direction, Game, OutOfBudget, record::MAX_MOVES};

const MEMORY_BITS: u32 = 16;

/// Ranks moves. Making one fills some tables, so keep it from move to move.
///
/// ```
/// use games_core::twenty48::{Advisor, Board};
/// use games_core::{Budget, Direction};
///
/// let board = Board::try_from([64, 64, 8, 2, 4, 16, 2, 4, 2, 8, 4, 2, 4, 2, 8, 4])?;
/// let advice = Advisor::default().advise(board, &mut Budget::new(10_000));
/// assert_eq!(advice.best(), Some(Direction::Left));
/// # Ok::<(), games_core::twenty48::Error>(())
/// ```
pub struct Advisor {
    tables: Tables,
    memory: Vec<Remembered>,
    /// Tells this round's memories from stale ones, which is cheaper than clearing them.
    round: u32,
    /// Each is made when a board of its size is first seen.
    three: Option<Search<3>>,
    five: Option<Search<5>>,
    six: Option<Search<6>>,
}

#[derive(Clone, Copy, Default)]
struct Remembered {
    board: Packed,
    value: f32,
    /// The round above the low byte, and the depth in it.
    stamp: u32,
}

impl Default for Advisor {
    fn default() -> Self {
        let memory = vec![Remembered::default(); 1 << MEMORY_BITS];
        Self { tables: Tables::new(), memory, round: 0, three: None, five: None, six: None }
    }
}

impl Advisor {
    /// The steps for a move at which the advisor's strength is measured. A step is one new tile
    /// on a 4 × 4. On other sizes a tile costs a few.
    pub const STEPS_A_MOVE: u64 = 60_000;

    /// Ranks the moves from a board. With no budget at all, it still looks one move ahead.
    pub fn advise(&mut self, board: Board, budget: &mut Budget) -> Advice {
        match board.size() {
            Size::Three => self.three.get_or_insert_default().advise(board, budget),
            Size::Four => self.advise_packed(board, budget),
            Size::Five => self.five.get_or_insert_default().advise(board, budget),
            Size::Six => self.six.get_or_insert_default().advise(board, budget),
        }
    }

    fn advise_packed(&mut self, board: Board, budget: &mut Budget) -> Advice {
        // The game's own rules decide what is legal; the packed form only looks further.
        let shifted = |way| Some((way, board.shift(way, Merge::Once)?.after));
        let (ways, boards): (Vec<_>, Vec<_>) =
            Direction::ALL.into_iter().filter_map(shifted).unzip();
        let boards = Packed::all(&boards);

        let mut advice = Advice::default();
        for depth in 0..=DEEPEST {
            self.begin_round();
            let before = budget.spent();
            let value = |&board| self.expected(board, depth, 1.0, budget);
            let Ok(values) = boards.iter().map(value).collect::<Result<Vec<_>, _>>() else { break };
            // Even a lost position is worth something, so that losses are shares of it.
            let ranked = ways.iter().copied().zip(values.iter().map(|value| value.max(1.0)));
            advice = Advice { ranked: ranked.collect() };
            if ways.len() < 2 || (budget.spent() - before) * GROWTH > budget.left() {
                break;
            }
        }
        advice.ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        advice
    }

    /// Plays a game to its end with so many steps for each move, and returns how many it made.
    /// A large board may never end, so it stops when a record would be full.
    pub fn play_out(&mut self, game: &mut Twenty48, steps: u64) -> u32 {
        let advised_move = || {
            let best = self.advise(game.board(), &mut Budget::new(steps)).best()?;
            game.play(&best).ok()
        };
        std::iter::from_fn(advised_move).take(MAX_MOVES).count() as u32
    }

    fn begin_round(&mut self) {
        self.round = self.round.wrapping_add(1 << 8);
        if self.round == 0 {
            self.memory.fill(Remembered::default());
        }
    }

    /// The mean worth of a board over every tile that could appear on it.
    fn expected(
        &mut self,
        board: Packed,
        depth: u8,
        chance: f32,
        budget: &mut Budget,
    ) -> Result<f32, OutOfBudget> {
        if depth == 0 || chance < LEAST_CHANCE {
            return Ok(self.tables.worth(board));
        }
        let (place, stamp) = (board.hash(MEMORY_BITS), self.round | u32::from(depth));
        let known = self.memory[place];
        if known.board == board && (stamp..=stamp | 0xFF).contains(&known.stamp) {
            return Ok(known.value);
        }
        let squares = board.empty_squares();
        budget.spend(2 * squares.len() as u64)?;
        let (each, mut value) = (1.0 / squares.len() as f32, 0.0);
        for square in squares {
            for (rank, odds) in [(1, 0.9 * each), (2, 0.1 * each)] {
                value +=
                    odds * self.best(board.with(square, rank), depth - 1, chance * odds, budget)?;
            }
        }
        self.memory[place] = Remembered { board, value, stamp };
        Ok(value)
    }

    /// The worth of the best move, or nothing if there is none.
    fn best(
        &mut self,
        board: Packed,
        depth: u8,
        chance: f32,
        budget: &mut Budget,
    ) -> Result<f32, OutOfBudget> {
        let mut best = 0.0;
        for next in self.tables.shifts(board) {
            if next != board {
                let value = self.expected(next, depth, chance, budget)?;
                best = if value > best { value } else { best };
            }
        }
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Random,
        twenty48::{Reason, Setup},
    };

    #[test]
    fn a_small_budget_still_reaches_2048() {
        let mut advisor = Advisor::default();
        let mut game = Twenty48::start(&Setup::deal(Merge::Once, &mut Random::new(1))).unwrap();
        advisor.play_out(&mut game, 3_000);
        assert_eq!(game.outcome(), crate::Outcome::Won);
    }

    #[test]
    fn hints_reach_the_goal_on_every_other_size() {
        let mut advisor = Advisor::default();
        for (size, steps) in [(Size::Three, 10_000), (Size::Five, 2_000), (Size::Six, 0)] {
            let setup = Setup::deal_sized(size, Merge::Once, &mut Random::new(1));
            let mut game = Twenty48::start(&setup).unwrap();
            while !game.has_reached_goal() {
                let best = advisor.advise(game.board(), &mut Budget::new(steps)).best();
                game.play(&best.unwrap_or_else(|| panic!("{size:?} was lost"))).unwrap();
            }
            let advise = |it: &mut Advisor| it.advise(game.board(), &mut Budget::new(20_000));
            assert_eq!(advise(&mut advisor), advise(&mut Advisor::default()));
        }
    }

    /// Checks a reason by playing both moves on plain tile values.
    fn holds(reason: Reason, board: Board, best: Direction, rival: Direction) -> bool {
        let after = |way| <[u32; 16]>::from(board.shift(way, Merge::Once).unwrap().after);
        let (before, good, bad) = (<[u32; 16]>::from(board), after(best), after(rival));
        let count = |tiles: [u32; 16], tile| tiles.iter().filter(|&&own| own == tile).count();
        let in_corner = |tiles: [u32; 16], tile| [0, 3, 12, 15].iter().any(|&at| tiles[at] == tile);
        let has_pair = |tiles: [u32; 16], tile| {
            let beside = |at: usize| {
                (at % 4 < 3 && tiles[at + 1] == tile) || tiles.get(at + 4) == Some(&tile)
            };
            (0..16).any(|at| tiles[at] == tile && beside(at))
        };
        let can_end = |tiles: [u32; 16]| {
            let with = |new| tiles.map(|tile| if tile == 0 { new } else { tile });
            let is_stuck = |full: [u32; 16]| full.iter().all(|&tile| !has_pair(full, tile));
            count(tiles, 0) == 1 && (is_stuck(with(2)) || is_stuck(with(4)))
        };
        // A merge keeps the sum of all tiles, and moves some of it up to the tile that it makes.
        let makes = |tiles: [u32; 16], tile| {
            let sum = |tiles: [u32; 16]| tiles.iter().filter(|&&own| own >= tile).sum::<u32>();
            sum(tiles) > sum(before)
        };
        let trapped = |tiles: [u32; 16], tile| {
            let is_beside = |one: usize, other: usize| {
                (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) == 1
            };
            let is_walled =
                |at| (0..16).all(|other| !is_beside(at, other) || tiles[other] >= 4 * tile);
            (0..16).filter(|&at| tiles[at] == tile && is_walled(at)).count()
        };
        match reason {
            Reason::Traps(tile) => trapped(bad, tile) > trapped(good, tile),
            Reason::Survives => can_end(bad) && !can_end(good),
            Reason::KeepsCorner(tile) => in_corner(before, tile) && !in_corner(bad, tile),
            Reason::Makes(tile) => makes(good, tile) && !makes(bad, tile),
            Reason::ReachesCorner(tile) => in_corner(good, tile) && !in_corner(bad, tile),
            Reason::LinesUp(tile) => has_pair(good, tile) && !has_pair(bad, tile),
            Reason::Frees(squares) => count(good, 0) == count(bad, 0) + squares,
        }
    }

    #[test]
    fn after_random_play_each_reason_holds_and_hints_finish() {
        let (mut advisor, mut random) = (Advisor::default(), Random::new(14));
        let (mut kinds, mut hints, mut reasoned) = (Vec::new(), 0, 0);
        for _ in 0..12 {
            let mut game = Twenty48::start(&Setup::deal(Merge::Once, &mut random)).unwrap();
            for _ in 0..random.index(120) {
                let _ = game.play(&Direction::ALL[random.index(4)]);
            }
            while !game.outcome().is_over() {
                let advice = advisor.advise(game.board(), &mut Budget::new(100));
                let best = advice.best().expect("a game that is not over has a move");
                if let Some((rival, reason)) = advice.reason(game.board()) {
                    assert!(holds(reason, game.board(), best, rival), "{reason:?} in {game:?}");
                    let kind = std::mem::discriminant(&reason);
                    kinds.extend((!kinds.contains(&kind)).then_some(kind));
                    reasoned += 1;
                }
                hints += 1;
                game.play(&best).expect("the hint is legal");
            }
        }
        assert_eq!(kinds.len(), 7);
        assert!(4 * reasoned > 3 * hints, "{reasoned} of {hints}");
    }

    #[test]
    fn advice_does_not_depend_on_what_was_asked_before() {
        let (mut used, mut random) = (Advisor::default(), Random::new(2));
        let boards = [(); 5].map(|()| Setup::deal(Merge::Once, &mut random).board);
        let advice = boards.map(|board| used.advise(board, &mut Budget::new(20_000)));
        assert_eq!(advice[4], Advisor::default().advise(boards[4], &mut Budget::new(20_000)));
    }

    #[test]
    fn tiles_above_32768_are_told_apart() {
        let top = [131_072, 65_536, 32_768, 16_384];
        let rest = [2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4];
        let board = |top: [u32; 4]| {
            Board::try_from(<[u32; 16]>::try_from([&top[..], &rest].concat()).unwrap())
        };
        let advise = |top| Advisor::default().advise(board(top).unwrap(), &mut Budget::new(5_000));
        assert_eq!(advise(top).best(), None);
        let ways: Vec<_> =
            advise([131_072, 65_536, 65_536, 8]).losses().map(|(way, _)| way).collect();
        assert!(ways.len() == 2 && ways.contains(&Direction::Left), "{ways:?}");
    }
}
