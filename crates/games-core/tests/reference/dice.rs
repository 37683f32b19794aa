use games_core::{
    Budget,
    dice::{STEPS, solve},
};
use serde_json::{Map, Value, json};

use crate::cases;

#[test]
#[ignore = "needs the reference folder"]
fn every_figure_matches_a_separate_solver() {
    assert_figures_match("dice-solved.jsonl");
}

#[test]
#[ignore = "needs the reference folder"]
fn every_figure_with_faces_matches_a_separate_solver() {
    assert_figures_match("dice-faces-solved.jsonl");
}

fn assert_figures_match(file: &str) {
    for case in cases(file) {
        let mut theirs: Map<String, Value> = serde_json::from_str(&case).unwrap();
        let puzzle = serde_json::from_value(theirs.remove("text").unwrap()).unwrap();
        let report = solve(&puzzle, &mut Budget::new(STEPS));

        let chance = theirs.remove("blind_chance").map_or(0.0, |chance| chance.as_f64().unwrap());
        assert!((report.blind_chance - chance).abs() < 1e-12, "{case}");
        let ours = json!(report);
        theirs.iter().for_each(|(figure, value)| assert_eq!(&ours[figure], value, "{case}"));
    }
}
