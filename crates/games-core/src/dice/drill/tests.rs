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
        let puzzle = drill.record.setup.puzzle();
        assert_eq!(puzzle.dice == Dice::Faces, topic.title.to_lowercase().contains("faces"));
        let named = Mechanic::ALL.into_iter().filter(|it| topic.key.contains(it.name()));
        assert!(puzzle.mechanics().eq(named));
        assert_marks_agree(&drill, &game, game.attacks());
    }
}

#[test]
fn the_attack_that_lost_comes_back_mirrored() {
    ["opening", "faces"].into_iter().for_each(assert_comes_back_mirrored);
}

fn assert_comes_back_mirrored(key: &str) {
    let drill = Drill::<DiceLab>::deal(Topic::named(DiceLab::ID, key).unwrap(), 1).unwrap();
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
