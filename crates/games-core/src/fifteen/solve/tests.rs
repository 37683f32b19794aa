//! The solvers are held to the game's own rules: everything here moves by [`Board::slide`].

use std::collections::{BTreeSet, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::{
    Budget, OutOfBudget, Random,
    fifteen::{Shuffle, Size},
    testing::seeded,
};

fn plenty() -> Budget {
    Budget::new(1_000_000_000)
}

fn deal(size: Size, seed: u64) -> Board {
    Shuffle::Swap.board(size, &mut Random::new(seed))
}

/// Whether the tiles, one square at a time, put the board in order.
fn solves(board: &Board, tiles: &[u8]) -> bool {
    let mut board = board.clone();
    tiles.iter().all(|&tile| board.slide(tile).is_ok_and(|slide| slide.tiles == [tile]))
        && board.is_solved()
}

/// Boards and the lengths of their shortest solutions, nearest the goal first.
fn breadth_first(size: Size) -> impl Iterator<Item = (Board, usize)> {
    let mut seen = BTreeSet::from([Vec::from(Board::solved(size))]);
    let mut waiting = VecDeque::from([(Board::solved(size), 0)]);
    std::iter::from_fn(move || {
        let (board, length) = waiting.pop_front()?;
        for tile in board.movable_tiles() {
            let mut next = board.clone();
            next.slide(tile).unwrap();
            if seen.insert(next.tiles().to_vec()) {
                waiting.push_back((next, length + 1));
            }
        }
        Some((board, length))
    })
}

#[test]
fn shortest_lengths_agree_with_breadth_first_search() {
    let mut solver = Solver::default();
    // That many boards are all of 3x3, and the nearest of 4x4.
    for size in [Size::Three, Size::Four] {
        for (board, length) in breadth_first(size).take(181_440).step_by(19) {
            let solution = solver.solve(&board, &mut plenty()).unwrap();
            assert!(solves(&board, &solution), "{board:?}");
            assert_eq!(solution.len(), length, "{board:?}");
        }
    }
}

#[test]
fn on_shuffled_boards_quick_solutions_are_near_the_shortest_and_never_beat_it() {
    let mut solver = Solver::default();
    let (mut all_shortest, mut all_quick) = (0, 0);
    for board in (0..12).map(|seed| deal(Size::Four, seed)) {
        let shortest = solver.solve(&board, &mut plenty()).unwrap();
        let quick = quick_solution(&board).unwrap();
        assert!(solves(&board, &shortest) && shortest.len() <= quick.len(), "{board:?}");
        all_shortest += shortest.len();
        all_quick += quick.len();
    }
    assert!(all_quick * 100 < all_shortest * 115, "{all_quick} against {all_shortest}");
}

#[test]
fn pausing_after_every_step_changes_nothing() {
    let board = deal(Size::Three, 1);
    let mut whole = plenty();
    let solution = Solver::default().solve(&board, &mut whole).unwrap();

    let mut solver = Solver::default();
    let mut search = solver.search(&board).unwrap();
    for _ in 1..whole.spent() {
        assert_eq!(solver.resume(&mut search, &mut Budget::new(1)), Err(OutOfBudget));
    }
    assert_eq!(solver.resume(&mut search, &mut Budget::new(1)).as_ref(), Ok(&solution));
    assert_eq!(solver.resume(&mut search, &mut Budget::new(0)), Ok(solution));
}

#[test]
fn the_solver_says_why_it_has_no_solution() {
    let why = |board: &Board| Solver::default().solve(board, &mut Budget::new(9)).unwrap_err();
    let mut board = deal(Size::Five, 1);
    assert_eq!(why(&board), NoSolution::TooLarge);
    board.swap(1, 2);
    assert_eq!(why(&board), NoSolution::Unsolvable);
    assert_eq!(why(&deal(Size::Four, 1)), NoSolution::OutOfBudget(OutOfBudget));
}

#[test]
fn the_goal_needs_no_moves() {
    for size in Size::ALL {
        assert_eq!(quick_solution(&Board::solved(size)), Some(vec![]));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn row_by_row_solves_exactly_the_even_boards(seed: u64, size in 0..3usize) {
        let board = Shuffle::Array.board(Size::ALL[size], &mut Random::new(seed));
        let solved = rows::solve(&board).map(|tiles| solves(&board, &tiles));
        prop_assert_eq!(solved, board.parity().is_even().then_some(true));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn following_hints_finishes_after_any_detours(seed: u64, size in 0..3usize) {
        let mut random = Random::new(seed);
        let mut board = deal(Size::ALL[size], seed);
        let mut plan = Plan::quick(quick_solution(&board).unwrap());
        for _ in 0..60 {
            if let Ok(slide) = board.slide(random.below(25) as u8) {
                plan.follow(&slide.tiles);
            }
            prop_assert!(solves(&board, plan.tiles()));
        }
        for _ in 0..plan.tiles().len() {
            let Some(hint) = plan.next_tile() else { break };
            plan.follow(&board.slide(hint).unwrap().tiles);
            if random.chance(1, 20) {
                plan.offer(Plan::quick(quick_solution(&board).unwrap()));
            }
        }
        prop_assert!(board.is_solved());
    }
}
