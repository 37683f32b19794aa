//! Counting the tries at a puzzle.

use crate::session::tests::page::Page;
use crate::{
    dice::DiceLab,
    session::{Command, Place},
};

fn snowball_after(commands: impl IntoIterator<Item = Command<DiceLab>>) -> Page<DiceLab> {
    let mut page = Page::at(Place::Puzzle("snowball".into()));
    page.win();
    page.run(Command::Restart);
    page.play(2);
    commands.into_iter().for_each(|command| page.run(command));
    page
}

#[test]
fn going_back_any_distance_is_one_more_try_and_outlasts_a_reload() {
    let mut page = snowball_after([Command::Undo, Command::Undo]);
    page.reload();
    assert_eq!(page.session.tries(), 2);
    page.play(1);
    page.run(Command::Restart);
    page.win();
    assert_eq!(page.session.tries(), 3);
}

#[test]
fn a_slip_that_is_put_right_is_no_try() {
    assert_eq!(snowball_after([Command::Undo, Command::Redo]).session.tries(), 1);
    assert_eq!(snowball_after([Command::Restart, Command::BringBack]).session.tries(), 1);
}

#[test]
fn nor_is_looking_back_over_a_win() {
    let mut page = Page::<DiceLab>::at(Place::Puzzle("snowball".into()));
    page.win();
    [Command::Undo, Command::Undo].into_iter().for_each(|command| page.run(command));
    page.win();
    assert_eq!(page.session.tries(), 1);
}
