//! The editor's work, kept so that no slip loses any of it.

use serde::{Deserialize, Serialize};

use super::{Sheet, read::MAX_BYTES};
use crate::{
    json,
    store::{
        Storage, StoreError,
        backup::settings::{DRAFT, DRAFT_STEPS, STARTER_DRAFT, other_drafts, swap_draft},
    },
};

const MOST_STEPS: usize = 200;
/// The steps that outlast a reload: the latest, up to so much text each way.
const MOST_KEPT_BYTES: usize = 2 * MAX_BYTES;

/// A draft, with Undo and Redo. Each change is stored at once, with the steps that led to it.
#[derive(Clone, Debug)]
pub struct Workshop {
    sheet: Sheet,
    steps: Steps,
    /// What this page last read or wrote. Anything else there is another tab's work.
    stored: Option<String>,
    /// By how many characters the last change grew, if it was one key.
    last_key: Option<isize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Steps {
    earlier: Vec<Step>,
    later: Vec<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Step {
    text: String,
    /// It is another draft altogether, so the one that it replaces is kept among the others.
    is_other_draft: bool,
}

impl Workshop {
    /// Takes up the stored draft.
    pub fn load(storage: &dyn Storage) -> Self {
        let stored = storage.get(DRAFT);
        let steps = storage.get(DRAFT_STEPS).and_then(|steps| json::from_str(&steps).ok());
        let sheet = Sheet::new(stored.as_deref().unwrap_or(STARTER_DRAFT));
        Self { sheet, steps: steps.unwrap_or_default(), stored, last_key: None }
    }

    /// The draft as it stands.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The drafts that have been put aside, or came with a backup.
    pub fn other_drafts(&self, storage: &dyn Storage) -> Vec<String> {
        other_drafts(storage).into_iter().filter(|text| text != self.sheet.text()).collect()
    }

    /// Changes the draft, in a step of its own.
    pub fn change(&mut self, sheet: Sheet, storage: &mut dyn Storage) -> Result<(), StoreError> {
        self.step_to(sheet, false, storage)
    }

    /// Changes the draft by typing. A run of single keys, all adding or all deleting, is one step.
    pub fn type_in(&mut self, sheet: Sheet, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let length = |sheet: &Sheet| sheet.text().chars().count() as isize;
        let key = Some(length(&sheet) - length(&self.sheet)).filter(|growth| growth.abs() == 1);
        let shared = |one: &mut dyn Iterator<Item = (char, char)>| {
            one.take_while(|(old, new)| old == new).count() as isize
        };
        let (old, new) = (self.sheet.text().chars(), sheet.text().chars());
        let kept =
            shared(&mut old.clone().zip(new.clone())) + shared(&mut old.rev().zip(new.rev()));
        let key = key.filter(|_| kept >= length(&sheet).min(length(&self.sheet)));
        let stored = if key.is_some() && key == self.last_key {
            self.sheet = sheet;
            self.store(false, storage)
        } else {
            self.change(sheet, storage)
        };
        self.last_key = key;
        stored
    }

    /// Opens another draft, and keeps this one among the others.
    pub fn open(&mut self, text: &str, storage: &mut dyn Storage) -> Result<(), StoreError> {
        self.step_to(Sheet::new(text), true, storage)
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.steps.earlier.is_empty()
    }

    /// Whether there is a step to take again.
    pub fn can_redo(&self) -> bool {
        !self.steps.later.is_empty()
    }

    /// Takes back the last step.
    pub fn undo(&mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let Some(Step { text, is_other_draft }) = self.steps.earlier.pop() else { return Ok(()) };
        let left = self.leave_for(Sheet::new(&text), is_other_draft);
        self.steps.later.push(left);
        self.store(is_other_draft, storage)
    }

    /// Takes again the step last taken back.
    pub fn redo(&mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let Some(Step { text, is_other_draft }) = self.steps.later.pop() else { return Ok(()) };
        let left = self.leave_for(Sheet::new(&text), is_other_draft);
        self.steps.earlier.push(left);
        self.store(is_other_draft, storage)
    }

    fn step_to(
        &mut self,
        sheet: Sheet,
        is_other_draft: bool,
        storage: &mut dyn Storage,
    ) -> Result<(), StoreError> {
        if sheet == self.sheet {
            return Ok(());
        }
        let left = self.leave_for(sheet, is_other_draft);
        let Steps { earlier, later } = &mut self.steps;
        earlier.push(left);
        earlier.drain(..earlier.len().saturating_sub(MOST_STEPS));
        later.clear();
        self.store(is_other_draft, storage)
    }

    /// Returns the step that leads back.
    fn leave_for(&mut self, sheet: Sheet, is_other_draft: bool) -> Step {
        self.last_key = None;
        Step { text: std::mem::replace(&mut self.sheet, sheet).text().into(), is_other_draft }
    }

    fn store(&mut self, is_other_draft: bool, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let text = self.sheet.text();
        // Longer text is no puzzle, and the draft before it is more worth having.
        if text.len() > MAX_BYTES {
            return Ok(());
        }
        match is_other_draft || storage.get(DRAFT) != self.stored {
            true => swap_draft(storage, text),
            false => storage.set(DRAFT, text),
        }?;
        self.stored = Some(text.into());
        let kept = Steps { earlier: latest(&self.steps.earlier), later: latest(&self.steps.later) };
        storage.set(DRAFT_STEPS, &json::to_string(&kept))
    }
}

fn latest(steps: &[Step]) -> Vec<Step> {
    let mut bytes = 0;
    let too_many = steps.iter().rposition(|step| {
        bytes += step.text.len();
        bytes > MOST_KEPT_BYTES
    });
    steps[too_many.map_or(0, |last| last + 1)..].to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::MemoryStorage;

    fn typed(texts: &[&str], storage: &mut MemoryStorage) -> Workshop {
        let mut workshop = Workshop::load(storage);
        texts.iter().for_each(|text| workshop.type_in(Sheet::new(text), storage).unwrap());
        workshop
    }

    #[test]
    fn a_run_of_keys_is_one_step_and_every_step_outlasts_a_reload() {
        let storage = &mut MemoryStorage::default();
        typed(&["", "0", "03", "03 ", "03 1", "03 12", "n4 n55", "n4 n5", "n4 n"], storage);
        for expected in ["n4 n55", "03 12", "", STARTER_DRAFT] {
            Workshop::load(storage).undo(storage).unwrap();
            assert_eq!(Workshop::load(storage).sheet().text(), expected);
        }
        assert!(!Workshop::load(storage).can_undo());
        (0..4).for_each(|_| Workshop::load(storage).redo(storage).unwrap());
        assert_eq!(Workshop::load(storage).sheet().text(), "n4 n");
    }

    #[test]
    fn a_draft_that_another_replaces_is_kept_whichever_way_the_steps_go() {
        let storage = &mut MemoryStorage::default();
        let mut workshop = typed(&["mine"], storage);
        workshop.open("linked", storage).unwrap();
        assert_eq!(workshop.other_drafts(storage), ["mine"]);
        workshop.undo(storage).unwrap();
        workshop.change(Sheet::new("mine, changed"), storage).unwrap();
        assert_eq!(Workshop::load(storage).other_drafts(storage), ["linked"]);
    }

    #[test]
    fn two_tabs_keep_both_their_drafts() {
        let storage = &mut MemoryStorage::default();
        let mut first = typed(&["shared"], storage);
        typed(&["second"], storage);
        first.change(Sheet::new("first"), storage).unwrap();
        assert_eq!(first.other_drafts(storage), ["second"]);
    }

    #[test]
    fn a_paste_too_long_to_keep_leaves_the_draft_before_it() {
        let storage = &mut MemoryStorage::default();
        typed(&["mine", &"x".repeat(MAX_BYTES + 1)], storage);
        assert_eq!(Workshop::load(storage).sheet().text(), "mine");
    }
}
