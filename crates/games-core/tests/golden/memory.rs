use games_core::{
    Date, Random,
    memory::{Mode, Setup, Shuffle},
};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_the_layout() {
    let setup = Setup::deal(Mode::classic(9), Shuffle::FisherYates, &mut Random::new(2027));
    assert_eq!(setup.layouts[0], [1, 0, 8, 5, 3, 4, 7, 2, 6]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_ladder() {
    let layouts = Setup::daily(Date::new(2027, 1, 4).unwrap()).layouts;
    assert_eq!(
        [&layouts[0][..], &layouts[4]].concat(),
        [10, 28, 9, 27, 1, 6, 15, 23, 19, 22, 20, 9]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_the_sequences_and_the_patterns() {
    let third_round = |mode| {
        Setup::deal(mode, Shuffle::FisherYates, &mut Random::new(2027)).layouts.swap_remove(2)
    };
    assert_eq!(
        [Mode::Sequence, Mode::Pattern].map(third_round),
        [vec![10, 1, 9, 11, 6], vec![16, 7, 28, 33, 24, 23]]
    );
}
