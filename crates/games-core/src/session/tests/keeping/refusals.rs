//! Files that are refused, and things in a file that are left out.

use serde_json::{Value, json};

use crate::{
    Random, RecordError,
    blocks::Blocks,
    dice::DiceLab,
    fifteen::Fifteen,
    memory::Memory,
    minefield::Minefield,
    session::{
        Place,
        tests::{
            page::{Page, today},
            players::Player,
        },
    },
    store::{
        MemoryStorage, Storage, StoreError,
        backup::{self, BackupError, MAX_BYTES},
    },
    sudoku::Sudoku,
    testing::{fuzz_rounds, spliced},
    twenty48::Twenty48,
    words::Words,
};

/// A daily that is won, and a game in progress.
fn player(seed: u64) -> Page<Fifteen> {
    let mut page = Page::blank(seed);
    page.open(Place::Daily(today()));
    page.win();
    page.open(Place::Free);
    page.play(3);
    page.file();
    page
}

/// Why the one thing that is spoilt in a player's own backup is left out. Nothing may change.
fn cause(spoil: impl Fn(&mut Value)) -> String {
    let mut page = player(1);
    let before = page.export();
    let mut file: Value = before.parse().unwrap();
    spoil(&mut file);
    let report = page.import(&file.to_string());
    assert_eq!((report.left_out, page.export()), (1, before));
    let refused = backup::import(&mut MemoryStorage::default(), file.to_string().as_bytes());
    assert_eq!(refused, Err(BackupError::Impossible(report.faults[0].to_string())));
    report.faults[0].cause.clone()
}

fn save<'a>(file: &'a mut Value, slot: &str) -> &'a mut Value {
    let mut saves = file["saves"].as_array_mut().unwrap().iter_mut();
    saves.find(|save| save["slot"].as_str().unwrap().starts_with(slot)).unwrap()
}

#[test]
fn a_result_that_cannot_have_happened_is_named() {
    let with = |game: &str, changes: Value| {
        cause(|file| {
            let mut result = json!({"date": "2027-01-02", "id": 5, "mode": "Easy", "won": true, "score": {"millis": 9}});
            changes
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| result[key] = value.clone());
            file["results"][game] = json!([result]);
        })
    };
    let minefield = json!({"mode": "9 × 9, 10 mines, Full", "score": {"millis": 0}});
    let fifteen = json!({"id": null, "mode": "3 × 3", "score": {"moves": 1}});
    let cases = [
        (with("sudoku", json!({"score": {"millis": 0}})), "no game is won before it begins"),
        (with("minefield", minefield), "no game is won before it begins"),
        (with("sudoku", json!({"date": "9999-01-01"})), "it is not dated between 1900 and 2199"),
        (with("chess", json!({})), "Fairground has no such game"),
        (
            with("words", json!({"mode": "Hard", "score": {"points": 3}})),
            "no game can end with its score",
        ),
        (
            with("words", json!({"mode": "Hard", "score": {"guesses": 7}})),
            "no game can end with its score",
        ),
        (
            with("sudoku", json!({"helped": true, "before_help": {"moves": 1}})),
            "no game can end with its score",
        ),
        (
            with("sudoku", json!({"mode": "x".repeat(100_000)})),
            &format!("there is no mode \"{}…\"", "x".repeat(40)),
        ),
        (with("fifteen", fifteen), "the daily is never \"3 × 3\""),
        (with("sudoku", json!({"date": "2027-02-30"})), "it is not in the expected form"),
    ];
    cases.iter().for_each(|(cause, expected)| assert!(cause.starts_with(expected), "{cause}"));
}

#[test]
fn a_game_that_the_rules_refuse_is_named_and_replaces_nothing() {
    let one_move = json!({"board": [1, 2, 3, 4, 5, 6, 7, 0, 8], "shuffle": null});
    let cases = [
        (
            cause(|file| {
                save(file, "free")["record"]["moves"].as_array_mut().unwrap().push(json!(99))
            }),
            "its move 4 breaks",
        ),
        (cause(|file| file["records"][0]["record"]["moves"][0] = json!(99)), "its move 1 breaks"),
        (
            cause(|file| save(file, "free")["record"]["version"] = json!(3)),
            "it was made by a newer version",
        ),
        (
            cause(|file| save(file, "free")["record"]["game"] = json!("chess")),
            "Fairground has no such game",
        ),
        (
            cause(|file| save(file, "free")["slot"] = json!("daily-2027-01-04")),
            "it does not belong",
        ),
        (
            cause(|file| save(file, "free")["slot"] = json!("imported-a:b-free")),
            "it does not belong",
        ),
        (cause(|file| save(file, "best")["slot"] = json!("best-1")), "it does not belong"),
        (
            cause(|file| save(file, "free")["progress"] = json!([])),
            "it is not in the expected form",
        ),
        (
            cause(|file| {
                let record = &mut save(file, "daily")["record"];
                (record["setup"], record["moves"]) = (one_move.clone(), json!([8]));
            }),
            "its board is not that day’s",
        ),
    ];
    cases.iter().for_each(|(cause, expected)| assert!(cause.starts_with(expected), "{cause}"));
}

#[test]
fn a_damaged_save_here_gives_way_to_a_sound_one_in_a_backup() {
    let mut page = player(1);
    let file = page.export();
    let head = page.storage.get("save:fifteen:free").unwrap();
    page.storage.set("save:fifteen:free", &head.replace("],\"untimed", ",99],\"untimed")).unwrap();
    page.import(&file);
    page.reload();
    assert_eq!((page.moves().len(), backup::set_aside_count(&page.storage)), (3, 1));
}

#[test]
fn every_games_own_results_make_sense() {
    fn check<G: Player>() {
        let (mut page, mut random) = (Page::<G>::blank(1), Random::new(1));
        for _ in 0..7 {
            page.open(Place::Daily(page.now.today));
            (0..6).for_each(|_| super::history::play_a_while(&mut page, &mut random));
            page.wait_days(1);
        }
        let report = Page::<G>::blank(2).import(&page.export());
        assert_eq!((report.faults, report.imported.results > 0), (vec![], true), "{}", G::ID);
    }
    check::<Blocks>();
    check::<DiceLab>();
    check::<Fifteen>();
    check::<Memory>();
    check::<Minefield>();
    check::<Sudoku>();
    check::<Twenty48>();
    check::<Words>();
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let file = player(1).export();
    let pretty = serde_json::to_string_pretty(&file.parse::<Value>().unwrap()).unwrap();
    let windows = format!("\u{FEFF}{}", pretty.replace('\n', "\r\n"));
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for saved in [file.as_bytes(), windows.as_bytes(), &wide(&windows), &wide(&pretty)] {
        let mut new = Page::<Fifteen>::blank(2);
        new.with_store(async |store| store.import(saved, async |_| ()).await).unwrap();
        assert_eq!(new.export(), file);
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal = |file: &[u8]| backup::import(&mut MemoryStorage::default(), file).unwrap_err();
    assert_eq!(refusal(b"name,score\n"), BackupError::NotABackup);
    assert_eq!(refusal(br#"{"kind":"not a fairground-backup"}"#), BackupError::NotABackup);
    assert_eq!(
        refusal(br#"{"kind":"fairground-backup","version":3}"#),
        RecordError::Newer(3).into()
    );
    assert!(
        refusal(&player(1).export().as_bytes()[..900]).to_string().contains("it ends too soon")
    );
    let bloated = player(1)
        .export()
        .replace("\"settings\":{", &format!("\"settings\":{{\"a\":\"{}\"", "x".repeat(500_000)));
    assert!(refusal(bloated.as_bytes()).to_string().contains("over 500 KB of settings"));
    assert_eq!(backup::check_beginning(MAX_BYTES + 1, b"{"), Err(BackupError::TooLarge));
}

#[test]
fn fuzzed_backups_never_panic_and_when_refused_change_nothing() {
    let release_1 = include_str!("../../../../tests/fixtures/v1/backup.json");
    let (files, before) = ([player(1).export(), release_1.into()], player(2).storage);
    let (mut random, rounds, mut refused) = (Random::new(4), fuzz_rounds(400), 0);
    for _ in 0..rounds {
        let mut here = before.clone();
        if backup::import(&mut here, spliced(&files, &mut random).as_bytes()).is_err() {
            refused += 1;
            assert_eq!(here, before);
        }
    }
    assert!(refused > rounds / 2);
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing() {
    let mut here = player(2);
    here.leave_room(100);
    let before = here.storage.clone();
    let refused = backup::import(&mut here.storage, player(1).export().as_bytes());
    assert_eq!((refused, here.storage), (Err(StoreError::Unavailable.into()), before));
}

#[test]
fn what_cannot_be_read_still_travels() {
    let mut old = Page::<Words>::blank(1);
    old.storage.set("save:words:free", "{oops").unwrap();
    old.storage.set("results:words:2027-01", r#"{"version":3}"#).unwrap();
    old.archive.set("daily:words:2027-01-04:daily:0:0", "{oops").unwrap();
    let mut new = Page::<Words>::blank(2);
    new.import(&old.export());
    assert_eq!(new.with_store(async |store| store.holdings().await).unwrap().set_aside, 3);
    assert_eq!(new.export(), old.export());
}
