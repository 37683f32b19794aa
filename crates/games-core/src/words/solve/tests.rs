use std::sync::{LazyLock, Mutex, MutexGuard};

use super::*;
use crate::{
    Outcome, Random,
    words::{
        answers, lists,
        tests::{played, word},
    },
};

const MODES: [Mode; 3] = [Mode::Normal, Mode::Hard, Mode::Strict];

fn solver() -> MutexGuard<'static, Solver> {
    static SOLVER: LazyLock<Mutex<Solver>> = LazyLock::new(Mutex::default);
    SOLVER.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

fn budget() -> Budget {
    Budget::new(Solver::STEPS)
}

fn solved(answer: Word, mode: Mode) -> Words {
    let mut game = played(&answer.to_string(), mode, "");
    solver().play_out(&mut game, &mut budget()).unwrap();
    game
}

#[test]
fn the_opening_is_what_the_search_finds() {
    let (solver, game) = (solver(), played("other", Mode::Normal, ""));
    let left = solver.table.fitting(&game);
    let found = Search::new(solver.table, &game, &left, &mut budget()).choose(&left);
    assert_eq!(found.unwrap().1, opening(Mode::Normal));
}

#[test]
fn every_answer_is_found_in_six_and_the_mean_is_within_target() {
    let games = Vec::from_iter(answers().iter().map(|&answer| solved(answer, Mode::Normal)));
    assert!(games.iter().all(|game| game.outcome() == Outcome::Won));
    let total: usize = games.iter().map(|game| game.rows.len()).sum();
    assert!(100 * total <= 346 * games.len(), "{total} for {}", games.len());
}

#[test]
fn hints_find_every_word_that_is_ever_dealt_in_every_mode() {
    let former = lists::dailies().iter().filter(|daily| !answers().contains(daily));
    assert!(former.clone().any(|&daily| daily == word("leper")));
    for mode in MODES {
        let is_missed = |&&answer: &&Word| solved(answer, mode).outcome() != Outcome::Won;
        let missed = Vec::from_iter(answers().iter().chain(former.clone()).filter(is_missed));
        assert!(missed.is_empty(), "{mode:?}: {missed:?}");
    }
}

#[test]
fn after_random_guesses_each_hint_holds_and_a_sure_one_wins() {
    let (mut random, mut sure_games) = (Random::new(14), 0);
    for (round, mode) in (0..60).zip(MODES.into_iter().cycle()) {
        let list = if round % 4 == 0 { lists::guesses() } else { answers() };
        let answer = *random.pick(list).unwrap();
        let list = if answer.is_rare() { lists::guesses() } else { answers() };
        let mut game = played(&answer.to_string(), mode, "");
        let turns = 1 + random.index(4);
        while game.rows.len() < turns && !game.outcome().is_over() {
            let _ = game.play(random.pick(lists::guesses()).unwrap());
        }
        let mut was_sure = false;
        while let Some(advice) = solver().advise(&game, &mut budget()).unwrap() {
            assert_eq!(advice.answers_left, list.iter().filter(|&&word| game.fits(word)).count());
            was_sure |= !advice.is_gamble;
            game.play(&advice.guess).expect("the mode allows it");
        }
        assert!(game.outcome().is_over());
        assert!(!was_sure || game.outcome() == Outcome::Won, "{game:?}");
        sure_games += usize::from(was_sure);
    }
    assert!(sure_games > 40, "{sure_games}");
}

#[test]
fn a_last_guess_among_several_words_is_called_a_gamble_and_could_win() {
    let game = played("watch", Mode::Normal, "batch catch fuzzy mummy vivid");
    let advice = solver().advise(&game, &mut budget()).unwrap().unwrap();
    assert!(advice.is_gamble && game.fits(advice.guess), "{advice:?}");
}

#[test]
fn advice_rests_on_the_marks_alone() {
    let advise = |answer| {
        let mut solver = solver();
        solver.known.clear();
        solver.advise(&played(answer, Mode::Normal, "catch"), &mut budget()).unwrap().unwrap()
    };
    assert_eq!(advise("match"), advise("watch"));
    assert!(!advise("match").guess.to_string().ends_with("ATCH"), "it tests several at once");
}

#[test]
fn hints_find_a_friends_rare_word_and_the_review_finds_no_fault_with_them() {
    for mode in MODES {
        let game = solved(word("cakes"), mode);
        assert!(game.setup.has_rare_answer() && game.outcome() == Outcome::Won, "{game:?}");
        let review = solver().review(&game, &mut budget()).unwrap();
        assert_eq!(review.turns[0].before, lists::guesses().len());
        assert!(review.turns.iter().all(|turn| turn.skill == 0 && turn.advice == turn.guess));
        assert!(review.turns.iter().all(|turn| turn.merit() == Merit::Great));
    }
}

#[test]
fn par_less_skill_and_luck_is_the_guesses_taken() {
    let game = played("other", Mode::Normal, "mummy error other");
    let Review { par, turns } = solver().review(&game, &mut budget()).unwrap();
    assert_eq!(par - turns.iter().map(|turn| turn.skill + turn.luck).sum::<i32>(), 300);
    assert!(turns[0].skill < -30, "{turns:?}");
    assert_eq!(turns[0].merit(), Merit::Weak);
    let so_far = played("other", Mode::Normal, "mummy error");
    assert!(answers().iter().filter(|&&word| so_far.fits(word)).eq(&turns[1].left));
    assert_eq!((turns[0].before, turns[0].advice), (answers().len(), opening(Mode::Normal)));
    assert_eq!((turns[1].before, turns[2].after), (turns[0].after, 1));
}

#[test]
fn the_solvers_own_game_is_all_luck() {
    let game = solved(word("vivid"), Mode::Normal);
    let review = solver().review(&game, &mut budget()).unwrap();
    assert!(review.turns.iter().all(|turn| turn.skill == 0 && turn.advice == turn.guess));
}

#[test]
fn the_least_helpful_game_is_reviewed_within_the_budget_but_not_within_a_small_one() {
    let game = played("other", Mode::Normal, "fuzzy buzzy muzzy jiffy puppy mummy");
    let mut ample = budget();
    assert_eq!(solver().review(&game, &mut ample).unwrap().turns.len(), 6);
    assert!(ample.spent() < Solver::STEPS / 4, "{}", ample.spent());
    assert_eq!(solver().review(&game, &mut Budget::new(1_000)), Err(OutOfBudget));
}
