//! The techniques that place a digit.

use super::{Position, Step, Technique};
use crate::sudoku::{Candidate, Digits, House};

/// A house has one blank.
pub(super) fn last_cell(at: &Position) -> Option<Step> {
    at.houses().find_map(|house| {
        let cell = (at.layout.cells_of(house) & at.blanks()).only()?;
        let candidate = last_mark(at, cell)?;
        Some(Step::placing(Technique::LastCell, candidate).within([house]))
    })
}

/// A digit has one place in a house.
pub(super) fn hidden(at: &Position, houses: &[House], technique: Technique) -> Option<Step> {
    houses.iter().find_map(|&house| {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for cell in (at.layout.cells_of(house) & at.blanks()).iter() {
            twice = twice | (once & at.digits[cell]);
            once = once | at.digits[cell];
        }
        let single = |digit| {
            Some(Candidate(at.places_in(house, digit).only()?, digit)).filter(|it| at.is_news(it))
        };
        Some(Step::placing(technique, (once - twice).iter().find_map(single)?).within([house]))
    })
}

/// A cell has one mark.
pub(super) fn naked(at: &Position) -> Option<Step> {
    at.blanks().iter().find_map(|cell| {
        let candidate = last_mark(at, cell)?;
        Some(Step::placing(Technique::NakedSingle, candidate).within(at.layout.around(cell)))
    })
}

fn last_mark(at: &Position, cell: usize) -> Option<Candidate> {
    Some(Candidate(cell, at.digits[cell].only()?)).filter(|mark| at.is_news(mark))
}
