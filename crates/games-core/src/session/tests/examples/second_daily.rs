//! Dice Lab's daily with faces, and the format version that it is kept in.

use crate::session::tests::page::{Page, today};
use crate::{
    Game, Outcome,
    dice::{Dice, DiceLab},
    fifteen::Fifteen,
    link,
    session::{Command, Event, Place, Refusal},
    store::{Storage, Summary},
};

fn won_on(device: u64, place: Place) -> Page<DiceLab> {
    let mut page = Page::blank(device);
    page.open(place);
    page.win();
    page
}

#[test]
fn it_is_counted_apart_from_the_first_once_on_any_device_and_keeps_a_streak() {
    let mut page = won_on(1, Place::SecondDaily(today()));
    assert_eq!(page.session.setup().puzzle().dice, Dice::Faces);
    page.file();
    page.import(&won_on(2, Place::SecondDaily(today())).export());
    let summary = Summary::of(&page.storage, DiceLab::ID);
    let outcomes = [summary.dailies(), summary.second_dailies()].map(|it| it.won_on(today()));
    assert_eq!((outcomes, summary.played()), ([None, Some(true)], 1));
    assert_eq!(summary.streak(today()).current, 1);

    page.open(Place::Daily(today()));
    page.win();
    assert_eq!((page.session.setup().puzzle().dice, page.results().len()), (Dice::Lab, 2));
    assert!(page.session.medals().first_try);
}

#[test]
fn its_ending_comes_back_from_the_archive() {
    let mut page = won_on(1, Place::SecondDaily(today()));
    page.file();
    page.wait_days(30);
    page.visit(Place::Daily(page.now.today));
    assert_eq!(page.storage.get("save:dice:second-daily-2027-01-04"), None);
    page.visit(Place::SecondDaily(today()));
    assert_eq!((page.session.game().outcome(), page.results().len()), (Outcome::Won, 1));
}

#[test]
fn only_a_setup_with_faces_is_version_2_in_a_save_a_link_and_a_backup() {
    for (place, version) in [(Place::Daily(today()), 1), (Place::SecondDaily(today()), 2)] {
        let (mut page, label) =
            (Page::<DiceLab>::at(place.clone()), format!(r#"{{"version":{version},"#));
        page.play(1);
        let fragment = link::encode(page.session.record());
        assert!(fragment.starts_with(&format!("{version}.")));
        assert_eq!(link::decode::<DiceLab>(&fragment).unwrap().setup, *page.session.setup());

        let (file, mut other) = (page.export(), Page::<DiceLab>::blank(2));
        assert!(file.contains(&format!(r#""record":{label}"#)));
        other.import(&file);
        let key = format!("save:dice:{}", place.slot_name().unwrap());
        assert!([&page, &other].iter().all(|it| it.storage.get(&key).unwrap().starts_with(&label)));
    }
}

#[test]
fn no_other_game_has_one() {
    let open = Command::Open(Place::SecondDaily(today()), Default::default());
    let events = Page::<Fifteen>::blank(1).send(open);
    assert!(matches!(events[..], [Event::Refused(Refusal::NotFound)]));
}
