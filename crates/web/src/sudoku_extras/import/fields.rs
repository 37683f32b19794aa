//! The import dialog's grid of fields, and moving about it by keyboard.

use web_sys::KeyboardEvent;

use super::bindings::{CLUE, CLUE_GRID};
use crate::shell::{Node, Stage, dom};

pub(super) fn mount(stage: &Stage) {
    let Some(grid) = stage.find(CLUE_GRID) else { return };
    Node::patch(&grid, &[], &Vec::from_iter((0..81).map(field)));
    let stage = stage.clone();
    dom::listen(&grid, "keydown", move |event| _ = walk(event, &stage));
}

fn field(cell: usize) -> Node {
    let input = Node::new("input").with("name", CLUE.name()).with("data-value", cell);
    let label = format!("Row {}, column {}", cell / 9 + 1, cell % 9 + 1);
    input.with("inputmode", "numeric").with("autocomplete", "off").with("aria-label", label)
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
