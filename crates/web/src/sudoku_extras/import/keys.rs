//! Moving about the import dialog's grid by keyboard.

use web_sys::KeyboardEvent;

use super::bindings::{CLUE, CLUE_GRID};
use crate::shell::{Stage, dom};

pub(super) fn listen(stage: &Stage) {
    let Some(grid) = stage.find(CLUE_GRID) else { return };
    let stage = stage.clone();
    dom::listen(&grid, "keydown", move |event| _ = walk(event, &stage));
}

fn walk(event: &KeyboardEvent, stage: &Stage) -> Option<()> {
    let field = dom::around(event, "input")?;
    let cell: usize = field.get_attribute("data-value")?.parse().ok()?;
    let key = event.key();
    let step = match key.as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -9,
        "ArrowDown" => 9,
        "Backspace" => -isize::from(!dom::property(&field, "value").is_truthy()),
        _ => return None,
    };
    let next = stage.find(CLUE.at(cell.checked_add_signed(step)?).part)?;
    dom::focus(&next);
    // With its digit selected, Backspace goes on to delete that wherever the caret was.
    dom::set_property(&next, "selectionStart", 0);
    dom::set_property(&next, "selectionEnd", 1);
    if key != "Backspace" {
        event.prevent_default();
    }
    Some(())
}
