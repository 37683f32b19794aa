//! How hard a daily is, read off the table that deals it.

use crate::{
    Date, Game,
    dice::{self, DiceLab},
    minefield::{Generator, Logic, Minefield},
    sudoku::{self, Level, Sudoku},
};

/// How hard a daily is, in its own game's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// The logic that a minefield takes.
    Minefield(Logic),
    /// A sudoku's level.
    Sudoku(Level),
    /// A dice puzzle's level, out of five.
    Dice(u8),
}

impl Difficulty {
    /// `None` for a game that sets the same task every day.
    pub fn of_daily(game: &str, date: Date) -> Option<Self> {
        match game {
            Minefield::ID => Some(Self::Minefield(Generator::daily_logic(date))),
            Sudoku::ID => Some(Self::Sudoku(sudoku::Setup::daily_level(date))),
            DiceLab::ID => Some(Self::Dice(dice::Daily::level(date))),
            _ => None,
        }
    }
}
