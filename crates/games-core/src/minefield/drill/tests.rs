use super::*;
use crate::{
    minefield::{Logic, Reason, Step},
    practice::testing::{assert_marks_agree, checked_drills, drills_of_mistakes},
};

/// Whether some layout that fits the numbers and the count has a mine on a square, by backtracking.
fn can_be_mine(game: &Minefield, square: usize) -> bool {
    let (field, squares) = (game.field(), game.squares());
    let is_open = |at: usize| matches!(squares[at], Square::Open(_));
    let hidden = (0..squares.len()).filter(|&at| !is_open(at) && at != square);
    let (edge, inland): (Vec<usize>, Vec<usize>) =
        hidden.partition(|&at| field.around(at).any(is_open));
    let mut layout: Vec<Option<bool>> =
        (0..squares.len()).map(|at| is_open(at).then_some(false)).collect();
    layout[square] = Some(true);
    lay(game, &mut layout, &edge, inland.len())
}

fn lay(game: &Minefield, layout: &mut [Option<bool>], undecided: &[usize], inland: usize) -> bool {
    let around = |at, what| game.field().around(at).filter(|&it| layout[it] == what).count();
    let is_broken = |(at, square): (usize, &Square)| match *square {
        Square::Open(number) => !(around(at, Some(true))
            ..=around(at, Some(true)) + around(at, None))
            .contains(&number.into()),
        _ => false,
    };
    let left =
        game.field().mines().checked_sub(layout.iter().filter(|&&it| it == Some(true)).count());
    let Some(left) = left.filter(|_| !game.squares().iter().enumerate().any(is_broken)) else {
        return false;
    };
    let Some((&next, rest)) = undecided.split_first() else { return left <= inland };
    let is_possible = [false, true].into_iter().any(|is_mine| {
        layout[next] = Some(is_mine);
        lay(game, layout, rest, inland)
    });
    layout[next] = None;
    is_possible
}

#[test]
fn the_answers_are_the_squares_that_no_layout_has_a_mine_on() {
    for (_, drill, game) in checked_drills::<Minefield>(6) {
        let hidden = (0..81).filter(|&at| game.squares()[at] == Square::Hidden);
        assert_eq!(
            drill.answers(),
            Vec::from_iter(hidden.clone().filter(|&at| !can_be_mine(&game, at)).map(Move::Dig))
        );
        assert!(game.flagged().iter().all(|&flag| game.mines[flag]));
        assert_marks_agree(&drill, &game, hidden.map(Move::Dig));
    }
}

#[test]
fn nothing_easier_than_the_topic_gives_a_safe_square() {
    for (topic, drill, game) in checked_drills::<Minefield>(20) {
        let hint: Step = game
            .sight()
            .hint(&game.flagged(), &mut crate::Budget::new(1_000_000))
            .unwrap()
            .unwrap();
        match topic.key {
            topics::MINES_KNOWN => assert_eq!(hint.reason, Reason::Satisfied),
            topics::MINES_FIRST => assert_eq!((hint.reason, game.flags()), (Reason::Filled, 0)),
            topics::COUNTING => assert!(matches!(hint.reason, Reason::Count(_))),
            name => {
                let said = &drill.solution()[0].text;
                assert_eq!(hint.reason.logic(), Logic::Pairs);
                assert!(
                    said.contains(if name == topics::REDUCED { "known mines" } else { name }),
                    "{said}"
                );
            }
        }
    }
}

#[test]
fn a_guess_comes_back_without_the_players_wrong_flags() {
    let drill = Drill::<Minefield>::deal(&Minefield::TOPICS[3], 1).unwrap();
    let game = History::replay(drill.record.clone()).unwrap().game().clone();
    let mut unproved = (0..81).filter(|&at| {
        game.squares()[at] == Square::Hidden && !game.mines[at] && can_be_mine(&game, at)
    });
    let mut record = drill.record.clone();
    record
        .moves
        .extend([Move::Flag(unproved.next().unwrap()), Move::Dig(unproved.next().unwrap())]);
    let again = drills_of_mistakes::<Minefield>(&record).pop().unwrap();
    assert_eq!(History::replay(again.record).unwrap().game().squares(), game.squares());
}
