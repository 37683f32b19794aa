//! What modes, puzzles and saved games are called in the results.
//!
//! What is stored holds keys, which can never change. A label can.

use games_core::{
    dice::LabPuzzle,
    store::{Origin, Progress},
};

use crate::shell::format;

/// Most keys were release 1's labels, and still read well enough to serve as their own.
pub(crate) fn mode<'a>(game: &str, key: &'a str) -> &'a str {
    match (game, key) {
        ("blocks", "Two minutes") => "2 minutes",
        ("2048" | "dice", "Daily") => "Dailies",
        _ => key,
    }
}

pub(crate) fn puzzle(slug: &str) -> String {
    LabPuzzle::find(slug).map_or(slug.into(), |puzzle| puzzle.puzzle().name.clone())
}

pub(crate) fn game_in_progress(slot: &str, progress: &Progress) -> String {
    let date = format::date(progress.date);
    match progress.origin(slot) {
        Origin::Daily(_) => format!("Daily of {date}"),
        Origin::Puzzle(slug) => puzzle(&slug),
        Origin::Link => format!("Custom board begun {date}"),
        Origin::Dealt => format!("Game begun {date}"),
    }
}
