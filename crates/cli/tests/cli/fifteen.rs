use serde_json::json;

use crate::{objects, printed, refusal};

const TWO_MOVES: &str = "1 2 3 4 5 6 7 8 9 10 0 11 13 14 15 12\n";
const SWAPPED: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0\n";

#[test]
fn solve_answers_each_line_in_words() {
    assert_eq!(
        printed("fifteen solve", [TWO_MOVES, SWAPPED, "1 2 3 4 5 6 7 8 0"].concat()),
        "2 moves, the shortest: 11 12\nno solution: its parity, 1, is odd\nalready solved\n"
    );
}

#[test]
fn solve_answers_each_line_in_json() {
    let results = objects("fifteen solve", [TWO_MOVES, SWAPPED].concat());
    let answers: Vec<_> = results.iter().map(|r| json!([r["solvable"], r["tiles"]])).collect();
    assert_eq!(answers, [json!([true, [11, 12]]), json!([false, null])]);
}

#[test]
fn solve_says_when_it_has_no_proof() {
    let large = format!("{:?}", (1..24).chain([0, 24]).collect::<Vec<_>>());
    assert_eq!(printed("fifteen solve", large), "1 move, not proved shortest: 24\n");
    assert_eq!(objects("fifteen solve --steps 1", TWO_MOVES)[0]["shortest"], false);
}

#[test]
fn solve_names_a_repeated_tile() {
    let said = refusal("fifteen solve", "1 2 3 4 5 6 7 7 0");
    assert_eq!(said, "error: standard input, line 1: 7 is there twice and 8 is missing\n");
}

#[test]
fn solve_reads_rows_as_the_page_does() {
    let said = printed("fifteen solve", "Mine\n1,2,3\n4,,6\n,,\n7,5,8\n\n3\n1 2 3\n4 5 6\n7 0 8");
    assert_eq!(said, "2 moves, the shortest: 5 8\n1 move, the shortest: 8\n");
}
