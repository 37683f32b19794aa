use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{Mark::*, *};
use crate::{
    Date, Game, History, Outcome, Record,
    testing::{assert_record_is_robust, seeded},
};

pub(super) fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub(super) fn played(answer: &str, mode: Mode, guesses: &str) -> Words {
    let mut game = Words::start(&Setup::new(word(answer), mode, Scoring::TwoPasses)).unwrap();
    for guess in guesses.split_whitespace() {
        game.play(&word(guess)).unwrap();
    }
    game
}

/// From a small alphabet, so that letters repeat.
fn crowded() -> impl Strategy<Value = Word> {
    prop::array::uniform5(0..4_u8).prop_map(Word)
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_letter_is_coloured_as_often_as_both_words_have_it(guess in crowded(), answer in crowded()) {
        let row = Scoring::TwoPasses.row(guess, answer);
        prop_assert_eq!(row.miscounted(answer), None);
        for (place, mark) in row.marks().into_iter().enumerate() {
            prop_assert_eq!(mark == InPlace, guess.0[place] == answer.0[place]);
        }
        prop_assert_eq!(Step::all(guess, answer)[9].marks, row.marks());
    }

    #[test]
    fn the_proof_catches_every_wrong_row(guess in crowded(), answer in crowded()) {
        let [right, row] = [Scoring::TwoPasses, Scoring::OnePass].map(|s| s.row(guess, answer));
        prop_assert_eq!(row.miscounted(answer).is_some(), row != right);
    }

    #[test]
    fn strict_allows_exactly_what_could_be_the_answer(
        first in crowded(), answer in crowded(), swap in (0..5_usize, 0..5_usize, 0..5_u8),
    ) {
        let mut near = answer;
        near.0.swap(swap.0, swap.1);
        near.0[swap.0] = if swap.2 < 4 { swap.2 } else { near.0[swap.0] };
        let row = Scoring::TwoPasses.row(first, answer);
        let fits = Scoring::TwoPasses.row(first, near) == row;
        prop_assert_eq!(Mode::Strict.ignored(&[row], near).is_none(), fits);
        prop_assert_eq!(Mode::Hard.ignored(&[row], answer), None);
    }

    #[test]
    fn a_key_never_drops(guesses in prop::array::uniform6(crowded()), answer in crowded()) {
        let rows = guesses.map(|guess| Scoring::TwoPasses.row(guess, answer));
        for letter in 'A'..='D' {
            prop_assert!((0..=6).map(|n| Keyboard::Best.mark(&rows[..n], letter)).is_sorted());
        }
    }

    #[test]
    fn any_answer_survives_being_hidden(letters in prop::array::uniform5(0..26_u8)) {
        let setup = Setup::new(Word(letters), Mode::Hard, Scoring::TwoPasses);
        let json = serde_json::to_string(&setup).unwrap();
        prop_assert!(!json.contains(&String::from(setup.answer())));
        prop_assert_eq!(serde_json::from_str::<Setup>(&json).unwrap(), setup);
    }
}

#[test]
fn one_pass_colours_all_three_rs() {
    let row = |scoring: Scoring| scoring.row(word("error"), word("other"));
    assert_eq!(row(Scoring::TwoPasses).marks(), [Elsewhere, Absent, Absent, Elsewhere, InPlace]);
    assert_eq!(row(Scoring::TwoPasses).surplus(), Some('R'));
    assert_eq!(row(Scoring::OnePass).coloured('R'), 3);
    assert_eq!(row(Scoring::OnePass).miscounted(word("other")), Some('R'));
}

#[test]
fn a_keyboard_of_latest_marks_takes_green_back() {
    let game = played("other", Mode::Normal, "error roast");
    assert_eq!(Keyboard::Best.mark(game.rows(), 'R'), Some(InPlace));
    assert_eq!(Keyboard::Latest.mark(game.rows(), 'R'), Some(Elsewhere));
}

#[test]
fn a_refusal_names_the_clue_and_costs_nothing() {
    let refusal = |mode, guess| {
        let mut game = played("other", mode, "error");
        let refusal = game.play(&word(guess)).err()?;
        assert_eq!(game.rows().len(), 1);
        Some(refusal.to_string())
    };
    let cases = [
        (Mode::Normal, "zzzzz", Some("ZZZZZ is not in the word list")),
        (Mode::Normal, "error", Some("you have already tried ERROR")),
        (Mode::Normal, "mummy", None),
        (Mode::Hard, "mummy", Some("the fifth letter must be R")),
        (Mode::Hard, "tiger", Some("the guess must use O")),
        // An amber letter in the same place again is for strict mode to refuse.
        (Mode::Hard, "decor", None),
        (Mode::Strict, "decor", Some("the fourth letter cannot be O")),
        (Mode::Strict, "rover", Some("the word has only one R")),
        (Mode::Strict, "tower", None),
    ];
    for (mode, guess, expected) in cases {
        assert_eq!(refusal(mode, guess).as_deref(), expected, "{guess}");
    }
}

#[test]
fn the_sixth_guess_wins_or_loses() {
    let five = "about cider flung jumpy whisk";
    assert_eq!(played("other", Mode::Normal, five).outcome(), Outcome::Playing);
    assert_eq!(played("other", Mode::Normal, &format!("{five} other")).outcome(), Outcome::Won);
    let mut lost = played("other", Mode::Normal, &format!("{five} otter"));
    assert_eq!((lost.outcome(), lost.play(&word("other"))), (Outcome::Lost, Err(Error::Over)));
}

#[test]
fn the_packed_lists_are_the_plain_ones() {
    let plain = Vec::from_iter(lists::read(include_str!("../../data/words/guesses.txt")));
    assert!(plain == lists::guesses() && plain.is_sorted());
    assert!(lists::read(include_str!("../../data/words/answers.txt")).eq(answers().to_vec()));
    assert!(
        lists::read(include_str!("../../data/words/daily.txt"))
            .eq(lists::dailies().iter().copied())
    );
    assert!((1_900..2_300).contains(&answers().len()) && plain.len() > 11_000);
    for text in ["admin", "cyber", "intro", "color", "fibre", "cakes", "baked"] {
        assert!(word(text).is_accepted() && !answers().contains(&word(text)), "{text}");
    }
}

#[test]
fn answers_are_screened() {
    for text in ["bitch", "lynch", "moron", "slave", "whore"] {
        assert!(!answers().contains(&word(text)) && !lists::dailies().contains(&word(text)));
    }
}

#[test]
fn loans_recent_words_and_known_openers_can_be_guessed() {
    for text in "leant morph etude masse blase maths umami fudgy niqab soare roate covid".split(' ')
    {
        assert_eq!(Words::read_guess(text), Ok(word(text)));
    }
}

#[test]
fn a_withdrawn_answer_is_no_longer_dealt_but_keeps_its_days() {
    let round = 0..lists::dailies().len() as i32;
    let mut dates = round.map(|day| Date::new(2027, 1, 1).unwrap().plus_days(day));
    assert!(dates.any(|date| daily_answer(date) == word("leper")));
    assert!(!answers().contains(&word("leper")) && word("leper").is_accepted());
}

#[test]
fn no_daily_repeats_until_all_are_used() {
    let (first, days) = (Date::new(2027, 1, 4).unwrap(), lists::dailies().len());
    let seen = BTreeSet::from_iter((0..days).map(|day| daily_answer(first.plus_days(day as i32))));
    assert_eq!(seen.len(), days);
    assert!(daily_answer(Date::new(1, 1, 1).unwrap()).is_accepted());
}

#[test]
fn damaged_records_never_panic() {
    let setup = Setup::new(word("other"), Mode::Hard, Scoring::TwoPasses);
    let record = Record::<Words> { setup, moves: vec![word("error"), word("tower")] };
    assert_record_is_robust(History::replay(record).unwrap().record());
    let unknown = Setup::new(word("zzzzz"), Mode::Hard, Scoring::TwoPasses);
    assert_eq!(Words::start(&unknown), Err(Error::UnknownAnswer));
}
