use super::*;
use crate::{
    Game, Record,
    review::{
        Review,
        testing::{checked_review, figure, indices},
    },
    words::{Scoring, Setup},
};

fn solvers_game(answer: &str) -> Record<Words> {
    let setup = Setup::new(answer.parse().unwrap(), Mode::Normal, Scoring::TwoPasses);
    let mut game = Words::start(&setup).unwrap();
    Solver::default().play_out(&mut game, &mut Budget::new(Solver::STEPS)).unwrap();
    Record { setup, moves: game.rows().iter().map(|row| row.guess()).collect() }
}

#[test]
fn the_solvers_game_is_clean_and_trying_the_same_letters_again_is_a_wasted_clue() {
    let mut record = solvers_game("crony");
    let review = checked_review(&record);
    assert_eq!((review.is_clean(), figure(&review, "skill")), (true, Some(100.into())));

    record.moves.insert(1, "stale".parse().unwrap());
    let review = checked_review(&record);
    assert_eq!((indices(&review), review.moments()[1].kind), (vec![1], "wasted-clue"));
}

#[test]
fn a_guess_is_judged_alike_whatever_the_answer_was() {
    let first_guess = |answer: &str| {
        let setup = Setup::new(answer.parse().unwrap(), Mode::Normal, Scoring::TwoPasses);
        let review =
            checked_review(&Record::<Words> { setup, moves: vec!["fuzzy".parse().unwrap()] });
        let moment = &review.moments()[0];
        (moment.kind, moment.cost, moment.better)
    };
    assert_eq!(first_guess("dizzy"), first_guess("crane"));
    assert_eq!(first_guess("crane").0, "poor-split");
}

#[test]
fn guesses_are_judged_one_at_a_time_and_the_last_only_by_whether_it_could_win() {
    let setup = Setup::new("hatch".parse().unwrap(), Mode::Normal, Scoring::TwoPasses);
    for (last, severity) in [("patch", Severity::Note), ("whomp", Severity::Mistake)] {
        let words = ["fuzzy", "vivid", "batch", "latch", "match", last];
        let moves = words.map(|word| word.parse().unwrap()).into();
        let record = Record::<Words> { setup: setup.clone(), moves };
        let mut review = Review::<Words>::begin(record.into()).unwrap();
        while !review.is_done() {
            let judged = review.moments().len();
            review.work();
            assert!(review.moments().len() <= judged + 1);
        }
        assert_eq!(review.moments()[5].severity, severity);
    }
}
