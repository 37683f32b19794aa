use games_core::{
    Date, Game, Random,
    minefield::{Dealt, Field, Generator, Laying, Logic, Minefield, Move, Verdict},
};
use wasm_bindgen_test::wasm_bindgen_test;

fn deal(field: Field, logic: Logic) -> Dealt {
    let (laying, random) = (Laying::Fair(logic), Random::new(2027));
    Generator::new(field, field.middle(), laying, random, Generator::BUDGET).unwrap().finish()
}

/// The first dig, the layouts tried, and a digest of the layout.
fn summary(dealt: &Dealt) -> (usize, u32, u64) {
    let digest = Random::named(dealt.setup.layout().unwrap()).seed();
    (dealt.setup.first().unwrap(), dealt.attempts, digest)
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_the_board() {
    let dense = Field::new(30, 16, 170).unwrap();
    let asked = [(Field::SMALL, Logic::Pairs), (Field::LARGE, Logic::Simple), (dense, Logic::Full)];
    assert_eq!(
        asked.map(|(field, logic)| summary(&deal(field, logic))),
        [(40, 1, 7215435945514775), (255, 940, 2227732530157739), (255, 97, 2768393610210197)]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_daily() {
    let week = [4, 6, 10].map(|day| Generator::daily(Date::new(2027, 1, day).unwrap()).finish());
    let levels = [Logic::Simple, Logic::Pairs, Logic::Full].map(Verdict::Needs);
    assert_eq!(week.each_ref().map(|dealt| dealt.verdict), levels);
    assert_eq!(
        week.each_ref().map(summary),
        [(78, 17, 2292392452850531), (250, 2, 7143160338030045), (52, 5, 8638408479704465)]
    );
}

/// Every safe square is tried in turn, again and again, and the game goes on from each dig that stands.
#[wasm_bindgen_test(unsupported = test)]
fn a_strict_game_refuses_the_same_digs_and_shows_the_same_mines() {
    let (field, setup) = (Field::LARGE, deal(Field::LARGE, Logic::Full).setup);
    let mut game = Minefield::start(&setup.clone().with_strictness(true)).unwrap();
    game.play(&Move::Dig(field.middle())).unwrap();
    let (mut losses, mut shown) = (0, String::new());
    for (square, _) in setup.layout().unwrap().match_indices('.').cycle().take(4_000) {
        let mut next = game.clone();
        if next.play(&Move::Dig(square)).is_ok() && next.is_lost_unproved() {
            losses += 1;
            shown
                .extend((0..field.squares()).map(|at| if next.shows_mine(at) { '*' } else { '.' }));
        } else {
            game = next;
        }
    }
    assert_eq!(
        (game.opened(), losses, Random::named(&shown).seed()),
        (352, 1320, 8525683766114988)
    );
}
