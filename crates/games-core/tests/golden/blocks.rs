use games_core::{
    Budget, Date, Game, History, Random,
    blocks::{ADVICE_STEPS, Action, Blocks, Dealer, Mode, Move, Setup, Supply, advise},
};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_pieces() {
    let setup = Setup::daily(Date::new(2027, 1, 4).unwrap());
    let mut supply = Supply::new(setup.dealer, setup.seed);
    let pieces: String = (0..14).map(|_| supply.draw().letter()).collect();
    assert_eq!((setup.mode, pieces.as_str()), (Mode::Attack, "LJZSOTIOLIZSJT"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_a_whole_game() {
    let setup = Setup::deal(Mode::Sprint, Dealer::Bag, &mut Random::new(2027));
    let mut game = Blocks::start(&setup).unwrap();
    while !game.outcome().is_over() {
        for action in advise(&game, &mut Budget::new(ADVICE_STEPS)).unwrap() {
            game.play(&Move(300, action)).unwrap();
        }
    }
    assert_eq!((game.placed(), game.score(), game.elapsed_ms()), (101, 8_292, 123_900));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_record_keeps_its_form() {
    let setup = serde_json::from_str(r#"{"mode":"marathon","dealer":"bag","seed":1}"#).unwrap();
    let mut history = History::<Blocks>::start(setup).unwrap();
    history.play(Move(120, Action::FarLeft)).unwrap();
    history.play(Move(35, Action::Drop)).unwrap();
    assert!(history.record().to_json().contains(r#"[[120,"L"],[35,"x"]]"#));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_the_rubbish_and_the_other_timed_games() {
    let start = |mode: &str| {
        let setup = format!(r#"{{"mode":"{mode}","dealer":"bag","seed":2027}}"#);
        Blocks::start(&serde_json::from_str(&setup).unwrap()).unwrap()
    };
    let dig = start("dig");
    let gaps = (0..10).filter_map(|y| (0..10).find(|&x| dig.well().at(x, y).is_none()));
    let played = ["dig", "sprint20", "sprint100"].map(|mode| {
        let mut game = start(mode);
        while !game.outcome().is_over() {
            for action in advise(&game, &mut Budget::new(ADVICE_STEPS)).unwrap() {
                game.play(&Move(100, action)).unwrap();
            }
        }
        (game.placed(), game.lines(), game.elapsed_ms())
    });
    assert_eq!(Vec::from_iter(gaps), [1, 9, 6, 9, 0, 2, 1, 6, 5, 8]);
    assert_eq!(played, [(74, 37, 31_700), (51, 20, 22_300), (251, 100, 108_000)]);
}
