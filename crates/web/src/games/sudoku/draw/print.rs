//! Paper gets SVG, which is sharp at any size and never has the dark theme's colours. It is
//! written only when the page is printed.

use web_sys::Event;

use super::outline::{CELL, Line, Outline};
use crate::{
    games::sudoku::{
        bindings::{PRINTED, PRINTS_DIGITS},
        jobs::{Message, Table},
        wording,
    },
    shell::{Node, dom},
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
    let (game, givens) = (table.game(), &table.setup().givens);
    let grid = if table.controls().is_on(PRINTS_DIGITS) { game.grid() } else { givens };
    let Outline { rules, walls, cages, diagonals, sums, .. } = Outline::of(game.layout());
    let side = game.layout().variant().side() as i32 * CELL;
    let mut picture = Node::new("svg").with("viewBox", format!("0 0 {side} {side}"));
    for (class, lines) in
        [("rules", rules), ("rules", diagonals), ("cages", cages), ("walls", walls)]
    {
        let stroke = |[x, y, to_x, to_y]: Line| format!("M{x} {y} {to_x} {to_y}");
        let path = String::from_iter(lines.into_iter().map(stroke));
        picture = picture.child(Node::new("path").class(class).with("d", path));
    }
    for cell in game.layout().cells().iter() {
        let (x, y) = (cell as i32 % 9 * CELL, cell as i32 / 9 * CELL);
        let text = |class| Node::new("text").class(class).with("x", x).with("y", y);
        let digit = text(if givens[cell] == 0 { "own" } else { "clue" });
        let sum = (sums[cell] != 0).then(|| text("sum").text(sums[cell]));
        picture = picture.child(digit.text(wording::digit(grid[cell]))).children(sum);
    }
    Node::patch(&paper, &[], &[picture]);
}
