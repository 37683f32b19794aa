//! Medals for a first try and for par.

use crate::session::tests::page::{Page, today};
use crate::{
    Game,
    dice::{Attack, Climb, Dice, DiceLab, LabProgress, LabPuzzle, Order, Params, Puzzle, Solved},
    fifteen::Fifteen,
    json,
    session::{Command, Event, Place, Playable, note_spoiler},
    store::{Medals, Storage, Summary, backup},
};

const NONE: Medals = Medals { first_try: false, par: false };
const PAR: Medals = Medals { first_try: false, par: true };
const FIRST_TRY: Medals = Medals { first_try: true, par: false };
const BOTH: Medals = Medals { first_try: true, par: true };

fn snowball() -> Page<DiceLab> {
    Page::at(Place::Puzzle("snowball".into()))
}

fn on_the_map(page: &Page<DiceLab>) -> Medals {
    LabProgress::load(&page.storage).medals(LabPuzzle::find("snowball").unwrap())
}

#[test]
fn any_undo_restart_or_hint_forfeits_the_first_try_and_a_reload_does_not() {
    for (commands, medals) in [
        (vec![], BOTH),
        (vec![Command::Undo], PAR),
        (vec![Command::Undo, Command::Redo], PAR),
        (vec![Command::Restart], PAR),
        (vec![Command::Restart, Command::BringBack], PAR),
        (vec![Command::Help], NONE),
    ] {
        let mut page = snowball();
        page.play(2);
        commands.into_iter().for_each(|command| page.run(command));
        page.reload();
        page.win();
        assert_eq!((page.session.medals(), on_the_map(&page)), (medals, medals));
    }
}

#[test]
fn a_puzzle_has_one_first_try_however_it_is_begun_again() {
    let mut page = snowball();
    page.run(Command::Help);
    page.win();
    page.run(Command::Restart);
    page.win();
    assert_eq!(on_the_map(&page), PAR);

    // A dead end, whose board is cleared away while other games push its result down the list.
    let mut page = snowball();
    while let Some(attack) = page.session.game().clone().attacks().next() {
        page.run(Command::Play(attack));
    }
    for slug in ["hopscotch", "boomerang", "bridgehead", "quartermaster", "long-shot", "clockwork"]
    {
        page.wait_days(5);
        page.visit(Place::Puzzle(slug.into()));
        page.win();
        page.file();
    }
    page.visit(Place::Puzzle("snowball".into()));
    assert_eq!(page.moves(), []);
    page.win();
    assert_eq!(on_the_map(&page), PAR);
}

#[test]
fn the_medals_of_two_endings_are_both_kept_and_go_into_a_backup() {
    let detour: Puzzle = "goal: capture\n04 n1*\n n1".parse().unwrap();
    let mut page = Page::<DiceLab>::of_link(detour.into());
    [[0, 2], [2, 1]].into_iter().for_each(|attack| page.run(Command::Play(attack.into())));
    assert_eq!(page.session.medals(), FIRST_TRY);
    page.run(Command::Restart);
    page.run(Command::Play(Attack::new(0, 1)));
    page.file();

    let mut other = Page::<DiceLab>::blank(2);
    other.import(&page.export());
    assert!(matches!(&other.results()[..], [it] if it.medals == BOTH && it.score.value() == 1));
}

#[test]
fn par_is_awarded_when_the_solver_answers_after_the_win() {
    let mut page = Page::<DiceLab>::blank(1);
    let events = page.send(Command::Open(Place::Puzzle("first-step".into()), Default::default()));
    let Some(Event::EvidenceWanted(setup)) = events.into_iter().last() else { panic!() };
    page.win();
    assert_eq!(page.results()[0].medals, FIRST_TRY);
    page.run(Command::Examined(setup.clone(), DiceLab::examine(&setup).unwrap()));
    assert_eq!(page.results()[0].medals, BOTH);
}

#[test]
fn a_daily_keeps_its_medals_on_the_calendar_for_good() {
    let mut page = Page::<DiceLab>::at(Place::Daily(today()));
    page.win();
    page.file();
    page.storage.remove("summary:dice:notable");
    let summary = Summary::of(&page.storage, DiceLab::ID);
    assert_eq!((summary.dailies().medals_on(today()), summary.streak(today()).current), (BOTH, 1));
}

#[test]
fn a_game_begun_in_release_1_is_a_win_but_no_first_try() {
    let mut page = snowball();
    page.play(1);
    let key = "save:dice:puzzle-snowball";
    let old = page.storage.get(key).unwrap().replace(r#","first_try":true"#, "");
    page.storage.set(key, &old).unwrap();
    page.reload();
    page.win();
    let solved = LabProgress::load(&page.storage).solved(LabPuzzle::find("snowball").unwrap());
    assert_eq!((on_the_map(&page), solved), (PAR, Solved::Alone));
}

#[test]
fn a_linked_board_whose_solution_was_seen_is_no_first_try() {
    let setup = snowball().session.setup().clone();
    let mut page = Page::<DiceLab>::of_link(setup.clone());
    note_spoiler::<DiceLab>(&setup, &mut page.storage);
    page.win();
    assert_eq!(page.session.medals(), PAR);
}

#[test]
fn looking_back_over_a_first_try_does_not_take_its_medal() {
    let mut page = snowball();
    page.win();
    [Command::Undo, Command::Undo].into_iter().for_each(|command| page.run(command));
    page.win();
    assert_eq!(page.session.medals(), BOTH);
}

fn climb_on(page: &mut Page<DiceLab>) {
    let level = Climb::level_to_deal(&page.storage, Dice::Lab);
    let order = Order { is_climb: true, ..Order::new(Dice::Lab, level) };
    page.run(Command::Choose(Params::Ordered(json::to_string(&order))));
}

#[test]
fn playing_a_copy_of_a_dealt_puzzle_uses_up_its_first_try_and_a_hint_there_is_help() {
    for (is_hinted, medals) in [(false, PAR), (true, NONE)] {
        let mut page = snowball();
        climb_on(&mut page);
        page.run(Command::OpenRecord(page.session.record().clone()));
        if is_hinted {
            page.run(Command::Help)
        } else {
            page.play(1)
        }
        page.open(Place::Free);
        page.win();
        assert_eq!(page.session.medals(), medals);
    }
}

#[test]
fn the_puzzle_that_replaces_a_third_miss_is_of_the_level_below() {
    let mut page = snowball();
    let levels = [true, true, true, false, false, false, true].map(|is_won| {
        climb_on(&mut page);
        if is_won {
            page.win()
        } else {
            page.play(1)
        }
        page.session.setup().puzzle().level.unwrap()
    });
    assert_eq!(levels, [1, 1, 1, 2, 2, 2, 1]);
    assert_eq!(Climb::load(&page.storage, Dice::Lab).first_tries(), 1);
}

#[test]
fn no_other_game_has_medals_and_a_backup_cannot_claim_them() {
    let mut page = Page::<Fifteen>::at(Place::Free);
    page.win();
    assert_eq!(page.session.medals(), NONE);
    let forged = backup::export(&page.storage).replace(r#""won":true"#, r#""won":true,"medals":1"#);
    let refusal = backup::import(&mut page.storage, forged.as_bytes()).unwrap_err();
    assert!(refusal.to_string().contains("medal"), "{refusal}");
}
