//! Which game a best slot holds, when writing it has had to wait.

use crate::session::tests::page::Page;
use crate::{
    memory::{self, Memory, Move},
    session::{Command, Phase, Place, Session},
    words::Words,
};

fn win_in(page: &mut Page<Words>, guesses: usize) {
    for word in &["fjord", "nymph", "waltz"][..guesses - 1] {
        page.run(Command::Play(word.parse().unwrap()));
    }
    page.win();
}

fn guesses_in_best(page: &mut Page<Words>) -> usize {
    page.open(Place::of_best("Normal"));
    page.moves().len()
}

#[test]
fn only_a_game_that_beats_an_earlier_one_is_a_new_best() {
    let mut page = Page::<Words>::at(Place::Free);
    for (guesses, is_new_best) in [(3, false), (3, false), (2, true), (4, false)] {
        win_in(&mut page, guesses);
        assert_eq!(page.session.is_new_best(), is_new_best);
        page.run(Command::New(Default::default()));
    }
    assert_eq!(guesses_in_best(&mut page), 2);
}

#[test]
fn a_best_whose_result_alone_had_room_is_kept_after_a_reload() {
    let mut page = Page::<Words>::at(Place::Free);
    page.leave_room(260);
    win_in(&mut page, 2);
    assert_eq!(page.results().len(), 1);
    page.free_storage();
    page.reload();
    assert_eq!(guesses_in_best(&mut page), 2);
}

#[test]
fn a_best_that_waited_for_room_gives_way_to_another_tabs_better_one() {
    let mut page = Page::<Words>::at(Place::Free);
    page.leave_room(0);
    win_in(&mut page, 3);
    page.free_storage();

    let waiting = std::mem::replace(&mut page.session, Session::new(2, page.now));
    page.open(Place::Daily(page.now.today));
    win_in(&mut page, 2);
    page.session = waiting;
    page.run(Command::Sync);
    assert_eq!((page.results().len(), guesses_in_best(&mut page)), (2, 2));
}

#[test]
fn a_best_made_at_the_goal_is_still_one_when_the_game_ends_on_that_score() {
    let mut page = Page::<Memory>::blank(1);
    let ladder = memory::Params { mode: memory::Mode::Ladder, ..Default::default() };
    page.run(Command::Open(Place::Free, ladder));
    for (span, is_new_best) in [(4, false), (8, true)] {
        while page.session.game().span() < span {
            page.play(1);
        }
        while page.session.phase() == Phase::Playing {
            page.run(Command::Play(Move::Show));
            page.run(Command::Play(Move::Tap(page.session.game().layout()[1], 100)));
        }
        assert_eq!(page.session.is_new_best(), is_new_best);
        page.run(Command::New(ladder));
    }
}
