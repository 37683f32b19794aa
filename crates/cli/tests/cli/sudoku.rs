use serde_json::json;

use crate::{objects, printed, refusal};

const FULL: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// The full grid with these cells blank.
fn without(cells: &[usize]) -> String {
    FULL.char_indices()
        .map(|(cell, digit)| if cells.contains(&cell) { '.' } else { digit })
        .collect()
}

#[test]
fn solve_tells_none_from_one_from_several() {
    let lines = [format!("11{}", ".".repeat(79)), without(&[0, 1]), without(&[32, 35, 41, 44])];
    let results = objects("sudoku solve", lines.join("\n"));
    let counts: Vec<_> = results.iter().map(|result| &result["solutions"]).collect();
    assert_eq!(counts, [0, 1, 2]);
    assert_eq!((&results[0]["solution"], &results[1]["solution"]), (&json!(null), &json!(FULL)));

    let words = printed("sudoku solve", lines.join("\n"));
    assert!(words.starts_with("no solution: the clues clash at r1c1 r1c2\n"), "{words}");
    assert!(words.ends_with("differ at r4c6 r4c9 r5c6 r5c9\n"), "{words}");
}

#[test]
fn what_generate_prints_is_graded_at_its_level() {
    for level in ["easy", "medium", "hard", "expert", "master"] {
        let puzzles = printed(&format!("sudoku generate --level {level} --seed 1 --count 3"), "");
        let grades = objects("sudoku grade", puzzles);
        assert_eq!(grades.iter().map(|grade| &grade["level"]).collect::<Vec<_>>(), [level; 3]);
    }
}

#[test]
fn generate_counts_its_clues() {
    let made = &objects("sudoku generate --seed 1", "")[0];
    assert_eq!(made["clues"], made["puzzle"].as_str().unwrap().replace('.', "").len());
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_grade() {
    let lines = [without(&[0]), "0".repeat(81)].join("\n");
    assert_eq!(
        printed("sudoku grade", lines),
        "1.0 easy: last cell\nno grade: it does not have exactly one solution\n"
    );
}

#[test]
fn bad_input_names_its_line() {
    let message = refusal("sudoku solve", format!("{FULL}\n{}", &FULL[1..]));
    assert!(message.contains("line 2 has 80 cells"), "{message}");
}

#[test]
fn a_puzzle_beside_its_solution_is_one_but_a_list_is_answered_line_by_line() {
    let puzzle = without(&[0, 1]);
    assert_eq!(objects("sudoku solve", format!("{FULL}\n{puzzle}")).len(), 1);
    let answers = printed("sudoku solve", format!("{puzzle}\n").repeat(2_000));
    assert_eq!(answers, format!("one solution: {FULL}\n").repeat(2_000));
}

#[test]
fn what_generate_prints_of_a_variant_is_read_back_in_either_form() {
    for (variant, cells) in [("killer", 81), ("jigsaw", 81), ("diagonal", 81), ("mini", 36)] {
        let generate = format!("sudoku generate --variant {variant} --level hard --seed 1");
        let made = &objects(&generate, "")[0];
        assert_eq!(made["variant"], variant);
        assert_eq!(made["puzzle"].as_str().unwrap().len(), cells);
        assert_eq!(made.get("cages").is_some(), variant == "killer");
        assert_eq!(made.get("regions").is_some(), variant == "jigsaw");

        let both = format!("{made}\n{}", printed(&generate, ""));
        let (solved, graded) = (objects("sudoku solve", &*both), objects("sudoku grade", &*both));
        assert_eq!((&solved[0], &graded[0]), (&solved[1], &graded[1]));
        assert_eq!(solved[0]["solutions"], 1);
        assert_eq!(solved[0]["solution"].as_str().unwrap().len(), cells);
        assert_eq!((&graded[0]["level"], &graded[0]["explained"]), (&json!("hard"), &json!(true)));
    }
}

#[test]
fn a_malformed_variant_is_refused_with_its_line_and_its_cause() {
    let mut killer = objects("sudoku generate --variant killer --seed 1", "").remove(0);
    killer["cages"][1]["sum"] = json!(46);
    let message = refusal("sudoku grade", format!("{FULL}\n{killer}"));
    assert!(message.contains("line 2: cage 2 has an impossible sum"), "{message}");
}

#[test]
fn a_puzzle_past_master_is_beyond_whether_or_not_it_is_explained() {
    // Arto Inkala's, of 2012, and the same with one more clue.
    let hardest =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let eased = hardest.replacen("8..", "81.", 1);
    let grades = [hardest, &eased].map(|puzzle| objects("sudoku grade", puzzle).remove(0));
    assert_eq!(grades.each_ref().map(|grade| &grade["level"]), ["beyond"; 2]);
    assert_eq!(grades.each_ref().map(|grade| &grade["explained"]), [false, true]);
}
