//! What the dialogs know of the table.

use games_core::{History, Record, dice::DiceLab};

use crate::{
    games::dice::bindings::{RECORD, ROOT},
    shell::dom,
};

/// The game so far, unless a board is awaited.
pub(super) fn game() -> Option<History<DiceLab>> {
    let json = dom::find(&dom::page(), &ROOT.selector())?.get_attribute(RECORD)?;
    History::replay(Record::from_json(&json).ok()?).ok()
}
