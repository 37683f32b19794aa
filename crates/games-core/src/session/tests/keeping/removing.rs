//! Whatever is removed can be put back.

use super::history::play_a_while;
use crate::{
    Random,
    session::{
        Command, Phase, Place,
        tests::page::{Page, today},
    },
    store::{Score, Storage, Summary, archive::Holdings},
    words::Words,
};

fn regular() -> Page<Words> {
    let (mut page, mut random) = (Page::blank(1), Random::new(3));
    for _ in 0..60 {
        play_a_while(&mut page, &mut random);
        page.wait_days(1);
    }
    page.storage.set("setting:site:theme", "dark").unwrap();
    // Importing tidies what is here, and so does putting back.
    let file = page.export();
    page.import(&file);
    page
}

fn holdings(page: &mut Page<Words>) -> Holdings {
    page.with_store(async |store| store.holdings().await).unwrap()
}

fn put_all_back(page: &mut Page<Words>) {
    page.with_store(async |store| {
        for removal in store.removals().await.unwrap() {
            store.put_back(removal.number).await.unwrap();
        }
    });
    assert_eq!(page.archive.keys("bin:"), [""; 0]);
}

#[test]
fn everything_goes_and_comes_back() {
    let mut page = regular();
    let before = page.export();
    page.with_store(async |store| store.remove_everything("All".into()).await).unwrap();
    assert_eq!((holdings(&mut page), page.storage.bytes()), (Holdings::default(), 0));
    assert_eq!(page.export(), Page::<Words>::blank(1).export());
    put_all_back(&mut page);
    assert_eq!(page.export(), before);
}

#[test]
fn each_game_and_each_result_goes_and_comes_back() {
    let mut page = regular();
    let (before, summary) = (page.export(), Summary::of(&page.storage, "words"));
    assert!(!page.archive.keys("shelf:").is_empty() && summary.played() > 10);
    page.with_store(async |store| {
        for (slot, _) in store.in_progress("words").await.unwrap() {
            store.remove_game("words", &slot, slot.clone()).await.unwrap();
        }
        for past in store.past_games("words", 1_000).await.unwrap() {
            store.remove_result("words", &past.result, "A result".into()).await.unwrap();
        }
    });
    assert_eq!(holdings(&mut page), Holdings::default());
    put_all_back(&mut page);
    assert_eq!((page.export(), Summary::of(&page.storage, "words")), (before, summary));
}

#[test]
fn a_removed_best_gives_way_to_the_next_and_is_not_counted_again() {
    let mut page = Page::<Words>::at(Place::Free);
    page.run(Command::Play("soapy".parse().unwrap()));
    page.run(Command::Play(page.session.setup().answer()));
    page.open(Place::Daily(today()));
    page.run(Command::Play(page.session.setup().answer()));
    let best = page.results().pop().unwrap();
    page.with_store(async |store| store.remove_result("words", &best, "Best".into()).await)
        .unwrap();

    page.visit(Place::Daily(today()));
    assert_eq!(page.session.phase(), Phase::Playing);
    assert_eq!(page.session.best(&page.storage), Some(Score::Guesses(2)));
}

#[test]
fn the_bin_keeps_things_for_a_week() {
    let mut page = regular();
    page.with_store(async |store| store.remove_everything("All".into()).await).unwrap();
    let waiting = [7, 1].map(|days| {
        page.wait_days(days);
        page.with_store(async |store| store.removals().await).unwrap().len()
    });
    assert_eq!((waiting, page.archive.bytes()), ([1, 0], 0));
}

#[test]
fn a_finished_game_that_is_still_open_does_not_bring_its_result_back() {
    let mut page = Page::<Words>::at(Place::Daily(today()));
    page.run(Command::Play(page.session.setup().answer()));
    page.with_store(async |store| store.remove_everything("All".into()).await).unwrap();
    page.run(Command::Sync);
    page.reload();
    assert_eq!(page.results(), []);
}
