use super::*;
use crate::dice::Puzzle;
use crate::{
    Budget, Random,
    dice::{LabPuzzle, solve},
    testing::{fuzz_rounds, spliced},
};

#[test]
fn spelling_and_spacing_make_no_difference() {
    let plain = "goal: own 3\nbonuses: vanguard plunder\n\n03T n2F\n .. 11\n";
    let untidy = "\u{FEFF}# Mine\r\nGOAL : Own\t3\r\nBonuses: Plunder,vanguard\r\n  03t\tN2f # top\r\n\r\n.. 11";
    assert_eq!(untidy.parse::<Puzzle>().unwrap().to_string(), plain);
}

#[test]
fn faces_are_read_in_any_order_wherever_their_key_is() {
    let plain = "dice: faces\ngoal: own 2\n\n0631 n42F\n";
    let untidy = "0136 N24f\rgoal: own 2\r DICE : Faces # at last";
    assert_eq!(untidy.parse::<Puzzle>().unwrap().to_string(), plain);
    assert_eq!("dice: lab\ngoal: own 2\n03 12".parse::<Puzzle>(), "goal: own 2\n03 12".parse());
}

#[test]
fn a_hash_in_a_name_is_kept_unless_it_is_plainly_a_comment() {
    for (written, name) in [
        ("Puzzle #3", "Puzzle #3"),
        ("#1 in C#", "#1 in C#"),
        ("Puzzle # 3 # my best: yet", "Puzzle # 3"),
    ] {
        let text = format!("name: {written}\ngoal: own 2 #two\n03 12 # note: easy");
        let puzzle: Puzzle = text.parse().unwrap();
        assert_eq!(puzzle.name, name);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn a_refusal_has_its_line_column_and_cause() {
    let sixteen = format!("goal: own 3\n{}", "02 11 11 11\n".repeat(4));
    for (text, line, column, cause) in [
        ("goal: own 3\n03 1x", 2, 5, "needs its dice"),
        ("goal: own 3\n03 12Q", 2, 6, "unknown mark"),
        ("goal: own 3\n03 112", 2, 6, "the most dice is 9"),
        ("goal: own 3\n0631 n24", 2, 3, "faces need “dice: faces”"),
        ("dice: faces\ngoal: own 3\n0631 n274", 3, 8, "no die shows"),
        ("dice: faces\ngoal: own 3\n0601 n2", 3, 3, "no die shows"),
        ("dice: faces\ngoal: own 3\n0631 nF", 3, 7, "needs its faces"),
        ("dice: faces\ngoal: own 3\n0631 n2F4", 3, 9, "among its marks"),
        ("dice: faces\ngoal: own 3\n01234561234", 3, 11, "too many faces"),
        ("dice: pips\ngoal: own 3\n03 12", 1, 7, "not a kind of dice"),
        ("dice: faces\ndice: lab\ngoal: own 2\n03 12", 2, 1, "given twice"),
        ("goal: own 3\n03\n\n  é2", 4, 3, "is not a tile"),
        ("goal: own x\n03 12", 1, 11, "not a number"),
        ("goal: win\n03 12", 1, 7, "not a goal"),
        ("goal: own 2\nbonuses: plunder, tower", 2, 19, "not a bonus"),
        ("goal: own 2\n bonus: plunder", 2, 2, "not a key"),
        ("goal: own 2\ngoal: own 3", 2, 1, "given twice"),
        ("goal: own 2\n03 12P", 2, 4, "needs a second"),
        ("goal: own 2\n03P 12P 11P", 2, 9, "two portals or none"),
        ("goal: capture\n03 12", 1, 7, "no target"),
        ("goal: eliminate\n03 n2", 1, 7, "no opponent"),
        ("goal: own 1\n03 n2", 1, 7, "already"),
        ("goal: own 2\n13 n2", 2, 1, "the player has no tile"),
        ("goal: own 2", 1, 7, "no map"),
        ("03 12", 1, 1, "no goal"),
        (&sixteen, 5, 10, "at most 15 tiles"),
        (&".. ".repeat(300), 1, 46, "at most 15 rows and columns"),
        (&" ".repeat(MAX_BYTES + 1), 1, 1, "at most 20000 bytes"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn fuzzed_files_are_refused_or_survive_being_written_again() {
    let mut random = Random::new(1);
    let files = Vec::from_iter(LabPuzzle::all().map(|shipped| shipped.text().to_owned()));
    for _ in 0..fuzz_rounds(5_000) {
        let text = spliced(&files, &mut random);
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle), "{text}");
            solve(&puzzle, &mut Budget::new(200));
        }
    }
}
