//! What a game still is after a backup has carried it.

use crate::session::tests::page::{Page, today};
use crate::{
    Record,
    dice::DiceLab,
    fifteen::{self, Fifteen},
    memory::{self, Memory},
    session::{Command, Phase, Place, Seal, Verdict, tests::players::Player},
    store::{Origin, Slot, Storage, list_saves},
    twenty48::Twenty48,
    words::Words,
};

fn slots<G: Player>(page: &Page<G>) -> Vec<String> {
    list_saves(&page.storage, G::ID).into_iter().map(|(slot, _)| slot).collect()
}

/// Makes the saves look as release 1 writes them.
fn forget_origins<G: Player>(page: &mut Page<G>) {
    for key in page.storage.keys("save:") {
        let head = page.storage.get(&key).unwrap();
        page.storage.set(&key, &head.replace("\"origin\"", "\"unknown\"")).unwrap();
    }
}

/// Begins the same board on two devices, imports one on the other, and opens the second copy.
fn imported_copy<G: Player>(open: impl Fn(&mut Page<G>), is_from_release_1: bool) -> Page<G> {
    let [mut here, mut there] = [1, 2].map(Page::blank);
    for page in [&mut here, &mut there] {
        open(page);
        page.play(1);
    }
    if is_from_release_1 {
        forget_origins(&mut there);
    }
    here.import_from(&there);
    let slot = slots(&here).into_iter().find(|slot| slot.starts_with("imported-")).unwrap();
    here.open(Place::of_slot(&slot));
    here
}

fn has_best<G: Player>(page: &Page<G>) -> bool {
    slots(page).iter().any(|slot| slot.starts_with(Slot::BEST))
}

#[test]
fn an_imported_lab_puzzle_is_counted_as_that_puzzle() {
    for is_from_release_1 in [false, true] {
        let open = |page: &mut Page<DiceLab>| page.open(Place::Puzzle("right-of-way".into()));
        let mut page = imported_copy(open, is_from_release_1);
        page.win();
        let [result] = &page.results()[..] else { panic!("there is not one result") };
        assert_eq!(
            (&result.mode[..], result.puzzle.as_deref()),
            ("Footwork", Some("right-of-way"))
        );
        assert!(!result.is_daily() && !has_best(&page));
    }
}

#[test]
fn an_imported_link_is_no_best_and_earns_no_seal() {
    for is_from_release_1 in [false, true] {
        let board = "1 2 3 4 5 6 7 8 9 10 0 12 13 14 11 15".parse().unwrap();
        let record = Record::new(fifteen::Setup { board, shuffle: None });
        let open = |page: &mut Page<Fifteen>| page.run(Command::OpenRecord(record.clone()));
        let mut page = imported_copy(open, is_from_release_1);
        page.win();
        assert_eq!(page.results()[0].mode, "Custom and shared boards");
        assert!(!has_best(&page));

        let record = Record::new(memory::Setup::daily(today()));
        let open = |page: &mut Page<Memory>| page.run(Command::OpenRecord(record.clone()));
        assert_eq!(imported_copy(open, is_from_release_1).session.proof().seal(), Seal::Pending);
    }
}

#[test]
fn an_imported_daily_is_counted_for_its_date() {
    let date = today().plus_days(-3);
    for is_from_release_1 in [false, true] {
        let open = |page: &mut Page<Fifteen>| page.open(Place::Daily(date));
        let mut page = imported_copy(open, is_from_release_1);
        assert_eq!(page.session.origin(), Origin::Daily(date));
        page.win();
        let [result] = &page.results()[..] else { panic!("there is not one result") };
        assert_eq!((result.date, result.is_daily(), result.won), (date, true, true));
    }
}

#[test]
fn a_link_stays_one_when_a_tab_of_release_1_saves_it() {
    let mut page = Page::<Memory>::of_link(memory::Setup::daily(today()));
    page.play(1);
    forget_origins(&mut page);
    page.run(Command::Sync);
    assert_eq!(page.session.origin(), Origin::Link);
}

#[test]
fn two_games_swapped_back_and_forth_are_two_saves() {
    let [mut a, mut b] = [1, 2].map(Page::<Twenty48>::blank);
    for page in [&mut a, &mut b] {
        page.open(Place::Free);
        page.play(3);
    }
    for _ in 0..2 {
        b.import_from(&a);
        a.import_from(&b);
        assert_eq!((slots(&a).len(), slots(&b).len()), (2, 2));
    }
}

#[test]
fn an_old_dead_end_does_not_replace_a_helped_fresh_start() {
    for place in [Place::Puzzle("right-of-way".into()), Place::Daily(today().plus_days(2))] {
        let mut page = Page::<DiceLab>::at(place);
        while page.session.phase() == Phase::Playing {
            let attack = page.session.game().attacks().next().unwrap();
            page.run(Command::Play(attack));
        }
        assert!(!page.session.standing().won);
        let mut earlier = Page::blank(2);
        earlier.import_from(&page);

        page.run(Command::Restart);
        page.run(Command::Help);
        page.play(3);
        let moves = page.moves();
        page.import_from(&earlier);
        page.reload();
        assert_eq!((page.moves(), page.session.is_helped()), (moves, true));
    }
}

#[test]
fn a_hint_for_the_daily_is_not_forgotten_for_another_devices_copy() {
    let [mut here, mut there] = [1, 2].map(Page::<Words>::blank);
    here.open(Place::Daily(today()));
    here.run(Command::Help);
    there.open(Place::Daily(today()));
    there.run(Command::Play("crane".parse().unwrap()));
    here.import_from(&there);
    here.reload();
    assert_eq!((here.moves().len(), here.session.is_helped()), (1, true));
}

#[test]
fn one_game_revised_differently_on_two_devices_is_two_copies() {
    let [mut here, mut there] = [1, 2].map(Page::<Words>::blank);
    here.open(Place::Free);
    there.import_from(&here);
    there.open(Place::Free);
    there.run(Command::Revise(Default::default()));
    for page in [&mut here, &mut there] {
        page.run(Command::Play("crane".parse().unwrap()));
    }
    here.import_from(&there);
    assert_eq!(slots(&here).len(), 2);
}
