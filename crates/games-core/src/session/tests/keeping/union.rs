//! Importing is a union.

use serde_json::Value;

use super::history::play_a_while;
use crate::{
    Random,
    dice::DiceLab,
    fifteen::Fifteen,
    session::{
        Command, Place,
        tests::{
            page::{Page, today},
            players::Player,
        },
    },
    store::{Summary, list_saves},
    twenty48::Twenty48,
    words::Words,
};

/// Devices that have played apart, and now and then swapped backups.
fn devices<G: Player>(count: u64, random: &mut Random) -> Vec<Page<G>> {
    let mut devices: Vec<Page<G>> = (0..count).map(|_| Page::blank(random.seed())).collect();
    for _ in 0..14 {
        let [here, there] = [(); 2].map(|()| random.index(devices.len()));
        match random.below(8) {
            0 | 1 => {
                let file = devices[there].export();
                assert_eq!(devices[here].import(&file).faults, []);
            }
            2 => {
                let days = [1, 20][random.index(2)];
                devices.iter_mut().for_each(|device| device.wait_days(days));
            }
            _ => play_a_while(&mut devices[here], random),
        }
    }
    devices
}

/// All that a backup holds, but for boards that were only looked at.
fn contents(file: &str) -> Value {
    let mut contents: Value = file.parse().unwrap();
    contents["saves"].as_array_mut().unwrap().retain(|save| save["progress"]["begun"] == true);
    contents
}

fn games(contents: &Value) -> impl Iterator<Item = &Value> {
    ["saves", "records"].into_iter().flat_map(|list| contents[list].as_array().unwrap())
}

fn assert_no_move_is_lost(before: &Value, after: &Value) {
    let moves = |game: &Value| game["record"]["moves"].as_array().unwrap().clone();
    for game in games(before).filter(|game| !game["slot"].as_str().unwrap().starts_with("best-")) {
        let has_it = |kept: &Value| {
            kept["progress"]["id"] == game["progress"]["id"]
                && moves(kept).starts_with(&moves(game))
        };
        assert!(games(after).any(has_it), "this is lost: {game}");
    }
}

/// Returns whether any game had to be kept beside another.
fn check<G: Player>(seed: u64) -> bool {
    let mut random = Random::new(seed);
    let mut devices = devices::<G>(2 + seed % 2, &mut random);
    let files: Vec<String> = devices.iter_mut().map(Page::export).collect();
    let mut new_device = Page::blank(0);
    new_device.now = devices[0].now;
    devices.push(new_device);

    let mut merged = Vec::new();
    for device in &mut devices {
        let mut imports: Vec<&String> = files.iter().chain(random.pick(&files)).collect();
        random.shuffle(&mut imports);
        imports
            .into_iter()
            .for_each(|file| assert_eq!(device.import(file).faults, [], "seed {seed}"));
        let union = device.export();
        for file in files.iter().chain([&union]) {
            let added = device.import(file);
            assert_eq!((added.imported.results, added.records), (0, 0), "seed {seed}");
            assert_eq!(
                contents(&device.export()),
                contents(&union),
                "seed {seed}: twice is not once"
            );
        }
        merged.push((contents(&union), Summary::of(&device.storage, G::ID)));
    }
    for other in &merged[1..] {
        for part in ["results", "saves", "records"] {
            assert_eq!(merged[0].0[part], other.0[part], "seed {seed}: the order matters");
        }
        assert_eq!(merged[0], *other, "seed {seed}");
    }
    files.iter().for_each(|file| assert_no_move_is_lost(&contents(file), &merged[0].0));
    merged[0].0.to_string().contains("imported-")
}

fn check_many<G: Player>(histories: u64) {
    let histories = std::env::var("SEQUENCES").map_or(histories, |count| count.parse().unwrap());
    let crowded = (0..histories).filter(|&seed| check::<G>(seed)).count();
    assert!(crowded as u64 > histories / 4, "too few histories had rival games");
}

#[test]
fn any_order_and_any_number_of_imports_give_the_same_store() {
    check_many::<Words>(100);
    check_many::<Twenty48>(30);
    check_many::<Fifteen>(10);
    check_many::<DiceLab>(8);
}

#[test]
fn copies_that_have_diverged_are_both_kept_and_the_last_played_has_the_page() {
    let mut here = Page::<Words>::at(Place::Free);
    here.run(Command::Play("crane".parse().unwrap()));
    let mut there = Page::<Words>::blank(2);
    there.import(&here.export());
    there.wait_days(1);
    there.open(Place::Free);
    for (page, guess) in [(&mut here, "moist"), (&mut there, "lucky")] {
        page.run(Command::Play(guess.parse().unwrap()));
    }
    assert_eq!(here.import(&there.export()).imported.saves, 1);
    let mut last_guess = |slot: &str| {
        here.visit(Place::of_slot(slot));
        here.moves()[1].to_string().to_lowercase()
    };
    let spare = format!("imported-{:x}-free", there.session.own.progress.id);
    assert_eq!([last_guess("free"), last_guess(&spare)], ["lucky", "moist"]);
}

#[test]
fn a_daily_that_was_won_elsewhere_comes_back_won_however_long_ago() {
    for days in [0, 40] {
        let mut here = Page::<Words>::at(Place::Daily(today()));
        here.run(Command::Play("crane".parse().unwrap()));
        let mut there = Page::<Words>::blank(2);
        there.import(&here.export());
        there.open(Place::Daily(today()));
        there.win();
        for page in [&mut here, &mut there] {
            page.wait_days(days);
            page.visit(Place::Free);
            page.file();
        }
        here.import(&there.export());
        assert_eq!(here.with_store(async |store| store.in_progress("words").await), Ok(vec![]));
        here.visit(Place::Daily(today()));
        assert!(here.session.standing().won);
    }
}

#[test]
fn a_game_that_was_given_up_elsewhere_can_still_be_played_here() {
    let mut here = Page::<Twenty48>::at(Place::Free);
    here.play(3);
    let mut there = Page::<Twenty48>::blank(2);
    there.import(&here.export());
    there.open(Place::Free);
    there.run(Command::New(Default::default()));
    here.import(&there.export());
    here.reload();
    assert_eq!(here.moves().len(), 3);
}

#[test]
fn of_two_bests_the_better_stays() {
    let [mut quick, mut slow] = [1, 2].map(Page::<Words>::blank);
    quick.open(Place::Free);
    slow.open(Place::Free);
    slow.run(Command::Play("crane".parse().unwrap()));
    for page in [&mut quick, &mut slow] {
        page.run(Command::Play(page.session.setup().answer()));
    }
    let (id, files) = (quick.session.own.progress.id, [slow.export(), quick.export()]);
    for (mut page, file) in [quick, slow].into_iter().zip(files) {
        page.import(&file);
        let bests = list_saves(&page.storage, "words")
            .into_iter()
            .filter(|(slot, _)| slot.starts_with("best-"));
        assert_eq!(bests.map(|(_, best)| best.id).collect::<Vec<_>>(), [id]);
    }
}

#[test]
fn a_daily_that_was_lost_here_is_a_second_try_when_it_arrives_in_progress() {
    let [mut here, mut there] = [1, 2].map(Page::<Words>::blank);
    for (page, guesses) in [(&mut here, 6), (&mut there, 1)] {
        page.open(Place::Daily(today()));
        for guess in &["soapy", "mummy", "fuzzy", "vivid", "kayak", "jiffy"][..guesses] {
            page.run(Command::Play(guess.parse().unwrap()));
        }
    }
    here.import(&there.export());
    here.reload();
    assert_eq!((here.moves().len(), here.session.is_helped()), (1, true));
}
