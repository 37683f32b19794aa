use std::{fs, path::Path};

use serde_json::json;

use crate::{objects, printed, refusal, run};

const SNOWBALL: &str = include_str!("../../../games-core/data/dice/mastery/snowball.txt");
const NINES: &str = "goal: own 15\n09T 11T 09T 11T 11T\n11T 11T 09T 11T 11T\n09T 11T 11T 11T 09T";

#[test]
fn solve_draws_the_map_and_the_solution_and_can_read_its_own_answer() {
    let answer = printed("dice solve", SNOWBALL);
    assert!(
        answer.contains("\n 04 03 n2 n2\n") && answer.contains("1. B1 takes C2, 4 + 2 against 5")
    );
    let report = &objects("dice solve", answer)[0];
    let figures = ["solvable", "par", "solutions", "variants", "first_moves", "traps", "level"];
    assert_eq!(json!(figures.map(|key| &report[key])), json!([true, 6, 5, 1, 7, 6, 4]));
}

#[test]
fn a_puzzle_without_a_solution_is_a_result_and_a_malformed_one_is_refused() {
    assert_eq!(objects("dice solve", "goal: own 2\n03 13")[0]["solvable"], false);
    assert_eq!(
        refusal("dice solve", "goal: own 2\n03 13X"),
        "error: standard input, line 2, column 6: “13X” has an unknown mark; use F, T, P or *\n"
    );
}

#[test]
fn a_map_built_to_explode_gets_lower_bounds() {
    assert!(printed("dice solve", NINES).contains("solutions     at least "));
}

#[test]
fn check_passes_the_shipped_puzzles_and_fails_a_decorative_mechanic() {
    let shipped = objects("dice check", "");
    let snowball = shipped.iter().find(|puzzle| puzzle["name"] == "Snowball").unwrap();
    assert_eq!((&snowball["lab"], &snowball["text"]), (&json!("Mastery"), &json!(SNOWBALL)));

    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("decorative.txt");
    fs::write(&file, "level: 2\ngoal: own 2\n03T 12").unwrap();
    let mut command = assert_cmd::Command::new(crate::FAIRGROUND);
    let checked = command.args(["dice", "check"]).arg(file).assert().code(1);
    let table = String::from_utf8_lossy(&checked.get_output().stdout);
    assert!(
        table.contains("its tower is decorative") && table.contains("claims level 2"),
        "{table}"
    );
}

#[test]
fn check_reads_standard_input() {
    assert_eq!(objects("dice check -", SNOWBALL)[0]["name"], "Snowball");
}

#[test]
fn no_number_of_steps_fills_the_memory() {
    let report = &objects("dice solve --steps 200000000", NINES)[0];
    assert_eq!(report["complete"], false);
    assert!(report["positions"].as_u64().unwrap() < 1_900_000, "{report}");
}

#[test]
fn daily_stops_at_the_end_of_the_calendar() {
    let said = refusal("dice daily --date 9999-12-31 --days 2", "");
    assert_eq!(said, "error: the calendar ends on 9999-12-31\n");
    assert_eq!(objects("dice daily --date 9999-12-31 --steps 9", "").len(), 1);
}

#[test]
fn daily_follows_the_ladder_and_owns_up_when_it_cannot() {
    let days = objects("dice daily --date 2027-01-04 --days 3", "");
    let rungs: Vec<_> =
        days.iter().map(|d| json!([d["date"], d["level"], d["softened"]])).collect();
    let expected =
        json!([["2027-01-04", 2, false], ["2027-01-05", 2, false], ["2027-01-06", 3, false]]);
    assert_eq!(json!(rungs), expected);
    assert!(printed("dice daily --date 2027-01-03 --steps 200000", "").contains("softened"));
    assert!(printed("dice daily --date 2027-01-10 --steps 9", "").contains("no puzzle found"));
}

#[test]
fn search_meets_its_specification_or_says_that_it_could_not() {
    let found = objects("dice search --level 3 --mechanics tower,plunder --seed 1 --count 2", "");
    assert_eq!(found.len(), 2);
    for puzzle in found {
        let text = puzzle["text"].as_str().unwrap();
        assert!(text.contains('T') && text.contains("bonuses: plunder"), "{text}");
        assert_eq!(objects("dice solve", text)[0]["level"], 3);
    }
    run("dice search --level 5 --seed 1 --steps 100", "").code(1);
    assert!(refusal("dice search --mechanics moat", "").contains("the mechanics are vanguard"));
}

#[test]
fn absorber_finds_that_order_matters_only_without_a_way_back() {
    let counts = &objects("dice absorber --boards 500", "")[0];
    assert_eq!(counts["matters_walking_back"], 0);
    assert!(counts["matters"].as_u64() > Some(100));
}

#[test]
fn faces_are_searched_for_solved_and_checked() {
    let found = &objects("dice search --dice faces --level 3 --lookahead 5 --seed 1", "")[0];
    let text = found["text"].as_str().unwrap();
    assert!(text.contains("dice: faces") && found["lookahead"].as_u64() >= Some(5), "{found}");
    assert_eq!(objects("dice check -", text)[0]["needs_faces"], true);
    let daily = &objects("dice daily --dice faces --date 2027-01-04", "")[0];
    assert!(daily["text"].as_str().unwrap().contains("dice: faces"));

    let plain = run("dice check -", "dice: faces\ngoal: own 2\n0631 12").code(1);
    assert!(String::from_utf8_lossy(&plain.get_output().stdout).contains("the same solution"));
    assert!(refusal("dice search --dice pips", "").contains("lab or faces"));
    let said = refusal("dice solve", "dice: faces\ngoal: own 2\n0631 172");
    assert!(said.contains("line 3, column 7: “172” has a face that no die shows"), "{said}");
}
