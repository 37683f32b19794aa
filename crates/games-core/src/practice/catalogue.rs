//! Every topic of every game.

use super::{Drilled, Topic};
use crate::{
    blocks::Blocks, dice::DiceLab, fifteen::Fifteen, minefield::Minefield, sudoku::Sudoku,
    twenty48::Twenty48, words::Words,
};

/// Each game's topics, easiest first.
pub const GAMES: [&[Topic]; 7] = [
    Minefield::TOPICS,
    Twenty48::TOPICS,
    Words::TOPICS,
    Blocks::TOPICS,
    Sudoku::TOPICS,
    Fifteen::TOPICS,
    DiceLab::TOPICS,
];

impl Topic {
    /// All of them, game by game.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GAMES.into_iter().flatten()
    }

    /// The topic of a game's ID and a key.
    pub fn named(game: &str, key: &str) -> Option<&'static Self> {
        Self::all().find(|topic| topic.game == game && topic.key == key)
    }
}
