use games_core::{
    Date, Random,
    practice::{Round, series},
};
use wasm_bindgen_test::wasm_bindgen_test;

fn monday() -> Date {
    Date::new(2027, 1, 4).unwrap()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_rounds_topics() {
    let topics = |days| {
        let slots = Round::of(monday().plus_days(days)).slots;
        Vec::from_iter(slots.iter().map(|slot| format!("{} {}", slot.game, slot.topic().key)))
            .join(", ")
    };
    assert_eq!(
        topics(0),
        "sudoku box-single, blocks clear-in-2, minefield mines-first, words one-word, dice opening"
    );
    assert_eq!(
        topics(6),
        "fifteen finish, words tell-apart, 2048 make-in-3, sudoku hidden-pair, blocks clear-in-3"
    );
}

/// Ten weeks hold every topic that a round can have.
#[wasm_bindgen_test(unsupported = test)]
fn a_date_fixes_the_rounds_drills() {
    let (mut drills, mut topics) = (String::new(), std::collections::BTreeSet::new());
    for slot in (0..70).flat_map(|days| Round::of(monday().plus_days(days)).slots) {
        if topics.insert(slot.topic().key) {
            let drill = series(slot.topic(), slot.seed).next().unwrap();
            drills += &format!(
                "{}{:?}",
                drill.record,
                Vec::from_iter(drill.answers.iter().map(ToString::to_string))
            );
        }
    }
    assert_eq!((topics.len(), Random::named(&drills).seed()), (37, 8_396_718_506_472_249));
}
