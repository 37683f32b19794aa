//! Reading a solution is help, wherever it was read.

use crate::session::tests::page::{Page, today};
use crate::{
    Record,
    dice::{DiceLab, LabPuzzle, Puzzle},
    fifteen::{Fifteen, Setup},
    session::{Command, Place, note_spoiler},
};

fn daily_is_helped_after(visit: impl Fn(&mut Page<Fifteen>, Setup)) -> bool {
    let mut page = Page::<Fifteen>::at(Place::Daily(today()));
    let typed = Setup { shuffle: None, ..page.session.setup().clone() };
    visit(&mut page, typed);
    page.visit(Place::Daily(today()));
    page.win();
    page.results().iter().find(|result| result.is_daily()).unwrap().helped
}

#[test]
fn help_with_a_typed_copy_of_the_daily_is_help_with_the_daily() {
    assert!(
        !daily_is_helped_after(|page, typed| page.run(Command::OpenRecord(Record::new(typed))))
    );
    assert!(daily_is_helped_after(|page, typed| {
        page.run(Command::OpenRecord(Record::new(typed)));
        page.run(Command::Help);
    }));
}

#[test]
fn so_is_watching_someone_elses_replay_of_it() {
    let mut friend = Page::<Fifteen>::at(Place::Daily(today()));
    friend.win();
    let replay = friend.session.record();
    assert!(daily_is_helped_after(|page, _| page.run(Command::OpenRecord(replay.clone()))));
}

#[test]
fn a_renamed_copy_spoils_its_own_puzzle_until_that_is_won() {
    let copy = LabPuzzle::find("spoils").unwrap().text().replace("Spoils", "Mine");
    let mut page = Page::<DiceLab>::blank(1);
    note_spoiler::<DiceLab>(&copy.parse::<Puzzle>().unwrap().into(), &mut page.storage);
    for (name, is_helped) in [("run-up", false), ("spoils", true)] {
        page.open(Place::Puzzle(name.into()));
        page.play(1);
        page.reload();
        page.win();
        assert_eq!(page.session.is_helped(), is_helped, "{name}");
    }
    page.run(Command::Restart);
    page.win();
    assert!(!page.session.is_helped());
}
