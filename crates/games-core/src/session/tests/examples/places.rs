//! Which game a player is led to.

use crate::session::tests::page::{Page, today};
use crate::{
    Game,
    dice::{DiceLab, LabPuzzle},
    fifteen::Fifteen,
    session::{Command, Place, Session},
    store::games_in_progress,
};

#[test]
fn the_daily_that_was_open_at_midnight_stays_while_it_is_under_way() {
    let tomorrow = today().plus_days(1);
    let daily = |page: &Page<Fifteen>, last_open| {
        Place::of_daily(Place::Daily, &page.storage, Fifteen::ID, last_open, tomorrow)
    };
    let mut page = Page::at(Place::Daily(today()));
    assert_eq!(daily(&page, Some(today())), Place::Daily(tomorrow));
    page.play(1);
    assert_eq!(daily(&page, Some(today())), Place::Daily(today()));
    assert_eq!(daily(&page, None), Place::Daily(tomorrow));
    page.win();
    assert_eq!(daily(&page, Some(today())), Place::Daily(tomorrow));
}

#[test]
fn continuing_leads_to_the_game_played_last() {
    let to_continue =
        |page: &Page<DiceLab>| Place::to_continue(&page.storage, DiceLab::ID, page.now.today);
    let mut page = Page::<DiceLab>::of_link(LabPuzzle::find("spoils").unwrap().puzzle().into());
    page.play(1);
    assert_eq!(to_continue(&page).as_ref(), Some(page.session.place()));

    page.open(Place::Daily(today()));
    page.play(1);
    assert_eq!(to_continue(&page), Some(Place::Daily(today())));
    page.now.today = today().plus_days(1);
    assert_eq!(to_continue(&page), None);

    let puzzles =
        ["right-of-way", "two-fives", "fair-shares"].map(|name| Place::Puzzle(name.into()));
    for place in puzzles.into_iter().chain([Place::Free]) {
        page.session = Session::new(page.now.clock_ms, page.now);
        page.open(place.clone());
        page.play(1);
        assert_eq!(to_continue(&page), Some(place));
    }
    page.win();
    assert_eq!(to_continue(&page), Some(Place::Puzzle("fair-shares".into())));
}

#[test]
fn a_won_game_is_not_in_progress_after_a_restart() {
    for place in [Place::Daily(today()), Place::Free] {
        let mut page = Page::<Fifteen>::at(place);
        page.play(1);
        assert_eq!(games_in_progress(&page.storage, Fifteen::ID).len(), 1);
        page.win();
        page.file();
        page.run(Command::Restart);
        assert_eq!(games_in_progress(&page.storage, Fifteen::ID), []);
        assert_eq!(Place::to_continue(&page.storage, Fifteen::ID, today()), None);
    }
}
