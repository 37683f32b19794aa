//! What a review and a race need of a session.

use crate::{
    Attempt, Record,
    blocks::Blocks,
    dice::DiceLab,
    fifteen::Fifteen,
    memory::Memory,
    minefield::Minefield,
    review::{self, Review, Rival},
    session::{
        Command, Phase, Place,
        tests::{
            page::{Page, today},
            players::Player,
        },
    },
    store::Origin,
    sudoku::{Candidate, Move, Sudoku},
    twenty48::Twenty48,
    words::Words,
};

#[test]
fn a_replay_keeps_to_the_times_played_and_one_without_them_to_the_games_pace() {
    let mut page = Page::<Fifteen>::at(Place::Free);
    page.play(2);
    page.now.clock_ms += 7_000;
    page.play(1);
    let attempt =
        Attempt::<Fifteen>::from_json(&page.session.attempt().unwrap().to_json()).unwrap();
    let waits = |attempt, speed| {
        let mut friend = Page::<Fifteen>::blank(2);
        friend.run(Command::OpenAttempt(attempt));
        [0, 1, 2].map(|played| {
            friend.run(Command::Seek(played));
            friend.session.next_replay_step(speed).unwrap().wait_ms
        })
    };
    assert_eq!(waits(attempt.clone(), 1), [260, 1_000, 8_000]);
    assert_eq!(waits(attempt.clone(), 4), [65, 250, 2_000]);
    assert_eq!(waits(attempt.record.into(), 1), [260; 3]);
}

#[test]
fn going_back_is_one_retry_however_far_and_a_pencil_mark_is_none() {
    let mut page = Page::<Sudoku>::at(Place::Free);
    let blank = (0..81).find(|&cell| page.session.game().grid()[cell] == 0).unwrap();
    let digit = page.session.game().grid().allowed(blank).iter().next().unwrap();
    page.run(Command::Play(Move::Mark(Candidate(blank, digit))));
    page.run(Command::Undo);
    assert_eq!(page.session.tries(), 1);
    for tries in 2..=3 {
        page.play(3);
        page.run(Command::Undo);
        page.run(Command::Undo);
        page.reload();
        assert_eq!(page.session.tries(), tries);
    }
}

fn play_on_from_a_review<G: Player + review::Judged>() {
    let mut page = Page::<G>::at(Place::Daily(today()));
    page.play(1);
    let (moves, results) = (page.moves(), page.results());
    page.run(Command::Replay);
    page.run(Command::PlayFromHere);
    page.reload();
    assert_eq!((page.moves(), page.session.origin()), (vec![], Origin::Review));
    assert_eq!(page.results(), results);
    page.play(1);

    let mut other = Page::<G>::blank(2);
    assert_eq!(other.import(&page.export()).faults, []);
    other.open(page.session.place().clone());
    assert_eq!(
        (other.moves(), other.session.mode_key().as_str()),
        (page.moves(), "Second chances")
    );
    page.open(Place::Daily(today()));
    assert_eq!((page.moves(), page.session.is_helped()), (moves, false));

    let attempt = page.session.attempt().unwrap();
    assert!(Review::of(attempt.clone()).unwrap().conclusion().is_some());
    assert!(
        Review::<G>::of(Record::new(attempt.record.setup.clone()).into())
            .unwrap()
            .moments()
            .is_empty()
    );
    assert!(Rival::read::<G>(&review::challenge(&attempt.to_json())).is_ok());
}

#[test]
fn every_game_can_be_reviewed_raced_and_played_on_from_apart() {
    play_on_from_a_review::<Blocks>();
    play_on_from_a_review::<DiceLab>();
    play_on_from_a_review::<Fifteen>();
    play_on_from_a_review::<Memory>();
    play_on_from_a_review::<Minefield>();
    play_on_from_a_review::<Sudoku>();
    play_on_from_a_review::<Twenty48>();
    play_on_from_a_review::<Words>();
}

#[test]
fn a_second_chance_that_is_won_sets_no_best_and_its_result_can_be_imported() {
    let mut page = Page::<Fifteen>::at(Place::Free);
    page.win();
    let (best, played) = (page.session.best(&page.storage), page.moves().len());
    page.run(Command::Replay);
    page.run(Command::Seek(played - 1));
    page.run(Command::PlayFromHere);
    page.win();
    assert_eq!(page.session.best(&page.storage), None);
    let report = Page::<Fifteen>::blank(2).import(&page.export());
    assert_eq!((report.faults, report.imported.results), (vec![], 2));
    page.open(Place::Free);
    assert_eq!(page.session.best(&page.storage), best);
}

#[test]
fn a_board_from_a_link_can_be_played_again_but_not_as_a_first_try() {
    let mut page = Page::<Words>::of_link(Page::<Words>::at(Place::Free).session.setup().clone());
    assert!(!page.session.can_rematch());
    page.win();
    page.run(Command::Rematch);
    assert_eq!((page.session.phase(), page.session.tries()), (Phase::Playing, 2));
    page.win();
    let helped: Vec<bool> = page.results().iter().map(|it| it.was_ever_helped()).collect();
    assert_eq!(helped, [false, true]);
}
