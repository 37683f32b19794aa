//! Bringing a game back.

use crate::session::tests::{
    page::{Page, today},
    players::Player,
};
use crate::{
    blocks::{self, Blocks},
    dice::DiceLab,
    fifteen::{self, Fifteen},
    memory::Memory,
    minefield::Minefield,
    session::{Command, Event, Place},
    store::{Slot, Storage},
    sudoku::Sudoku,
    twenty48::Twenty48,
    words::Words,
};

fn outlasts_a_restart_and_a_reload<G: Player>() {
    let mut page = Page::<G>::at(Place::Daily(today()));
    page.play(1);
    let record = page.session.record().clone();
    page.run(Command::Restart);
    page.reload();
    page.run(Command::BringBack);
    assert_eq!(page.moves(), record.moves, "{}", G::ID);
}

fn outlasts_new_and_a_reload<G: Player>() {
    let mut page = Page::<G>::at(Place::Free);
    page.play(1);
    let moves = page.moves();
    for _ in 0..2 {
        page.run(Command::New(Default::default()));
        page.reload();
    }
    assert!(page.session.can_bring_back(), "{}", G::ID);
    page.run(Command::Undo);
    page.reload();
    assert_eq!(page.moves(), moves, "{}", G::ID);
    assert_eq!(page.storage.keys("device:"), [""; 0], "{}", G::ID);
}

#[test]
fn a_game_replaced_by_new_can_be_brought_back_after_a_reload() {
    outlasts_new_and_a_reload::<Blocks>();
    outlasts_new_and_a_reload::<DiceLab>();
    outlasts_new_and_a_reload::<Fifteen>();
    outlasts_new_and_a_reload::<Memory>();
    outlasts_new_and_a_reload::<Sudoku>();
    outlasts_new_and_a_reload::<Twenty48>();
    outlasts_new_and_a_reload::<Words>();
}

#[test]
fn a_restarted_game_can_be_brought_back_after_a_reload() {
    outlasts_a_restart_and_a_reload::<DiceLab>();
    outlasts_a_restart_and_a_reload::<Fifteen>();
    outlasts_a_restart_and_a_reload::<Minefield>();
    outlasts_a_restart_and_a_reload::<Sudoku>();
    outlasts_a_restart_and_a_reload::<Twenty48>();
}

#[test]
fn the_next_move_lets_a_discarded_game_go() {
    let mut page = Page::<Fifteen>::at(Place::Free);
    page.play(3);
    page.run(Command::New(Default::default()));
    assert!(page.session.was_cut_short());
    assert!(!page.export().contains("device:"));
    page.play(1);
    page.run(Command::Undo);
    page.reload();
    assert!(!page.session.can_bring_back());
    assert_eq!(page.storage.keys("device:"), [""; 0]);
}

#[test]
fn a_size_chosen_on_a_broken_board_is_dealt_and_the_saved_game_can_come_back() {
    let mut page = Page::<Fifteen>::at(Place::Free);
    page.play(3);
    let moves = page.moves();
    page.run(Command::NewBroken(Default::default()));
    let small = fifteen::Params { size: fifteen::Size::Three, ..Default::default() };
    page.run(Command::Choose(small));
    assert_eq!(page.session.setup().board.size(), fifteen::Size::Three);
    page.run(Command::BringBack);
    assert_eq!(page.moves(), moves);
}

fn blocks_under_way(mode: blocks::Mode) -> Page<Blocks> {
    let mut page = Page::<Blocks>::at(Place::Free);
    page.run(Command::Choose(blocks::Params { mode, ..Default::default() }));
    page.play(1);
    page
}

#[test]
fn a_withdrawn_game_leaves_nothing_unless_it_is_brought_back_and_given_up() {
    let mut page = blocks_under_way(blocks::Mode::Dig);
    let withdrawn = page.session.record().clone();
    page.run(Command::Withdraw);
    page.reload();
    assert_eq!((page.session.setup().mode, page.moves()), (blocks::Mode::Dig, vec![]));
    assert_ne!(page.session.setup().seed, withdrawn.setup.seed);
    assert_eq!(page.results(), []);
    assert!(page.storage.keys("").iter().all(|key| !key.contains(Slot::PAST)));

    page.run(Command::BringBack);
    assert_eq!(page.moves(), withdrawn.moves);
    page.run(Command::New(Default::default()));
    assert!(matches!(&page.results()[..], [result] if result.mode == "Dig" && !result.won));
}

#[test]
fn only_a_players_own_game_against_the_clock_can_be_withdrawn() {
    let is_refused =
        |mut page: Page<Blocks>| matches!(page.send(Command::Withdraw)[..], [Event::Refused(_)]);
    assert!(is_refused(blocks_under_way(blocks::Mode::Marathon)));
    let mut sent =
        Page::of_link(blocks_under_way(blocks::Mode::Sprint).session.record().clone().setup);
    sent.play(1);
    assert!(is_refused(sent));

    let mut timed = Page::<Sudoku>::at(Place::Free);
    timed.play(1);
    assert!(matches!(timed.send(Command::Withdraw)[..], [Event::Refused(_)]));
}
