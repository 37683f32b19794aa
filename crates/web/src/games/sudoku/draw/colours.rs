//! The player's nine colours. Each has a shape too, for those who cannot tell them apart.

use games_core::sudoku::Digits;

use crate::{
    games::sudoku::wording,
    shell::{Node, Painter, Rect},
};

/// Each has room for a digit, so that it can stand behind a note.
const SHAPES: [&str; 9] = [
    "M12 1a11 11 0 1 0 .1 0",
    "M2 2h20v20H2z",
    "M12-2l14 14-14 14-14-14z",
    "M12-3l14 25H-2z",
    "M12 27l14-25H-2z",
    "M7 0h10v7h7v10h-7v7H7v-7H0V7h7z",
    "M1 1h22l-6 11 6 11H1l6-11z",
    "M0 6h24v12H0z",
    "M6 0h12v24H6z",
];

/// The CSS property of a colour from 1. Later ones go round again.
pub(super) fn property(colour: u8) -> String {
    format!("sudoku-colour-{}", (colour - 1) % 9 + 1)
}

fn shape(colour: u8) -> &'static str {
    SHAPES[usize::from(colour - 1)]
}

/// Fills a cell with a stripe of each colour.
pub(super) fn stripes(painter: &Painter, cell: Rect, colours: Digits, has_pattern: bool) {
    // One colour takes two stripes, so that its pattern keeps clear of the middle.
    let count = colours.len().max(2);
    let width = cell.width / count as f64;
    for (index, colour) in colours.iter().cycle().take(count).enumerate() {
        let stripe = Rect { x: cell.x + width * index as f64, width, ..cell };
        painter.fill(stripe, 0.0, &property(colour));
        for down in [0.25, 0.75].into_iter().filter(|_| has_pattern) {
            let rect = Rect::around(stripe.point(0.5, down), width * 0.56, width * 0.56);
            painter.icon(shape(colour), rect, "sudoku-pattern");
        }
    }
}

/// The ground of a coloured note.
pub(super) fn badge(painter: &Painter, rect: Rect, colour: u8, has_pattern: bool) {
    let path = shape(if has_pattern { colour } else { 1 });
    painter.icon(path, rect, &property(colour));
    painter.line_icon(path, rect, 1.4, "muted");
}

/// What a key shows while it colours.
pub(crate) fn swatch(colour: u8) -> Node {
    let style = format!("background:var(--{})", property(colour));
    let picture = Node::new("svg").with("viewBox", "-18 -18 60 60").with("style", style);
    let named = picture.with("role", "img").with("aria-label", wording::colour(colour));
    named.child(Node::new("path").with("d", shape(colour)))
}
