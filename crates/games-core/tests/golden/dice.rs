use games_core::{
    Budget, Date, Random,
    dice::{Brief, Daily, Dice, STEPS, solve},
};
use wasm_bindgen_test::wasm_bindgen_test;

fn daily(day: u8) -> String {
    Daily::of(Date::new(2027, 1, day).unwrap(), Daily::STEPS).puzzle().unwrap().to_string()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_daily() {
    assert_eq!(daily(4), "goal: own 8\n\nn4 07 n4 n3\n 11 n7 n2\nn4 13 05 18\n");
    assert_eq!(daily(7), "goal: eliminate\n\n15 05 .. n7 13T\n n4 12 13 11\n07 13 n4 12 06\n");
    assert_eq!(
        daily(10),
        "goal: capture\nbonuses: absorber\n\n12 16P n2 18*\n n7 11* n1\n11* 05 n1P 11\n 17 n1 13\n"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_fixes_an_invented_puzzle_and_its_figures() {
    let puzzle = Brief::new(3).invent(&mut Random::new(2027), &mut Budget::new(STEPS)).unwrap();
    assert_eq!(puzzle.to_string(), "goal: eliminate\n\n13 04 n5 13\n n1 n4 12 n5\nn5 15 07 n6\n");
    let report = solve(&puzzle, &mut Budget::new(STEPS));
    assert_eq!((report.solutions, report.variants, report.positions), (15, 2, 40));
    assert_eq!(report.blind_chance, 0.033_333_333_333_333_33);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_daily_with_faces() {
    let daily = |day| Daily::with_dice(Dice::Faces, Date::new(2027, 1, day).unwrap(), Daily::STEPS);
    let texts = [4, 7, 10].map(|day| daily(day).puzzle().unwrap().to_string());
    assert_eq!(
        texts,
        [
            "dice: faces\ngoal: capture\n\n133 166* 13 06431\n 142* 1632* n642\n.. 1644 n621\n .. 06521\n",
            "dice: faces\ngoal: capture\n\nn3 14331T* 15 n4211*\n 0441 .. 1541\nn5* n3 16631 1654\n .. 0655432\n",
            "dice: faces\ngoal: own 9\nbonuses: vanguard plunder\n\n.. 132 13\n 143 162 05311\n0221 1521 162 1521\n 1432 1332 162\n"
        ]
    );
}
