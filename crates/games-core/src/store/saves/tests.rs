use proptest::prelude::*;

use super::*;
use crate::{
    Random,
    store::MemoryStorage,
    testing::{Tally, mangled, seeded, tally},
};

pub(crate) fn progress(id: u64) -> Progress {
    Progress { elapsed_ms: 9, begun: true, ..Progress::new(id, Date::new(2027, 1, 4).unwrap()) }
}

fn slot() -> Slot {
    Slot::new(Tally::ID, Slot::FREE)
}

fn holding(length: usize) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    slot().save(&mut storage, &mut tally(length), &progress(1)).unwrap();
    storage
}

fn saved_moves(storage: &mut MemoryStorage) -> Vec<u32> {
    slot().load::<Tally>(storage).unwrap().unwrap().0.record().moves.clone()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_mix_of_moves_and_undos_loads_as_it_stood(
        spells in prop::collection::vec((0..400usize, 0..400u32), 1..8),
    ) {
        let (mut storage, mut slot, mut history) = (MemoryStorage::default(), slot(), tally(0));
        for (undos, moves) in spells {
            history.seek(history.played().saturating_sub(undos));
            (0..moves).for_each(|_| history.play(moves).unwrap());
            slot.save(&mut storage, &mut history, &progress(1)).unwrap();
            prop_assert_eq!(&saved_moves(&mut storage), &history.record().moves);
            prop_assert_eq!(storage.keys(MOVES).len(), history.played() / RUN_LENGTH);
        }
    }
}

#[test]
fn a_move_in_a_long_game_rewrites_no_earlier_run() {
    let (mut storage, mut slot) = (holding(30_000), slot());
    let (mut history, progress) = slot.load::<Tally>(&mut storage).unwrap().unwrap();
    storage.keys(MOVES).iter().for_each(|key| storage.remove(key));
    history.play(1).unwrap();
    slot.save(&mut storage, &mut history, &progress).unwrap();
    assert!(storage.bytes() < 1_000, "{} bytes were written", storage.bytes());
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_last_save_whole() {
    let mut storage = holding(300);
    storage.limit_to(storage.bytes() + 700);
    let refused = slot().save(&mut storage, &mut tally(2_000), &progress(2));
    assert_eq!(refused, Err(StoreError::Unavailable));
    assert_eq!(saved_moves(&mut storage).len(), 300);
}

#[test]
fn a_damaged_save_is_set_aside_unchanged() {
    let (whole, mut random) = (holding(300), Random::new(3));
    let mut damaged = 0;
    for key in whole.keys("").iter().cycle().take(1_000) {
        let (mut storage, text) = (whole.clone(), mangled(&whole.get(key).unwrap(), &mut random));
        storage.set(key, &text).unwrap();
        if let Err(StoreError::Damaged(_)) = slot().load::<Tally>(&mut storage) {
            damaged += 1;
            assert_eq!(storage.keys("aside:").len(), whole.keys("").len());
            assert!(storage.keys("aside:").iter().any(|key| storage.get(key).unwrap() == text));
            assert!(storage.keys(SAVE).is_empty());
        }
    }
    assert!(damaged > 500);
}

#[test]
fn a_newer_save_is_neither_read_nor_overwritten() {
    let mut storage = MemoryStorage::default();
    storage.set("save:tally:free", r#"{"version":3,"anything":[]}"#).unwrap();
    let before = storage.clone();
    assert_eq!(slot().load::<Tally>(&mut storage).err(), Some(StoreError::Newer));
    assert_eq!(slot().save(&mut storage, &mut tally(300), &progress(1)), Err(StoreError::Newer));
    assert_eq!(storage, before);
}

#[test]
fn a_tab_notices_the_other_tabs_move() {
    let (mut storage, mut first, mut second) = (holding(1), slot(), slot());
    first.load::<Tally>(&mut storage).unwrap();
    assert!(!first.changed_elsewhere(&storage));
    second.save(&mut storage, &mut tally(2), &progress(1)).unwrap();
    assert!(first.changed_elsewhere(&storage));
}

#[test]
fn pruning_keeps_every_game_in_progress() {
    let mut storage = MemoryStorage::default();
    for (name, finished) in [("free", true), ("done", true), ("open", false)] {
        let progress = Progress { finished, ..progress(1) };
        Slot::new("tally", name).save(&mut storage, &mut tally(1), &progress).unwrap();
    }
    prune_saves(&mut storage, "tally", progress(1).date.plus_days(14));
    assert_eq!(storage.keys(SAVE).len(), 3);
    prune_saves(&mut storage, "tally", progress(1).date.plus_days(15));
    assert_eq!(storage.keys(SAVE), ["save:tally:free", "save:tally:open"]);
}

#[test]
fn an_old_daily_is_kept_from_the_day_it_was_played() {
    let (mut storage, mut progress) = (MemoryStorage::default(), progress(1));
    let today = progress.date.plus_days(100);
    progress.finished = true;
    progress.open_on(today);
    Slot::new("tally", "daily").save(&mut storage, &mut tally(1), &progress).unwrap();
    prune_saves(&mut storage, "tally", today.plus_days(14));
    assert_eq!(storage.keys(SAVE).len(), 1);
}
