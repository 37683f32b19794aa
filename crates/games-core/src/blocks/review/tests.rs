use super::*;
use crate::{
    History, Random,
    blocks::{Dealer, Mode, Setup, Shape},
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
fn pieces_a_second_are_those_that_the_page_shows() {
    let mut history = sprint();
    follow_advice(&mut history, 2);
    history.play(Move(750 - history.game().elapsed_ms() as u16, Action::Wait)).unwrap();
    let (game, review) = (history.game(), checked_review(history.record()));
    assert_eq!(crate::english::per_second(game.placed(), game.elapsed_ms()), "2.67");
    assert_eq!(figure(&review, "pieces_per_second").unwrap().as_f64(), Some(2.67));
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
fn keys_that_undo_each_other_are_noted() {
    let mut history = sprint();
    while history.game().piece().shape() != Shape::I {
        follow_advice(&mut history, 1);
    }
    for action in [Action::Left, Action::Right] {
        history.play(Move(100, action)).unwrap();
    }
    follow_advice(&mut history, 1);
    let review = checked_review(history.record());
    assert_eq!(Vec::from_iter(review.moments().iter().map(|it| it.kind)), ["finesse"]);
    assert_eq!(indices(&review), [0; 0], "it is no mistake");
}

#[test]
fn a_held_key_or_a_drag_wastes_nothing_at_any_pace() {
    use Action::{Clockwise, Down, Drop, Left};
    for wait_ms in [0, 33, 90, 240] {
        let mut history = sprint();
        for action in [Left, Left, Clockwise, Down, Left, Down, Left, Left, Drop] {
            // The wall refuses a step, as it does a key that is still held.
            _ = history.play(Move(wait_ms, action));
        }
        let review = checked_review(history.record());
        let figures = ["finesse", "keys_per_piece"].map(|key| figure(&review, key));
        assert_eq!(figures, [Some(100.into()), Some(4.0.into())], "{wait_ms}");
    }
}

#[test]
fn a_hint_tells_of_the_place_that_its_plan_reaches() {
    let mut game = sprint().game().clone();
    while let Some(Hint { nudge, reason, plan, place, .. }) = Hint::of(&game) {
        let landing = plan.iter().find_map(|&it| game.play(&Move(0, it)).unwrap().landing).unwrap();
        assert_eq!(landing.piece.squares(), place);
        assert_eq!(nudge.starts_with("Hold"), plan[0] == Action::Hold);
        assert_eq!(reason.contains("clears"), landing.lines() > 0);
    }
    assert!(game.lines() >= 40);
}

#[test]
fn a_finesse_fault_names_the_shorter_way_and_spares_a_tuck() {
    use crate::blocks::{Spin, finesse_fault};
    let square = |x| Landing {
        piece: Piece::new(Shape::O, 0).moved(x, 0),
        fell: 0,
        cleared: 0,
        spin: None,
        back_to_back: false,
        combo: 0,
        perfect: false,
    };
    let (empty, roofed) = (Well::default(), Well::with(Shape::I, [(1, 2)]));
    assert_eq!(
        finesse_fault(&empty, &square(1), 3).unwrap(),
        "That piece took 3 presses, but needed 2: all the way left, one right, then drop."
    );
    assert_eq!(finesse_fault(&empty, &square(1), 2), None);
    assert_eq!(
        finesse_fault(&empty, &square(4), 1).unwrap(),
        "That piece took 1 press, but needed only a drop."
    );
    assert_eq!(finesse_fault(&roofed, &square(1), 9), None);
    assert_eq!(finesse_fault(&empty, &Landing { spin: Some(Spin::Mini), ..square(1) }, 9), None);
}
