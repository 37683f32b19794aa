use std::collections::BTreeSet;

use super::*;
use crate::practice::testing::{assert_marks_agree, checked_drills, drills_of_mistakes};

/// The colours of each of these guesses, played in a real game of this word.
fn colours(word: Word, guesses: &[Word]) -> Vec<[Mark; 5]> {
    guesses
        .iter()
        .map(|guess| Words::start(&plain_setup(word)).unwrap().play(guess).unwrap().marks())
        .collect()
}

#[test]
fn the_answers_are_every_word_that_fits_or_that_tells_the_rest_apart() {
    for (_, drill, game) in checked_drills::<Words>(6) {
        let (played, word) = (&drill.record.moves, drill.record.setup.answer());
        let fits = |other: &Word| colours(*other, played) == colours(word, played);
        let right: Vec<Word> = match &drill.task {
            Guess::ThatFits => guesses().iter().copied().filter(fits).collect(),
            Guess::ThatTellsApart(left) => {
                assert_eq!(*left, Vec::from_iter(answers().iter().copied().filter(fits)));
                let splits = |guess: &Word| {
                    BTreeSet::from_iter(left.iter().map(|&it| colours(it, &[*guess]))).len()
                        == left.len()
                };
                guesses().iter().copied().filter(splits).collect()
            }
        };
        assert!(right == [word] || matches!(drill.task, Guess::ThatTellsApart(_)));
        assert_eq!(drill.answers(), right);
        assert_marks_agree(
            &drill,
            &game,
            guesses().iter().copied().step_by(1_000).chain([word, right[0]]),
        );
    }
}

#[test]
fn a_guess_that_ignored_the_one_word_left_comes_back() {
    let drill = Drill::<Words>::deal(&Words::TOPICS[0], 1).unwrap();
    let mut record = drill.record.clone();
    record.moves.push("fuzzy".parse().unwrap());
    assert_eq!(drills_of_mistakes::<Words>(&record).pop().unwrap().to_json(), drill.to_json());
}
