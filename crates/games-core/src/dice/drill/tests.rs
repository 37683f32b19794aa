use super::*;
use crate::{
    Outcome,
    practice::testing::{assert_marks_agree, checked_drills, drills_of_mistakes},
};

fn can_win(game: &DiceLab) -> bool {
    game.outcome() == Outcome::Won || game.attacks().any(|attack| wins_after(game, attack))
}

fn wins_after(game: &DiceLab, attack: Attack) -> bool {
    let mut next = game.clone();
    next.play(&attack).is_ok() && can_win(&next)
}

#[test]
fn one_opening_wins_and_the_topics_mechanic_is_in_play() {
    for (topic, drill, game) in checked_drills::<DiceLab>(8) {
        let winning: Vec<Attack> =
            game.attacks().filter(|&attack| wins_after(&game, attack)).collect();
        assert_eq!((drill.answers(), winning.len()), (winning, 1));
        assert!(drill.record.setup.puzzle().mechanics().eq(Mechanic::named(topic.key)));
        assert_marks_agree(&drill, &game, game.attacks());
    }
}

#[test]
fn the_attack_that_lost_comes_back_mirrored() {
    let drill = Drill::<DiceLab>::deal(&DiceLab::TOPICS[0], 1).unwrap();
    let game = DiceLab::start(&drill.record.setup).unwrap();
    let losing = game.attacks().find(|&attack| !wins_after(&game, attack)).unwrap();
    let [again] =
        &drills_of_mistakes::<DiceLab>(&Record { moves: vec![losing], ..drill.record.clone() })[..]
    else {
        panic!()
    };
    assert_eq!(again.answers(), drill.answers());
    for seed in 0..9 {
        let mirrored = DiceLab::disguise(again.clone(), &mut Random::new(seed)).record.setup;
        assert_ne!(mirrored, drill.record.setup);
        assert_eq!(DiceLab::start(&mirrored).unwrap().attacks().count(), game.attacks().count());
    }
}
