use serde_json::Value;

use super::*;
use crate::{
    Random, RecordError,
    store::{
        GameResult, MemoryStorage, Score, Slot, Storage, StoreError, add_result, results,
        results::tests::daily, saves::tests::progress,
    },
    testing::{Tally, mangled, tally},
};

/// A device with some results from `first_day` on, a setting and a game in progress.
fn device(first_day: i32, game_id: u64, moves: usize) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    for day in first_day..first_day + 40 {
        add_result(&mut storage, "tally", daily(day, true, false)).unwrap();
    }
    storage.set("setting:site:theme", &format!("theme {game_id}")).unwrap();
    Slot::new("tally", "free").save(&mut storage, &mut tally(moves), &progress(game_id)).unwrap();
    storage
}

fn moves_in(storage: &mut MemoryStorage, slot: &str) -> usize {
    Slot::new("tally", slot).load::<Tally>(storage).unwrap().unwrap().0.played()
}

#[test]
fn a_new_phone_gets_everything_however_the_file_was_saved() {
    let old = device(0, 1, 600);
    let file = export(&old);
    let pretty = serde_json::to_string_pretty(&file.parse::<Value>().unwrap()).unwrap();
    let windows = format!("\u{FEFF}{}", pretty.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [file.as_bytes(), windows.as_bytes(), &wide] {
        let mut new = MemoryStorage::default();
        assert_eq!(import(&mut new, file), Ok(Imported { results: 40, saves: 1, settings: 1 }));
        assert_eq!(new, old);
    }
}

#[test]
fn merging_keeps_both_sides_and_twice_is_once() {
    let (file, mut here) = (export(&device(0, 1, 10)), device(20, 2, 5));
    import(&mut here, file.as_bytes()).unwrap();
    assert_eq!(results(&here, "tally").len(), 60);
    assert_eq!((moves_in(&mut here, "free"), moves_in(&mut here, "imported-1")), (5, 10));
    assert_eq!(here.get("setting:site:theme").unwrap(), "theme 2");

    let once = here.clone();
    assert_eq!(import(&mut here, file.as_bytes()), Ok(Imported::default()));
    assert_eq!(here, once);
}

#[test]
fn of_two_copies_of_one_game_the_longer_stays() {
    for (there, here) in [(10, 5), (5, 10)] {
        let mut storage = device(0, 1, here);
        import(&mut storage, export(&device(0, 1, there)).as_bytes()).unwrap();
        assert_eq!(moves_in(&mut storage, "free"), 10);
    }
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing() {
    let mut here = device(20, 2, 5);
    here.limit_to(here.bytes() + 2_000);
    let before = here.clone();
    let refused = import(&mut here, export(&device(0, 1, 900)).as_bytes());
    assert_eq!(refused, Err(StoreError::Unavailable.into()));
    assert_eq!(here, before);
}

#[test]
fn a_refused_file_changes_nothing() {
    let (file, before, mut random) = (export(&device(0, 1, 20)), device(20, 2, 5), Random::new(4));
    let mut refused = 0;
    for _ in 0..600 {
        let mut here = before.clone();
        if import(&mut here, mangled(&file, &mut random).as_bytes()).is_err() {
            refused += 1;
            assert_eq!(here, before);
        }
    }
    assert!(refused > 300);
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal = |file: &[u8]| import(&mut MemoryStorage::default(), file).unwrap_err();
    assert_eq!(refusal(b"name,score\n"), BackupError::NotABackup);
    assert_eq!(refusal(&vec![b' '; MAX_BYTES + 1]), BackupError::TooLarge);
    let newer = br#"{"kind":"fairground-backup","version":2}"#;
    assert_eq!(refusal(newer), RecordError::Newer(2).into());
}

#[test]
fn what_cannot_be_read_still_travels() {
    let mut old = MemoryStorage::default();
    old.set("save:tally:free", "{oops").unwrap();
    old.set("results:tally:2027-01", r#"{"version":2}"#).unwrap();
    let mut new = MemoryStorage::default();
    import(&mut new, export(&old).as_bytes()).unwrap();
    assert_eq!(set_aside_count(&new), 2);
    assert_eq!(export(&new), export(&old));
}

#[test]
fn of_two_bests_the_better_stays() {
    let holding = |id, moves| {
        let mut storage = MemoryStorage::default();
        let result = GameResult::new(&progress(id), "Mode".into(), true, Score::Moves(moves));
        add_result(&mut storage, "tally", result).unwrap();
        let mut game = tally(moves as usize);
        Slot::new("tally", "best-1").save(&mut storage, &mut game, &progress(id)).unwrap();
        storage
    };
    for (there, here) in [(10, 5), (5, 10)] {
        let mut storage = holding(1, here);
        import(&mut storage, export(&holding(2, there)).as_bytes()).unwrap();
        assert_eq!(moves_in(&mut storage, "best-1"), 5);
    }
}
