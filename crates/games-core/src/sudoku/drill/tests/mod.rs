mod plain;

use std::collections::BTreeSet;

use super::*;
use crate::{
    Record,
    practice::{
        Mark,
        testing::{assert_marks_agree, checked_drills, drills_of_mistakes},
    },
    sudoku::{Candidate, Move},
};

fn truth_of(game: &Sudoku) -> crate::sudoku::Grid {
    let Ok(Solutions::One(truth)) = solutions(&game.givens, &mut Budget::new(STEPS)) else {
        panic!("unfair")
    };
    truth
}

#[test]
fn the_answers_are_all_that_the_technique_proves_and_nothing_easier_applies() {
    for (topic, drill, game) in checked_drills::<Sudoku>(4) {
        let (technique, truth) = (Technique::of_topic(topic).unwrap(), truth_of(&game));
        let notes = plain::Notes::of(&game);
        for &easier in &Technique::CLASSIC[..technique as usize] {
            assert_eq!(
                notes.proved_by(easier),
                BTreeSet::new(),
                "{easier:?} in a drill of {technique:?}"
            );
        }
        let places = technique <= Technique::NakedSingle || technique == Technique::Bug;
        let mut named = BTreeSet::new();
        for answer in drill.answers() {
            let (Move::Put(Candidate(cell, digit)) | Move::Mark(Candidate(cell, digit))) = answer
            else {
                panic!()
            };
            let is_put = matches!(answer, Move::Put(_));
            assert_eq!(truth[cell] == digit, is_put);
            named.extend((is_put == places).then_some((cell, digit)));
        }
        assert_eq!(named, notes.proved_by(technique), "{technique:?} in {}", drill.to_json());
    }
}

#[test]
fn any_other_digit_or_note_is_refuted() {
    for (_, drill, game) in checked_drills::<Sudoku>(1) {
        let marks = (0..81).step_by(7).flat_map(|cell| {
            game.marks(cell).iter().map(move |it| Move::Mark(Candidate(cell, it)))
        });
        let digits =
            (0..81).step_by(5).map(|cell| Move::Put(Candidate(cell, truth_of(&game)[cell])));
        assert_marks_agree(
            &drill,
            &game,
            marks.chain(digits).chain(drill.answers().into_iter().take(3)),
        );
        assert!(matches!(drill.mark(&[Move::Auto(!game.is_auto())]), Mark::Open));
    }
}

#[test]
fn every_stored_seed_leads_to_its_technique() {
    let stored = Technique::CLASSIC
        .iter()
        .flat_map(|&it| posing::stored_seeds(it).into_iter().map(move |seed| (it, seed)));
    let leads =
        Vec::from_iter(stored.map(|(technique, seed)| posing::search(technique, seed).is_some()));
    assert!(!leads.is_empty() && !leads.contains(&false));
}

#[test]
fn a_wrong_digit_comes_back_as_the_step_that_was_there() {
    let drill = Drill::<Sudoku>::deal(Technique::BoxSingle.topic(), 1).unwrap();
    let Move::Put(Candidate(cell, digit)) = drill.answers()[0] else { panic!() };
    let moves =
        [drill.record.moves.clone(), vec![Move::Put(Candidate(cell, digit % 9 + 1))]].concat();
    let [again] = &drills_of_mistakes::<Sudoku>(&Record { moves, ..drill.record.clone() })[..]
    else {
        panic!()
    };
    assert!(drill.answers().iter().all(|answer| again.answers().contains(answer)));
}
