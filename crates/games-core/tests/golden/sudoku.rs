use games_core::{
    Budget, Date, Random,
    sudoku::{Level, Params, Removal, Setup, Variant, grade},
};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_the_puzzle() {
    let puzzles = Level::ALL.map(|level| {
        let (random, budget) = (&mut Random::new(2027), &mut Budget::new(1_000_000));
        Setup::deal(level, Removal::Counted, random, budget).unwrap().givens.to_string()
    });
    assert_eq!(
        puzzles,
        [
            "3.68.....8...92....7213..6.41.2..3....54876....9..3.84.2..5184....74...9.....65.3",
            ".3...5..27.42.6.......83.....86..2..41.....37..7..49.....14.......5.23.42..9...1.",
            ".56.....4...8.2.69.2........75..1.....47986.....2..37........3.38.6.5...4.....85.",
            "....374..89..5.....4.28.7.5.1.......6.9...2.1.......6.4.3.68.1.....9..32..132....",
            "8.4...5...5...7..8..6..2..37..2......4.1.5.3......9..12..7..3..5..3...9...8...1.7",
        ]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_daily_and_its_rating() {
    let week = [4, 5, 6, 7, 8, 9, 10].map(|day| {
        let budget = &mut Budget::new(1_000_000);
        let givens = Setup::daily(Date::new(2027, 1, day).unwrap(), budget).unwrap().givens;
        format!("{givens} {}", grade(&givens, budget).unwrap().unwrap().tenths())
    });
    assert_eq!(
        week,
        [
            "5..3..9..42.8......7...1...734.861.2..29746..9.621.457...7...6......8.31..5..9..8 12",
            "...9.78....8.....9.7..68..4.2....731....5....816....2.6..42..1.4.....3....18.3... 26",
            "2..9......3....9.6.91..8..25...4.6...4.....7...2.5...86..7..19.8.3....5......5..4 30",
            "..3...6..2.6..417..9...1...3.12....9.........5....63.2...9...1..147..9.8..2...5.. 34",
            "..694..8..2.3..56...3.7.....4....8..9.......1..8....9.....2.9...72..3.1..3..864.. 40",
            "78..6.5..3.1..5.....9.....7..6.82...23.6.4.75...35.6..8.....7.....7..4.9..7.1..56 43",
            "..6....3.57.3....69...5.1....8.3...4.51.9.68.4...6.9....5.7...93....9.25.6....7.. 71"
        ]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_each_variant() {
    let ids = [Variant::Killer, Variant::Jigsaw, Variant::Diagonal, Variant::Mini].map(|variant| {
        let (random, budget) = (&mut Random::new(2027), &mut Budget::new(1_000_000));
        let setup = Params::new(variant, Level::Hard).deal(random, budget).unwrap();
        setup.layout().unwrap().solo_id(&setup.givens)
    });
    assert_eq!(
        ids,
        [
            "3x3k:zzzc,aaaaaba______a______aa___aa__a__ba_a_aa_b_a_aa___bc_aaa_aa_b_b_a_aaa___aa____a_a__aa_caa_a,3a10a16a11a9_13a17b9a11a13_16a17a21b22b13a23e7f27_31a6a12e23a10c22e12c9c10a12c",
            "9j:b9c5c5a3a6h4f9e1c7c4e9f1h6a3a1c2c4b,cacbcbb__c_aadacaa__b_c_fdabe_ba__a_b__a_da_____a____a___bad_cba",
            "3x3x:c6c1a7d9a8f5d9_1_2_6c7i2c5_1_8_3d1f4a3d1a2c6c",
            "2x3:1g2a5b3_5f5_6b1a4g6",
        ]
    );
}
