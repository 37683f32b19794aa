//! What was entered, whether or not it makes sense yet.

use serde::{Deserialize, Serialize};

use super::{
    fault::{self, Fault},
    game::Game,
    paste::{self, PasteError},
};
use crate::{
    english::sentence,
    words::{Mark, Mode, Row, Word, Words},
};

const MARKS: [Mark; 3] = [Mark::Absent, Mark::Elsewhere, Mark::InPlace];
const TILES: usize = Words::GUESSES * Word::LENGTH;

/// Tiles are numbered row by row, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// The guesses as they were typed, with anything but letters between them.
    pub guesses: String,
    /// The answer as it was typed, or nothing.
    pub answer: String,
    /// Which guesses a hint may suggest.
    pub mode: Mode,
    /// For each tile: 0 grey, 1 amber, 2 green.
    colours: [u8; TILES],
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            guesses: String::new(),
            answer: String::new(),
            mode: Mode::Normal,
            colours: [0; TILES],
        }
    }
}

impl Sheet {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.guesses.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty())
    }

    /// Replaces the guesses. Words that are deleted take their colours with them, except for a
    /// last one that is rubbed out letter by letter, to be typed again.
    pub fn retype(&mut self, guesses: &str) {
        let before =
            Self { guesses: std::mem::replace(&mut self.guesses, guesses.into()), ..self.clone() };
        let (old, new) = (Vec::from_iter(before.words()), Vec::from_iter(self.words()));
        let kept = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let is_deletion = old.len() > new.len() && old.ends_with(&new[kept..]);
        if is_deletion && (kept < new.len() || old[kept].len() > 1) {
            let tile_of = |row: usize| row.min(Words::GUESSES) * Word::LENGTH;
            let (from, to) = (tile_of(kept), tile_of(kept + old.len() - new.len()));
            self.colours[from..to].fill(0);
            self.colours[from..].rotate_left(to - from);
        }
    }

    /// How many rows have a word, or a colour that is waiting for one.
    pub fn rows(&self) -> usize {
        let last_coloured = (0..TILES).rfind(|&tile| self.mark(tile) != Mark::Absent);
        let coloured = last_coloured.map_or(0, |tile| tile / Word::LENGTH + 1);
        coloured.max(self.words().count()).min(Words::GUESSES)
    }

    /// Whether nothing has been entered.
    pub fn is_blank(&self) -> bool {
        self.rows() == 0 && self.answer.is_empty()
    }

    /// The capital on a tile, if it has been typed.
    pub fn letter(&self, tile: usize) -> Option<char> {
        let letter = self.words().nth(tile / Word::LENGTH)?.chars().nth(tile % Word::LENGTH)?;
        Some(letter.to_ascii_uppercase())
    }

    /// The colour of a tile.
    pub fn mark(&self, tile: usize) -> Mark {
        let stored = self.colours.get(tile).and_then(|&colour| MARKS.get(usize::from(colour)));
        stored.copied().unwrap_or(Mark::Absent)
    }

    /// Colours a tile.
    pub fn set_mark(&mut self, tile: usize, mark: Mark) {
        if let Some(colour) = self.colours.get_mut(tile) {
            *colour = mark as u8;
        }
    }

    /// From grey to amber, to green, and to grey again.
    pub fn cycle_mark(&mut self, tile: usize) {
        self.set_mark(tile, MARKS[(self.mark(tile) as usize + 1) % MARKS.len()]);
    }

    /// Takes every colour from a shared grid, and any words beside it. A refusal changes nothing.
    pub fn paste(&mut self, text: &str) -> Result<(), PasteError> {
        let grid = paste::read(text)?;
        self.colours = [0; TILES];
        for (tile, &mark) in grid.colours.as_flattened().iter().enumerate() {
            self.set_mark(tile, mark);
        }
        if let Some(guesses) = grid.guesses {
            self.guesses = guesses;
        }
        Ok(())
    }

    /// The game of the rows that are complete. A last word that is still being typed is left out,
    /// and so is such an answer.
    pub fn check(&self) -> Result<Game, Fault> {
        let mut words = Vec::from_iter(self.words());
        if words.len() > Words::GUESSES {
            let text = format!("A game has six guesses at most, but here are {}.", words.len());
            return Err(Fault { text, tiles: Vec::new() });
        }
        words.pop_if(|last| is_unfinished(last));
        let row = |(row, word): (usize, &str)| match word.parse() {
            Ok(guess) => {
                let mark = |place| self.mark(row * Word::LENGTH + place);
                Ok(Row::reported(guess, std::array::from_fn(mark)))
            }
            Err(cause) => Err(Fault {
                text: sentence(format_args!("row {} cannot be read: {cause}", row + 1)),
                tiles: fault::tiles_of(row).collect(),
            }),
        };
        let rows: Vec<Row> = words.into_iter().enumerate().map(row).collect::<Result<_, _>>()?;
        let typed = Some(self.answer.trim()).filter(|answer| !is_unfinished(answer));
        let answer = typed.map(str::parse).transpose().map_err(|cause| Fault {
            text: sentence(format_args!("the answer cannot be read: {cause}")),
            tiles: Vec::new(),
        })?;
        Game::new(rows, answer, self.mode)
    }
}

fn is_unfinished(word: &str) -> bool {
    word.len() < Word::LENGTH && word.bytes().all(|letter| letter.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_follow_their_word_and_go_when_it_is_deleted() {
        let first_tiles = |edits: &[&str]| {
            let mut sheet = Sheet { guesses: "slate crony".into(), ..Sheet::default() };
            sheet.set_mark(0, Mark::InPlace);
            sheet.set_mark(5, Mark::Elsewhere);
            edits.iter().for_each(|text| sheet.retype(text));
            [0, 5].map(|tile| sheet.colours[tile])
        };
        assert_eq!(first_tiles(&["crony"]), [1, 0]);
        assert_eq!(first_tiles(&["slate"]), [2, 0]);
        assert_eq!(first_tiles(&[""]), [0, 0]);
        assert_eq!(first_tiles(&["slate c", "slate ", "slate corny"]), [2, 1]);
        assert_eq!(first_tiles(&["slatecrony", "slate crony"]), [2, 1]);
    }
}
