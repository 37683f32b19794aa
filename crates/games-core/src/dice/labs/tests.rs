use super::*;
use crate::{
    Budget, Game, Outcome,
    dice::{Dice, DiceLab, Mechanic, STEPS, SimpleRule, review, solve},
    store::Slot,
};

fn lab(name: &str) -> impl Iterator<Item = Puzzle> {
    LABS.iter().find(|lab| lab.name == name).unwrap().puzzles.iter().map(|p| p.puzzle())
}

#[test]
fn every_puzzle_is_sound_and_its_solution_wins_the_real_game() {
    for shipped in LabPuzzle::all().chain(LabPuzzle::retired()) {
        let puzzle = shipped.puzzle();
        let review = review(&puzzle, &mut Budget::new(STEPS));
        assert_eq!(review.faults(&puzzle), [""; 0], "{}", shipped.slug);
        assert!(puzzle.level.is_some() && !puzzle.intro.is_empty(), "{}", shipped.slug);

        let mut game = DiceLab::new(puzzle);
        review.report.solution.iter().for_each(|attack| _ = game.play(attack).unwrap());
        assert_eq!(game.outcome(), Outcome::Won, "{}", shipped.slug);
    }
}

/// Both measures, equally.
fn difficulty(puzzle: Puzzle) -> usize {
    let report = solve(&puzzle, &mut Budget::new(STEPS));
    (report.level.unwrap() + report.lookahead.unwrap()).into()
}

#[test]
fn the_path_gets_harder_within_each_lab_and_from_each_to_the_next() {
    for dice in [Dice::Lab, Dice::Faces] {
        let labs = LABS.iter().filter(|it| lab(it.name).all(|puzzle| puzzle.dice == dice));
        let labs: Vec<Vec<usize>> = labs.map(|it| lab(it.name).map(difficulty).collect()).collect();
        assert!(labs.len() >= 3 && labs.iter().all(|lab| lab.is_sorted()), "{labs:?}");
        let mean = |lab: &Vec<usize>| 100 * lab.iter().sum::<usize>() / lab.len();
        assert!(labs.iter().map(mean).is_sorted(), "{labs:?}");
    }
}

#[test]
fn beyond_the_lessons_no_puzzle_falls_to_a_glance() {
    for puzzle in LabPuzzle::all().map(LabPuzzle::puzzle) {
        let lookahead = solve(&puzzle, &mut Budget::new(STEPS)).lookahead;
        assert!(puzzle.lab.ends_with("Lessons") || lookahead >= Some(2), "{}", puzzle.name);
    }
}

#[test]
fn with_lab_dice_the_one_route_of_a_puzzle_with_faces_fails_or_is_not_the_only_one() {
    let puzzles = LabPuzzle::all().map(LabPuzzle::puzzle).filter(|it| it.dice == Dice::Faces);
    assert_eq!(puzzles.clone().count(), 17);
    for puzzle in puzzles {
        let (report, plain) = (solve(&puzzle, &mut Budget::new(STEPS)), puzzle.with_lab_dice());
        let other = solve(&plain, &mut Budget::new(STEPS));
        let is_same_route = report.solution.iter().all(|attack| other.solution.contains(attack));
        assert!(report.variants == 1 && (other.variants > 1 || !is_same_route), "{}", puzzle.name);
    }
}

#[test]
fn each_lab_is_full_and_each_slug_names_one_puzzle() {
    for Lab { name, puzzles, .. } in LABS {
        assert!(lab(name).all(|puzzle| puzzle.lab == *name), "{name}");
        assert!(puzzles.len() >= if name.ends_with("Lessons") { 3 } else { 7 }, "{name}");
    }
    for shipped in LabPuzzle::all().chain(LabPuzzle::retired()) {
        assert!(Slot::is_valid_name(shipped.slug));
        let name = LabPuzzle::find(shipped.slug).unwrap().puzzle().name.to_lowercase();
        assert_eq!(name.replace(' ', "-"), shipped.slug);
    }
}

#[test]
fn no_one_rule_solves_more_than_a_quarter() {
    for rule in SimpleRule::ALL {
        let solved = LabPuzzle::all().filter(|shipped| rule.solves(&shipped.puzzle())).count();
        assert!(solved * 4 <= LabPuzzle::COUNT, "{rule:?} solves {solved}");
    }
}

#[test]
fn mechanics_come_one_at_a_time_and_then_together() {
    let early = ["Footwork", "Siege", "Far Reach"].into_iter().flat_map(lab);
    assert!(early.map(|puzzle| puzzle.mechanics().count()).all(|count| count <= 1));
    assert!(lab("Absorber").all(|puzzle| puzzle.has(Mechanic::Absorber)));
    for puzzle in lab("Mastery") {
        let report = solve(&puzzle, &mut Budget::new(STEPS));
        assert!((2..=3).contains(&puzzle.mechanics().count()), "{}", puzzle.name);
        assert!((6..=10).contains(&report.par.unwrap()), "{}", puzzle.name);
        assert!(report.level >= Some(4) && report.variants == 1, "{}", puzzle.name);
    }
}
