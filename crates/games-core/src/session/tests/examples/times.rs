//! The times of moves, beside saves that release 1 wrote without them.

use serde_json::Value;

use crate::session::tests::page::Page;
use crate::{
    Game,
    session::{Command, Place},
    store::{Storage, backup},
    twenty48::Twenty48,
};

const HEAD: &str = "save:2048:free";

fn game_of(moves: usize) -> Page<Twenty48> {
    let mut page = Page::at(Place::Free);
    page.play(moves);
    page
}

fn edit_head(page: &mut Page<Twenty48>, edit: impl FnOnce(&mut Value)) {
    let mut head = page.storage.get(HEAD).unwrap().parse().unwrap();
    edit(&mut head);
    page.storage.set(HEAD, &head.to_string()).unwrap();
}

/// Release 1 drops the keys that it does not know, and leaves the runs' times lying.
fn save_as_release_1(page: &mut Page<Twenty48>) {
    edit_head(page, |head| {
        head["progress"].as_object_mut().unwrap().remove("origin").unwrap();
        head.as_object_mut().unwrap().retain(|key, _| key != "untimed" && key != "times");
    });
}

fn times_keys(page: &Page<Twenty48>) -> Vec<String> {
    let mut keys = page.storage.keys(&format!("moves:{}:", Twenty48::ID));
    keys.retain(|key| key.ends_with(":times"));
    keys
}

#[test]
fn a_game_begun_in_release_1_has_times_for_its_later_moves_only() {
    let mut page = game_of(250);
    save_as_release_1(&mut page);
    page.reload();
    assert_eq!(page.session.move_times(), [0; 0]);

    // Its clock stood at 249 s, and these moves fill two more runs.
    page.play(270);
    let (moves, times) = (page.moves(), Vec::from_iter((250..520).map(|second| second * 1_000)));
    assert_eq!(page.session.move_times(), times);

    page.reload();
    let mut other_device = Page::blank(2);
    other_device.import_from(&page);
    other_device.open(Place::Free);
    for page in [&page, &other_device] {
        assert_eq!((&page.moves(), page.session.move_times()), (&moves, &times[..]));
    }

    page.run(Command::UndoTo(100));
    page.play(1);
    page.reload();
    assert_eq!((page.moves().len(), page.session.move_times()), (101, &[521_000][..]));
}

#[test]
fn times_that_release_1_left_lying_are_not_believed() {
    let mut page = game_of(300);
    let moves = page.moves();
    save_as_release_1(&mut page);
    assert_eq!(times_keys(&page).len(), 1);
    page.reload();
    assert_eq!((page.moves(), page.session.move_times()), (moves, &[][..]));

    page.play(1);
    page.reload();
    assert_eq!(page.session.move_times(), [300_000]);
}

#[test]
fn damaged_times_never_cost_the_game() {
    let whole = game_of(300);
    let check = |damage: &dyn Fn(&mut Page<Twenty48>)| {
        let mut page = Page::blank(2);
        page.storage = whole.storage.clone();
        damage(&mut page);
        page.open(Place::Free);
        assert_eq!((page.moves(), page.session.move_times()), (whole.moves(), &[][..]));
        assert_eq!(backup::set_aside_count(&page.storage), 0);

        page.play(1);
        page.reload();
        assert_eq!(page.session.move_times().len(), 1);
    };
    let run = &times_keys(&whole)[0];
    check(&|page| page.storage.remove(run));
    for text in ["", "[1,2", "[1,2]", "[-1]", "{}"] {
        check(&|page| page.storage.set(run, text).unwrap());
    }
    for key in ["times", "untimed"] {
        for value in ["[1]", "[-1]", "[4294967296]", "\"soon\"", "null", "-1", "7", "99999"] {
            check(&|page| edit_head(page, |head| head[key] = value.parse().unwrap()));
        }
    }
}
