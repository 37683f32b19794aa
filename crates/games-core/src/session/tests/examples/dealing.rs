//! Deals that fail or are revised, and games that are only watched.

use crate::session::tests::page::{Page, today};
use crate::{
    dice::DiceLab,
    fifteen::{self, Fifteen},
    session::{Command, Event, Phase, Place, Playable, Refusal, Request, Source},
    sudoku::{self, Sudoku},
    words::{self, Words},
};

/// The request that failed, and the one that Retry then made.
fn fail_and_retry(place: Place) -> [Request<sudoku::Params>; 2] {
    let mut page = Page::<Sudoku>::blank(1);
    let events = page.send(Command::Open(place, Default::default()));
    let [Event::SearchWanted(first)] = &events[..] else { panic!("no search was asked for") };
    assert_eq!(page.session.phase(), Phase::Dealing);

    let events = page.send(Command::Searched(first.clone(), None));
    assert!(matches!(events[..], [Event::DealFailed]));
    assert_eq!((page.session.phase(), page.storage.bytes()), (Phase::Failed, 0));

    page.now.today = today().plus_days(1);
    let events = page.send(Command::Retry);
    let [Event::SearchWanted(second)] = &events[..] else { panic!("no search was asked for") };
    page.run(Command::Searched(second.clone(), Sudoku::search(second.clone()).flatten().next()));
    assert_eq!(page.session.phase(), Phase::Playing);
    assert_eq!(Some(page.session.setup()), Sudoku::deal(second).as_ref());
    [first.clone(), second.clone()]
}

#[test]
fn a_failed_deal_is_retried_with_another_seed() {
    let [first, second] = fail_and_retry(Place::Free);
    assert_ne!(first.source, second.source);
    assert_eq!(first.params, second.params);
}

#[test]
fn a_failed_daily_is_retried_for_the_same_date_even_past_midnight() {
    let sources = fail_and_retry(Place::Daily(today())).map(|request| request.source);
    assert_eq!(sources, [Source::Daily(today()); 2]);
}

#[test]
fn a_revised_daily_keeps_its_word_and_a_puzzle_cannot_be_revised() {
    let mut page = Page::<Words>::at(Place::Daily(today()));
    page.run(Command::Revise(words::Params { mode: words::Mode::Hard, ..Default::default() }));
    let setup = page.session.setup();
    assert_eq!((setup.answer(), setup.mode), (words::daily_answer(today()), words::Mode::Hard));

    let mut page = Page::<DiceLab>::at(Place::Puzzle("first-step".into()));
    let events = page.send(Command::Revise(Default::default()));
    assert!(matches!(events[..], [Event::Refused(Refusal::NotNow)]));
}

#[test]
fn a_broken_game_cannot_be_revised_into_the_place_of_the_saved_one() {
    let mut page = Page::<Fifteen>::at(Place::Free);
    page.play(2);
    page.run(Command::NewBroken(Default::default()));
    assert!(matches!(page.send(Command::Revise(Default::default()))[..], [Event::DealFailed]));
    page.reload();
    assert_eq!(page.moves().len(), 2);
}

#[test]
fn the_record_during_a_replay_is_the_whole_game() {
    let mut page = Page::<Fifteen>::at(Place::Free);
    page.play(5);
    let moves = page.moves();
    page.run(Command::Replay);
    page.run(Command::Seek(2));
    assert_eq!((page.session.history().played(), page.moves()), (2, moves));
}

#[test]
fn a_solved_board_from_a_link_counts_nothing() {
    let board = fifteen::Board::solved(fifteen::Size::Four);
    let mut page = Page::<Fifteen>::of_link(fifteen::Setup { board, shuffle: None });
    page.reload();
    assert_eq!(page.session.phase(), Phase::Ended);
    page.run(Command::New(Default::default()));
    assert_eq!(page.results(), []);
}

#[test]
fn a_game_restarted_and_then_replaced_comes_back_helped() {
    let mut page = Page::<Sudoku>::at(Place::Free);
    page.play(3);
    for command in [Command::Restart, Command::Help, Command::New(Default::default())] {
        page.run(command);
    }
    page.run(Command::BringBack);
    assert_eq!((page.moves().len(), page.session.is_helped()), (3, true));
}
