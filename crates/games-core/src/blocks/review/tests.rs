use super::*;
use crate::{
    History, Random,
    blocks::{Dealer, Setup, Shape},
    review::testing::{checked_review, figure, indices},
};

fn sprint() -> History<Blocks> {
    History::start(Setup::deal(Mode::Sprint, Dealer::Bag, &mut Random::new(1))).unwrap()
}

fn follow_advice(history: &mut History<Blocks>, pieces: usize) {
    for _ in 0..pieces {
        for action in advise(history.game(), &mut Budget::new(ADVICE_STEPS)).unwrap() {
            history.play(Move(10, action)).unwrap();
        }
    }
}

#[test]
fn the_solvers_own_sprint_is_clean_and_has_four_splits() {
    let mut history = sprint();
    follow_advice(&mut history, 130);
    let review = checked_review(history.record());
    assert!(review.is_clean(), "{:?}", review.report().moments);
    let splits = figure(&review, "splits_ms").unwrap();
    assert_eq!(
        (splits.as_array().unwrap().len(), &splits[3]),
        (4, &history.game().elapsed_ms().into())
    );
}

#[test]
fn a_planted_hole_is_the_only_moment() {
    let mut history = sprint();
    let buries = |game: &Blocks| {
        let mut after = game.clone();
        after.play(&Move(0, Action::Drop)).unwrap();
        holes(after.well()) > holes(game.well())
    };
    while !buries(history.game()) {
        follow_advice(&mut history, 1);
    }
    history.play(Move(0, Action::Drop)).unwrap();
    let review = checked_review(history.record());
    assert_eq!((indices(&review), review.moments()[0].kind), (vec![history.played() - 1], "hole"));
}

#[test]
fn keys_that_undo_each_other_are_wasted_and_a_held_key_is_one() {
    let mut history = sprint();
    while history.game().piece().shape() != Shape::I {
        follow_advice(&mut history, 1);
    }
    for action in [Action::Left, Action::Right] {
        history.play(Move(100, action)).unwrap();
    }
    follow_advice(&mut history, 1);
    let kinds = Vec::from_iter(checked_review(history.record()).moments().iter().map(|it| it.kind));
    assert_eq!(kinds, ["finesse"]);

    let left = |waits: [u16; 3]| finesse::presses(&waits.map(|ms| Move(ms, Action::Left))).count();
    assert_eq!([left([0, 150, 30]), left([0, 150, 150])], [1, 3]);
}
