use super::*;
use crate::{
    Notes, Record,
    review::{
        Review,
        testing::{checked_review, indices},
    },
    sudoku::solutions,
};

const PUZZLE: &str =
    "827.6..4......9.571...7..6.9..7......4.....7......4..3.3..1...567.9......8..3.794";

fn solved() -> Record<Sudoku> {
    let givens: Grid = PUZZLE.parse().unwrap();
    let Ok(Solutions::One(truth)) = solutions(&givens, &mut Budget::new(STEPS)) else { panic!() };
    let moves =
        givens.differences(&truth).iter().map(|cell| Move::Put(Candidate(cell, truth[cell])));
    Record { setup: givens.into(), moves: moves.collect() }
}

#[test]
fn a_wrong_digit_anywhere_is_the_only_moment_and_the_digits_after_it_are_not_blamed() {
    assert!(checked_review(&solved()).is_clean());
    for at in (0..solved().moves.len() - 1).step_by(5) {
        let mut record = solved();
        let Move::Put(Candidate(cell, digit)) = record.moves[at] else { panic!() };
        let right =
            std::mem::replace(&mut record.moves[at], Move::Put(Candidate(cell, digit % 9 + 1)));
        record.moves.push(right.clone());
        let review = checked_review(&record);
        assert_eq!((indices(&review), &review.moments()[0].better), (vec![at], &right));
        assert!(!review.is_clean());
    }
}

#[test]
fn a_long_wait_is_noted_with_its_step_and_every_second_goes_to_a_technique() {
    let record = solved();
    let mut times = vec![2_000; record.moves.len()];
    times[7] = 90_000;
    let total: u32 = times.iter().sum();
    let review =
        Review::of(Attempt { record, notes: Notes { times, ..Notes::default() } }).unwrap();
    let [moment] = review.moments() else { panic!("one moment") };
    assert!(
        moment.index == 7 && moment.text.starts_with("This digit took 1:30.") && review.is_clean()
    );
    let Move::Put(answer) = moment.better else { panic!("no digit") };
    assert!(matches!(moment.sketch[..], [Note::Shade(_), .., Note::Answer(at)] if at == answer));
    let figures = review.conclusion().unwrap().figures;
    assert_eq!(
        figures.iter().filter_map(|figure| figure.value.as_u64()).sum::<u64>(),
        u64::from(total)
    );
}
