use std::collections::BTreeSet;

use super::*;
use crate::{
    Record,
    blocks::{Hint, Landing, reach::ways_with_hold},
    practice::{
        Mark,
        testing::{assert_solution_is_right, checked_drills, drills_of_mistakes},
    },
};
use Action::*;

const EVERY_ACTION: [Action; 11] =
    [Left, Right, Down, FarLeft, FarRight, FarDown, Drop, Clockwise, Anticlockwise, Flip, Hold];

fn after(game: &Blocks, action: Action) -> Option<(Blocks, Option<Landing>)> {
    let mut game = game.clone();
    let landing = game.play(&Move(0, action)).ok()?.landing;
    Some((game, landing))
}

/// Every way in which the next piece can lock, by pressing every key everywhere in the real game.
fn landings(game: &Blocks) -> Vec<(Blocks, Landing)> {
    let (mut seen, mut untried, mut locked) = (BTreeSet::new(), vec![game.clone()], Vec::new());
    let mut places = BTreeSet::new();
    while let Some(game) = untried.pop() {
        let (dropped, landing) = after(&game, Drop).unwrap();
        let landing = landing.unwrap();
        if places.insert((
            game.may_hold(),
            BTreeSet::from(landing.piece.squares()),
            landing.spin.is_some(),
        )) {
            locked.push((dropped, landing));
        }
        if seen.insert((game.may_hold(), game.piece().squares())) {
            let next = [Left, Right, Down, Clockwise, Anticlockwise, Flip, Hold]
                .map(|action| after(&game, action));
            untried.extend(next.into_iter().flatten().map(|(game, _)| game));
        }
    }
    locked
}

fn can_clear(game: &Blocks, pieces: usize) -> bool {
    // There are only enough squares to fill so many rows.
    let rows = (game.well().bits().map(u16::count_ones).sum::<u32>() as usize + 4 * pieces) / 10;
    let is_low =
        |landing: &Landing| landing.piece.squares().iter().all(|&(_, y)| (y as usize) < rows);
    match pieces {
        0 => game.well().is_empty(),
        _ => landings(game)
            .iter()
            .any(|(next, landing)| is_low(landing) && can_clear(next, pieces - 1)),
    }
}

/// Whether a place is so many more keys away. A held key may begin with a single step.
fn can_steer(game: &Blocks, place: [(i8, i8); 4], keys: usize, last: Action) -> bool {
    let cost = |key| usize::from(!matches!((last, key), (Left, FarLeft) | (Right, FarRight)));
    is_same_place(game.well().dropped(game.piece()).squares(), place)
        || [Left, Right, FarLeft, FarRight, Clockwise, Anticlockwise, Flip].into_iter().any(|key| {
            cost(key) <= keys
                && after(game, key)
                    .is_some_and(|(next, _)| can_steer(&next, place, keys - cost(key), key))
        })
}

#[test]
fn the_answers_are_the_keys_after_which_the_feat_can_still_be_done() {
    for (_, drill, game) in checked_drills::<Blocks>(2) {
        let is_right = |&action: &Action| {
            after(&game, action).is_some_and(|(next, landing)| match drill.task {
                Feat::Clear { pieces } => can_clear(&next, pieces - usize::from(landing.is_some())),
                Feat::Spin => {
                    landing.is_none()
                        && landings(&next)
                            .iter()
                            .any(|(_, it)| it.spin.is_some() && it.lines() == 2)
                }
                Feat::Steer { place, keys } => {
                    let spent = usize::from(!matches!(action, Down | FarDown));
                    landing.is_none() && can_steer(&next, place, keys - spent, action)
                }
            })
        };
        assert_eq!(
            drill.answers(),
            Vec::from_iter(EVERY_ACTION.iter().copied().filter(is_right).map(|it| Move(0, it)))
        );
    }
}

#[test]
fn the_worked_answer_is_right_and_dropping_at_once_is_not() {
    for (_, drill, _) in checked_drills::<Blocks>(12) {
        assert_solution_is_right(&drill);
        let is_answer = drill.answers().contains(&Move(0, Drop));
        assert_eq!(matches!(drill.mark(&[Move(0, Drop)]), Mark::Wrong(_)), !is_answer);
    }
}

#[test]
fn the_solver_finds_every_place_that_keys_can_reach() {
    let random = &mut Random::new(1);
    for _ in 0..15 {
        let mut game = Blocks::start(&Setup::deal(Mode::Practice, Dealer::Bag, random)).unwrap();
        while game.placed() < 7 {
            let _ = game.play(&Move(
                0,
                *random.pick(&[Left, Right, FarLeft, FarRight, Clockwise, Drop]).unwrap(),
            ));
        }
        let place =
            |landing: Landing| (BTreeSet::from(landing.piece.squares()), landing.spin.is_some());
        let followed = |way: Way| {
            let mut game = game.clone();
            place(
                way.moves().map(|step| game.play(&step).unwrap().landing).last().flatten().unwrap(),
            )
        };
        // A place that can be spun into need not be found again without the spin.
        let with_plain = |(squares, is_spin): (BTreeSet<_>, bool)| {
            [(squares.clone(), false), (squares, is_spin)]
        };
        let found = BTreeSet::from_iter(
            ways_with_hold(&game).into_iter().map(followed).flat_map(with_plain),
        );
        assert_eq!(
            found,
            landings(&game)
                .into_iter()
                .map(|(_, landing)| place(landing))
                .flat_map(with_plain)
                .collect()
        );
    }
}

#[test]
fn a_hint_spins_the_t_into_its_slot() {
    for seed in 0..10 {
        let drill = Drill::<Blocks>::deal(&Blocks::TOPICS[2], seed).unwrap();
        let hint = Hint::of(History::replay(drill.record.clone()).unwrap().game()).unwrap();
        assert!(matches!(
            drill.mark(&Vec::from_iter(hint.plan.iter().map(|&it| Move(0, it)))),
            Mark::Right(_)
        ));
        assert_eq!(hint.topic, T_SPIN);
    }
}

#[test]
fn wasted_keys_come_back_and_tapping_along_is_counted() {
    let mut setups = (0..).map(|seed| Setup { mode: Mode::Sprint, dealer: Dealer::Bag, seed });
    let setup =
        setups.find(|setup| Blocks::start(setup).unwrap().piece().shape() == Shape::I).unwrap();
    let moves = Vec::from([Right, Left, Right, Left, FarLeft, Drop].map(|action| Move(50, action)));
    let [drill] = &drills_of_mistakes::<Blocks>(&Record { setup, moves })[..] else { panic!() };
    let is_right = |actions: &[Action]| {
        matches!(drill.mark(&Vec::from_iter(actions.iter().map(|&it| Move(0, it)))), Mark::Right(_))
    };
    assert!(is_right(&[FarLeft, Drop]) && is_right(&[Left, FarLeft, Drop]));
    assert!(!is_right(&[Right, FarLeft, Drop]) && !is_right(&[Left, Drop]));
}
