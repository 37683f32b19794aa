//! What is earned while the store is full is kept once it is not.

use crate::session::tests::page::{Page, today};
use crate::{
    session::{Command, Event, Phase, Place},
    store::StoreError,
    twenty48::Twenty48,
    words::Words,
};

/// A won game whose last move had room, and whose result had none.
fn won_with_little_room(place: Place) -> Page<Words> {
    let mut page = Page::at(place);
    page.leave_room(60);
    page.win();
    assert_eq!(page.results(), []);
    page.free_storage();
    page
}

#[test]
fn a_win_that_had_no_room_is_counted_after_a_reload() {
    let mut page = won_with_little_room(Place::Daily(today()));
    page.reload();
    assert_eq!(page.session.phase(), Phase::Ended);
    assert!(matches!(&page.results()[..], [result] if result.won && result.is_daily()));
}

#[test]
fn it_is_counted_even_if_the_next_day_replaces_its_game() {
    let mut page = won_with_little_room(Place::Free);
    page.now.today = today().plus_days(1);
    page.reload();
    assert_eq!((page.session.phase(), page.session.can_bring_back()), (Phase::Playing, false));
    assert!(matches!(&page.results()[..], [result] if result.won && result.date == today()));
}

#[test]
fn moves_that_had_no_room_outlast_a_visit_to_another_place() {
    let mut page = Page::<Twenty48>::at(Place::Daily(today()));
    page.leave_room(0);
    page.play(4);
    page.open(Place::Free);
    page.free_storage();
    assert!(matches!(page.send(Command::Sync)[..], [Event::SaveRecovered]));
    page.reload();
    page.open(Place::Daily(today()));
    assert_eq!(page.moves().len(), 4);
}

#[test]
fn an_undo_across_a_run_that_cannot_be_saved_leaves_the_longer_game_whole() {
    let mut page = Page::<Twenty48>::at(Place::Free);
    page.play(300);
    let before = page.storage.clone();

    // Nothing can be written while the first run is taken back and played differently.
    page.storage.limit_to(0);
    let events = page.send(Command::UndoTo(250));
    assert!(matches!(events[..], [Event::Jumped, Event::SaveFailed(StoreError::Unavailable)]));
    page.play(70);

    // Now the run can be replaced, but the head has grown too much.
    page.leave_room(20);
    page.run(Command::Sync);
    page.free_storage();
    let mut expected = before;
    expected.limit_to(usize::MAX);
    assert_eq!(page.storage, expected);

    assert!(matches!(page.send(Command::Sync)[..], [Event::SaveRecovered]));
    let (moves, times) = (page.moves(), page.session.move_times().to_vec());
    page.reload();
    assert_eq!((page.moves(), page.session.move_times()), (moves, &times[..]));
}
