use super::*;
use crate::practice::testing::{
    assert_marks_agree, assert_solution_is_right, checked_drills, drills_of_mistakes,
};

/// Every move against every tile, on the board's plain values.
fn is_sure(board: Board, way: Direction, aim: Aim, moves: usize) -> bool {
    let Some(shift) = board.shift(way, Merge::Once) else { return false };
    let values: [u32; 16] = shift.after.into();
    let falls =
        (0..16).filter(|&square| values[square] == 0).flat_map(|square| [(square, 2), (square, 4)]);
    falls.into_iter().all(|(square, tile)| {
        let mut values = values;
        values[square] = tile;
        let next = Board::try_from(values).unwrap();
        match (aim, moves) {
            (Aim::Make(wanted), _) if values.contains(&wanted) => true,
            (Aim::Make(_), 1) => false,
            (Aim::Survive, 1) => {
                Direction::ALL.iter().any(|&way| next.shift(way, Merge::Once).is_some())
            }
            _ => Direction::ALL.iter().any(|&way| is_sure(next, way, aim, moves - 1)),
        }
    })
}

#[test]
fn one_move_is_sure_whatever_falls() {
    for (_, drill, game) in checked_drills::<Twenty48>(20) {
        let Ensure { aim, moves } = drill.task;
        let sure = Vec::from_iter(
            Direction::ALL.into_iter().filter(|&way| is_sure(game.board(), way, aim, moves)),
        );
        assert_eq!((drill.answers(), sure.len()), (sure, 1));
        assert_marks_agree(&drill, &game, Direction::ALL);
        assert_solution_is_right(&drill);
    }
}

#[test]
fn a_move_that_risked_the_game_comes_back() {
    let comes_back = |seed: &u64| {
        let drill = Drill::<Twenty48>::deal(&Twenty48::TOPICS[0], *seed).unwrap();
        let is_risky = |way: &Direction| {
            !drill.answers().contains(way)
                && drill.record.setup.board.shift(*way, Merge::Once).is_some()
        };
        let moves = Vec::from_iter(Direction::ALL.into_iter().find(is_risky));
        let again = drills_of_mistakes::<Twenty48>(&Record { moves, ..drill.record.clone() });
        again.first().is_some_and(|again| again.answers() == drill.answers())
    };
    // The review passes over a board that was lost already.
    assert!((0..20).filter(comes_back).count() >= 10);
}
