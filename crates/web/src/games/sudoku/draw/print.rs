//! Paper gets HTML, which is sharp at any size and never has the dark theme's colours. It is
//! written only when the page is printed.

use web_sys::Event;

use crate::{
    games::sudoku::{
        bindings::{PRINTED, PRINTS_DIGITS},
        jobs::{Message, Table},
        wording,
    },
    shell::dom,
};

/// For printing from the browser's own menu.
pub(crate) fn listen(table: &Table) {
    let send = table.sender();
    dom::listen(&dom::window(), "beforeprint", move |_: &Event| send(Message::AboutToPrint));
}

pub(crate) fn start(table: &Table) {
    dom::close_dialogs();
    // The browser's event comes during this call, when the view is busy and would not hear it.
    fill(table);
    let _ = dom::window().print();
}

pub(crate) fn fill(table: &Table) {
    let Some(paper) = table.stage().find(PRINTED) else { return };
    paper.set_text_content(None);
    let givens = &table.setup().givens;
    let grid = if table.controls().is_on(PRINTS_DIGITS) { table.game().grid() } else { givens };
    for cell in 0..81 {
        let tag = if givens[cell] == 0 { "i" } else { "b" };
        if let Ok(square) = dom::document().create_element(tag) {
            square.set_text_content(Some(wording::digit(grid[cell])));
            let _ = paper.append_child(&square);
        }
    }
}
