use games_core::{
    Budget, Date, Game, Random,
    twenty48::{Advisor, Merge, Setup, Size, Twenty48},
};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_board_and_the_tiles_to_come() {
    let setup = Setup::daily(Date::new(2027, 1, 4).unwrap());
    assert_eq!(
        (<[u32; 16]>::from(setup.board), setup.seed),
        ([2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0], 6_072_707_329_641_123)
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_the_advisors_whole_game() {
    let mut game = Twenty48::start(&Setup::deal(Merge::Once, &mut Random::new(2027))).unwrap();
    let moves = Advisor::default().play_out(&mut game, 300);
    assert_eq!((moves, game.score()), (1_066, 21_496));
}

/// Every ranking, to the last bit, and the steps that it took. One move in fifty has a hint's budget.
#[wasm_bindgen_test(unsupported = test)]
fn the_advisor_of_four_by_four_chooses_and_spends_as_it_always_has() {
    let mut game = Twenty48::start(&Setup::deal(Merge::Once, &mut Random::new(4))).unwrap();
    let (mut advisor, mut rankings, mut spent) = (Advisor::default(), String::new(), 0);
    for played in 0..1_500 {
        let mut budget = Budget::new(if played % 50 == 0 { Advisor::STEPS_A_MOVE } else { 3_000 });
        let advice = advisor.advise(game.board(), &mut budget);
        rankings.extend(advice.losses().map(|(way, loss)| format!("{way:?}{:x}", loss.to_bits())));
        spent += budget.spent();
        game.play(&advice.best().unwrap()).unwrap();
    }
    assert_eq!(
        (Random::named(&rankings).seed(), spent, game.score()),
        (5_079_866_943_463_547, 3_171_972, 30_008)
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_the_tiles_and_the_hints_on_every_other_size() {
    let after_hints = |size| {
        let setup = Setup::deal_sized(size, Merge::Once, &mut Random::new(2027));
        let (mut game, mut advisor) = (Twenty48::start(&setup).unwrap(), Advisor::default());
        for _ in 0..100 {
            let advice = advisor.advise(game.board(), &mut Budget::new(5_000));
            game.play(&advice.best().unwrap()).unwrap();
        }
        (Random::named(&format!("{:?}", Vec::from(game.board()))).seed(), game.score())
    };
    assert_eq!(
        [Size::Three, Size::Five, Size::Six].map(after_hints),
        [
            (137_274_664_067_826, 1_116),
            (6_677_649_541_425_928, 932),
            (5_338_151_701_092_923, 1_036)
        ]
    );
}
