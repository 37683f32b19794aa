use super::*;
use crate::{
    Game, History, Outcome, Random,
    dice::LABS,
    review::testing::{checked_review, indices},
};

fn can_be_won(game: &DiceLab) -> bool {
    game.outcome() == Outcome::Won || game.attacks().any(|attack| can_be_won(&after(game, attack)))
}

fn can_take(game: &DiceLab, tile: usize) -> bool {
    game.attacks().any(|attack| attack.to() == tile || can_take(&after(game, attack), tile))
}

fn after(game: &DiceLab, attack: Attack) -> DiceLab {
    let mut next = game.clone();
    next.play(&attack).unwrap();
    next
}

#[test]
fn the_attack_that_is_blamed_is_the_one_that_brute_force_finds() {
    let (mut random, mut stranded) = (Random::new(1), 0);
    let puzzles = LABS.iter().flat_map(|lab| lab.puzzles()).map(|puzzle| puzzle.puzzle());
    for puzzle in puzzles
        .filter(|puzzle| puzzle.tiles.len() <= 9)
        .flat_map(|it| [it.clone(), it.clone(), it.clone()])
    {
        let (mut history, mut expected) =
            (History::<DiceLab>::start(puzzle.into()).unwrap(), Vec::new());
        while let Some(&attack) = random.pick(&Vec::from_iter(history.game().attacks())) {
            if expected.is_empty() && !can_be_won(&after(history.game(), attack)) {
                expected.push(history.played());
            }
            history.play(attack).unwrap();
        }
        let review = checked_review(history.record());
        assert_eq!((indices(&review), review.is_clean()), (expected.clone(), expected.is_empty()));
        for moment in review.moments() {
            history.seek(moment.index);
            assert!(can_be_won(&after(history.game(), moment.better)));
            history.redo();
            assert!(moment.sketch.1.is_none_or(|tile| !can_take(history.game(), tile)));
            stranded += moment.sketch.1.iter().count();
        }
    }
    assert!(stranded > 0);
}
