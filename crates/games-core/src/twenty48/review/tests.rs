use super::*;
use crate::{
    History, Random,
    review::testing::{checked_review, indices},
    twenty48::{Merge, Setup, Size},
};

fn advised_game(moves: usize) -> History<Twenty48> {
    let mut history =
        History::<Twenty48>::start(Setup::deal(Merge::Once, &mut Random::new(1))).unwrap();
    let mut advisor = Advisor::default();
    for _ in 0..moves {
        let advice =
            advisor.advise(history.game().board(), &mut Budget::new(Advisor::STEPS_A_MOVE));
        history.play(advice.best().unwrap()).unwrap();
    }
    history
}

#[test]
fn hints_are_never_blamed_and_a_planted_mistake_is() {
    let (mut history, mut advisor) = (advised_game(330), Advisor::default());
    assert_eq!(indices(&checked_review(history.record())), [0; 0]);
    let worst = loop {
        let advice =
            advisor.advise(history.game().board(), &mut Budget::new(Advisor::STEPS_A_MOVE));
        match advice.losses().last().filter(|&(_, loss)| loss > 2.0 * SLIP) {
            Some((worst, _)) => break worst,
            None => assert!(history.undo()),
        }
    };
    history.play(worst).unwrap();
    assert_eq!(indices(&checked_review(history.record())), [history.played() - 1]);
}

#[test]
fn a_lost_game_has_one_turning_point_and_no_blame_once_it_is_hopeless() {
    let mut history = advised_game(200);
    for way in Direction::ALL.into_iter().cycle().take(4_000) {
        let _ = history.play(way);
    }
    let review = checked_review(history.record());
    let turning_points = review.moments().iter().filter(|it| it.severity == Severity::Blunder);
    assert_eq!(turning_points.count(), 1);
    for moment in review.moments() {
        history.seek(moment.index);
        let advice = Advisor::default()
            .advise(history.game().board(), &mut Budget::new(Advisor::STEPS_A_MOVE));
        assert!(moment.index >= 200 && advice.health(moment.better).unwrap() >= HOPELESS);
    }
}

#[test]
fn on_other_sizes_hints_are_never_blamed_and_a_careless_game_is() {
    let mut advisor = Advisor::default();
    for size in [Size::Three, Size::Five, Size::Six] {
        let setup = Setup::deal_sized(size, Merge::Once, &mut Random::new(1));
        let mut history = History::<Twenty48>::start(setup).unwrap();
        for _ in 0..60 {
            let budget = &mut Budget::new(Advisor::STEPS_A_MOVE);
            history.play(advisor.advise(history.game().board(), budget).best().unwrap()).unwrap();
        }
        assert_eq!(indices(&checked_review(history.record())), [0; 0]);
        for way in Direction::ALL.into_iter().cycle().take(700) {
            let _ = history.play(way);
        }
        let blamed = indices(&checked_review(history.record()));
        assert!(blamed.first().is_some_and(|&first| first >= 60), "{size:?}: {blamed:?}");
    }
}
