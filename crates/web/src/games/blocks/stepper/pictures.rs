//! Pieces as SVG.

use games_core::blocks::Piece;

use crate::shell::Node;

/// A piece's squares, in a picture whose floor is at y = 0.
pub(super) fn squares(piece: Piece, class: &str) -> Node {
    let path: String = piece.squares().map(|(x, y)| format!("M{x} {}h1v1h-1z", -1 - y)).concat();
    Node::new("path").class(class).with("d", path)
}

pub(super) fn picture(view_box: &str, label: impl std::fmt::Display) -> Node {
    Node::new("svg").with("viewBox", view_box).with("role", "img").with("aria-label", label)
}
