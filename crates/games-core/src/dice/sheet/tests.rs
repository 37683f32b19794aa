use super::*;
use crate::{
    Random,
    dice::{LabPuzzle, Puzzle},
    testing::{fuzz_rounds, spliced},
};

fn spot(row: u8, column: u8) -> Tile {
    Tile::new(row, column, Owner::Neutral, 1)
}

#[test]
fn a_typo_and_comments_outlive_painting_and_options() {
    let sheet = Sheet::new("# Mine\ngoal: own 3 # hard\nbonuses: plundr\n04 1x 12 # top\n");
    let sheet = sheet.with_bonus(Mechanic::Vanguard, true).with_goal(Goal::Eliminate);
    let sheet = sheet.painted(&spot(0, 4), Brush::Dice(5)).with_name("No. #3");
    assert_eq!(
        sheet.painted(&spot(2, 1), Brush::Claim(Owner::Player)).text(),
        "name: No. #3\n# Mine\ngoal: eliminate # hard\nbonuses: plundr vanguard\n\
             04 1x 12 .. n5 # top\n ..\n.. 03\n"
    );
    assert_eq!((sheet.draft().name.as_str(), sheet.flaw()), ("No. #3", None));
    assert!(sheet.draft().has(Mechanic::Vanguard));
}

#[test]
fn faces_are_painted_a_die_at_a_time_and_the_rule_set_can_be_changed_both_ways() {
    let lab = Sheet::new("goal: own 2\n03T 11 # top");
    assert_eq!(lab.painted(&spot(0, 1), Brush::Face(6)), lab);
    let faces = lab.with_dice(Dice::Faces);
    assert_eq!(faces.text(), "dice: faces\ngoal: own 2\n0432T 13 # top");
    assert_eq!(faces.with_dice(Dice::Lab), lab);

    let strokes = [(0, Brush::Face(6)), (0, Brush::Fewer), (1, Brush::Fewer), (2, Brush::Face(1))];
    let paint = |sheet: Sheet, (column, brush)| sheet.painted(&spot(0, column), brush);
    assert!(strokes.into_iter().fold(faces.clone(), paint).text().ends_with("0643T .. n1 # top"));
    assert!(
        [(0, Brush::Face(6)); 12].into_iter().fold(faces, paint).text().contains("0666666666T")
    );
}

#[test]
fn a_map_that_is_not_yet_a_puzzle_is_read_back_whole() {
    let sheet =
        Sheet::new("goal: own 2\n03 12").painted(&spot(0, 1), Brush::Mark(Mechanic::Portal));
    let again = Sheet::new(sheet.text());
    assert_eq!((again.draft().tiles.len(), again.flaw()), (2, Some(Flaw::LonePortal(1))));

    let paint = |sheet: Sheet, spot| sheet.painted(spot, Brush::Claim(Owner::Player));
    let full = sheet.spots().iter().fold(sheet.clone(), paint);
    assert_eq!((full.draft().tiles.len(), full.flaw()), (25, Some(Flaw::TooManyTiles)));
}

#[test]
fn fuzzed_text_reads_as_a_file_does_and_a_tap_changes_only_its_own_tile() {
    let mut random = Random::new(2);
    let files = Vec::from_iter(LabPuzzle::all().map(|shipped| shipped.text().to_owned()));
    for _ in 0..fuzz_rounds(2_000) {
        let sheet = Sheet::new(&spliced(&files, &mut random));
        match sheet.text().parse::<Puzzle>() {
            Ok(puzzle) => assert_eq!((sheet.draft(), sheet.flaw()), (&*puzzle, None)),
            Err(_) => assert!(sheet.has_typo || sheet.flaw().is_some(), "{}", sheet.text()),
        }
        let spots = sheet.spots();
        let tapped = random.pick(&spots).unwrap();
        let painted = sheet.painted(tapped, Brush::Dice(7)).with_bonus(Mechanic::Plunder, true);
        assert_eq!(painted.tile(tapped).map(|tile| tile.dice), Some(7), "{}", sheet.text());
        for other in spots.iter().filter(|&other| other != tapped) {
            assert_eq!(painted.tile(other), sheet.tile(other), "{}", sheet.text());
        }
    }
}
