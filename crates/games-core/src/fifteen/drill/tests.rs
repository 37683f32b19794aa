use std::collections::BTreeSet;

use super::*;
use crate::practice::testing::{
    assert_marks_agree, assert_solution_is_right, checked_drills, drills_of_mistakes,
};

/// The fewest moves that bring the tiles home, by trying every sequence, breadth first.
fn fewest_moves(board: &Board, tiles: &[u8], most: usize) -> Option<usize> {
    let (mut seen, mut layer) = (BTreeSet::new(), vec![board.clone()]);
    for moves in 0..=most {
        if layer.iter().any(|board| tiles.iter().all(|&tile| board.is_home(usize::from(tile) - 1)))
        {
            return Some(moves);
        }
        let slid = |board: &Board| {
            Vec::from_iter(board.movable_tiles().map(|tile| after(board, tile).unwrap().0))
        };
        layer =
            layer.iter().flat_map(slid).filter(|board| seen.insert(board.tiles.clone())).collect();
    }
    None
}

fn after(board: &Board, tile: u8) -> Option<(Board, usize)> {
    let mut board = board.clone();
    let moved = board.slide(tile).ok()?.tiles.len();
    Some((board, moved))
}

#[test]
fn the_answers_are_the_slides_that_begin_a_shortest_way() {
    for (_, drill, game) in checked_drills::<Fifteen>(6) {
        let BringHome { tiles, moves } = &drill.task;
        assert_eq!(fewest_moves(game.board(), tiles, *moves), Some(*moves));
        let is_right = |&tile: &u8| {
            after(game.board(), tile)
                .is_some_and(|(board, moved)| fewest_moves(&board, tiles, moves - moved).is_some())
        };
        assert_eq!(drill.answers(), Vec::from_iter((1..16).filter(is_right)));
        assert_marks_agree(&drill, &game, 1..16);
        assert_solution_is_right(&drill);
    }
}

/// The docs give these numbers.
#[test]
fn two_topics_have_few_enough_drills_to_count() {
    let (mut seen, mut layer, mut finishes) = (BTreeSet::new(), vec![Board::solved(Size::Four)], 0);
    for moves in 0..=MOST_MOVES {
        layer.retain(|board| seen.insert(board.tiles.clone()));
        finishes += if moves >= 8 { layer.len() } else { 0 };
        layer = layer
            .iter()
            .flat_map(|board| board.movable_tiles().map(|tile| after(board, tile).unwrap().0))
            .collect();
    }
    let (random, mut trays) = (&mut Random::new(1), BTreeSet::new());
    while trays.len() < 20_160 {
        trays.insert(shuffled_after(8, random).tiles);
    }
    let is_drill = |tiles: &Vec<u8>| {
        drill(tiles.clone().try_into().unwrap(), (1..=9).chain([13]).collect(), 6..=10).is_some()
    };
    assert_eq!((finishes, trays.into_iter().filter(is_drill).count()), (15_086, 3_120));
}

#[test]
fn a_detour_near_the_end_comes_back() {
    let setup = Setup { board: "1 2 3  _ 5 6  4 7 8".parse().unwrap(), shuffle: None };
    let drills = drills_of_mistakes::<Fifteen>(&Record { setup, moves: vec![5, 5, 4, 7, 8] });
    assert_eq!(Vec::from_iter(drills.iter().map(Drill::answers)), [[4]]);
}
