//! Settings and the editor's drafts, through a backup.

use crate::store::{
    MemoryStorage, Storage,
    backup::{
        export, import,
        settings::{STARTER_DRAFT, other_drafts, swap_draft},
    },
};

const THEME: &str = "setting:site:theme";
const DRAFT: &str = "setting:dice:draft";

fn device(theme: &str, draft: &str) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.set(THEME, theme).unwrap();
    storage.set(DRAFT, draft).unwrap();
    storage
}

fn after_importing(mut here: MemoryStorage, others: &[&MemoryStorage]) -> MemoryStorage {
    others.iter().for_each(|&other| _ = import(&mut here, export(other).as_bytes()).unwrap());
    here
}

#[test]
fn what_was_chosen_here_stays_and_otherwise_the_order_does_not_matter() {
    let (a, b) = (device("dark", "one"), device("light", "two"));
    let new = MemoryStorage::default;
    assert_eq!(after_importing(new(), &[&a, &b]), after_importing(new(), &[&b, &a, &b, &a]));
    assert_eq!(after_importing(a, &[&b]).get(THEME).unwrap(), "dark");
}

#[test]
fn a_draft_is_never_dropped() {
    let there = device("dark", "theirs");
    let only_looked = after_importing(device("dark", STARTER_DRAFT), &[&there]);
    assert_eq!(
        (only_looked.get(DRAFT).unwrap(), other_drafts(&only_looked)),
        ("theirs".into(), vec![])
    );

    let mut here =
        after_importing(device("dark", "ours"), &[&there, &device("dark", STARTER_DRAFT)]);
    assert_eq!(
        (here.get(DRAFT).unwrap(), other_drafts(&here)),
        ("ours".into(), vec!["theirs".into()])
    );
    swap_draft(&mut here, "theirs").unwrap();
    assert_eq!(
        (here.get(DRAFT).unwrap(), other_drafts(&here)),
        ("theirs".into(), vec!["ours".into()])
    );
}
