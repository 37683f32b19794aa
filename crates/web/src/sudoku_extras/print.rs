//! Paper gets SVG, which is sharp at any size and never has the dark theme's colours.

use games_core::{History, sudoku::Sudoku};

use crate::{
    games::sudoku::{
        draw::outline::{CELL, Line, Outline},
        wording,
    },
    shell::Node,
};

/// The clues, with or without the player's digits, and then a variant's rule.
pub(super) fn sheet(history: &History<Sudoku>, has_digits: bool) -> Vec<Node> {
    let setup = &history.record().setup;
    let rule = setup.is_variant().then(|| Node::new("p").text(wording::rule(setup.variant)));
    [picture(history, has_digits)].into_iter().chain(rule).collect()
}

fn picture(history: &History<Sudoku>, has_digits: bool) -> Node {
    let (game, givens) = (history.game(), &history.record().setup.givens);
    let grid = if has_digits { game.grid() } else { givens };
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
    picture
}
