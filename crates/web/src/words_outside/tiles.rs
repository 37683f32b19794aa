//! The rows of tiles: buttons with one tab stop, and the keys that colour them.

use games_core::words::{
    Mark, Word,
    outside::{Sheet, colour},
};

use super::bindings::Action;
use crate::{games::words::mark_name, shell::Node};

/// `suspects` are the tiles that a fault is about.
pub(super) fn rows(sheet: &Sheet, cursor: usize, suspects: &[usize]) -> Vec<Node> {
    let cursor = if cursor < sheet.rows() * Word::LENGTH { cursor } else { 0 };
    let tile = |tile: usize| {
        let button = Node::button(Action::CycleTile, tile)
            .with("data-mark", mark_name(sheet.mark(tile)))
            .with("tabindex", if tile == cursor { 0 } else { -1 })
            .text(String::from_iter(sheet.letter(tile)));
        match suspects.contains(&tile) {
            true => button.class("suspect").with("aria-label", label(sheet, tile) + ", check this"),
            false => button.with("aria-label", label(sheet, tile)),
        }
    };
    let row = |row: usize| {
        Node::new("div")
            .with("role", "group")
            .with("aria-label", format!("Row {}", row + 1))
            .child(Node::new("span").with("aria-hidden", "true").text(row + 1))
            .children((0..Word::LENGTH).map(|place| tile(row * Word::LENGTH + place)))
    };
    (0..sheet.rows()).map(row).collect()
}

pub(super) fn label(sheet: &Sheet, tile: usize) -> String {
    let letter = sheet.letter(tile).map_or("No letter".into(), String::from);
    format!("{letter}, {}", colour(sheet.mark(tile)))
}

/// What a key does on a tile: any colour that it gives, and the tile to go on to.
pub(super) fn meaning_of(key: &str, tile: usize) -> Option<(Option<Mark>, usize)> {
    Some(match key.to_ascii_lowercase().as_str() {
        "g" | "3" => (Some(Mark::InPlace), tile + 1),
        "a" | "y" | "2" => (Some(Mark::Elsewhere), tile + 1),
        "x" | "b" | "1" => (Some(Mark::Absent), tile + 1),
        "arrowright" => (None, tile + 1),
        "arrowleft" => (None, tile.saturating_sub(1)),
        "arrowdown" => (None, tile + Word::LENGTH),
        "arrowup" => (None, tile.checked_sub(Word::LENGTH).unwrap_or(tile)),
        _ => return None,
    })
}
