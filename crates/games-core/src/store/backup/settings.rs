//! Merging settings, and the dice editor's drafts, which are kept among them.
//!
//! A setting that was chosen on this device stays. Between two that both came from backups, their
//! texts decide, so the order of importing does not matter.

use std::collections::{BTreeMap, BTreeSet};

use crate::store::{
    Storage, StoreError,
    keys::{self, DEVICE, SETTING},
    storage::set_all,
};

/// What the editor shows to someone who has no draft. Release 1 stored it as one.
pub(crate) const STARTER_DRAFT: &str = "goal: own 6\n\n..\n.. 12 n1\n.. 04 13 n2\n.. 11 03";

pub(crate) const DRAFT: &str = "setting:dice:draft";
/// What the editor's Undo and Redo lead to.
pub(crate) const DRAFT_STEPS: &str = "device:dice:steps";
/// A draft is work, so one that loses its place is kept under this and a hash.
const OTHER_DRAFT: &str = "setting:dice:draft-";

/// Returns how many were added or changed.
pub(super) fn merge_settings(
    desk: &mut dyn Storage,
    incoming: &BTreeMap<String, String>,
) -> Result<usize, StoreError> {
    let all = |desk: &dyn Storage| -> BTreeSet<_> {
        desk.keys(SETTING).into_iter().map(|key| (desk.get(&key), key)).collect()
    };
    let before = all(desk);
    for (name, text) in incoming {
        let (key, mark) = (format!("{SETTING}{name}"), format!("{DEVICE}imported:{name}"));
        let here = desk.get(&key).filter(|here| !(key == DRAFT && here == STARTER_DRAFT));
        let was_imported = |here: &String| desk.get(&mark) == Some(fingerprint(here));
        let takes_over = here.as_ref().is_none_or(|here| was_imported(here) && text > here);
        if key == DRAFT && text == STARTER_DRAFT && here.is_some() {
            continue;
        }
        let loser = if takes_over { here } else { Some(text.clone()) };
        let mut entries: Vec<_> =
            loser.filter(|_| key == DRAFT).into_iter().map(other_draft).collect();
        if takes_over {
            entries.extend([(key, text.clone()), (mark, fingerprint(text))]);
        }
        set_all(desk, &entries)?;
    }
    forget_copy_of_draft(desk);
    Ok(all(desk).difference(&before).count())
}

/// The drafts that were put aside or came in a backup, beside the one in the editor.
pub fn other_drafts(desk: &dyn Storage) -> Vec<String> {
    desk.keys(OTHER_DRAFT).iter().filter_map(|key| desk.get(key)).collect()
}

/// Makes one of the other drafts the editor's, and keeps the editor's among the others.
pub(crate) fn swap_draft(desk: &mut dyn Storage, wanted: &str) -> Result<(), StoreError> {
    let present = desk.get(DRAFT).filter(|text| text != STARTER_DRAFT).map(other_draft);
    let entries: Vec<_> = present.into_iter().chain([(DRAFT.into(), wanted.into())]).collect();
    set_all(desk, &entries).map(|()| forget_copy_of_draft(desk))
}

fn other_draft(text: String) -> (String, String) {
    (format!("{OTHER_DRAFT}{}", fingerprint(&text)), text)
}

fn forget_copy_of_draft(desk: &mut dyn Storage) {
    if let Some((key, _)) = desk.get(DRAFT).map(other_draft) {
        desk.remove(&key);
    }
}

fn fingerprint(text: &str) -> String {
    format!("{:x}", keys::hash(text))
}
