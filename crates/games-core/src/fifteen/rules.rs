use serde::{Deserialize, Serialize};

use super::{Board, Error, Shuffle, Slide};
use crate::{Game, Outcome};

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The first position.
    pub board: Board,
    /// How it was made, or `None` if it was typed in. No proof rests on this.
    pub shuffle: Option<Shuffle>,
}

/// A game of Fifteen. A move is the number of the tile to slide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fifteen {
    board: Board,
    steps: u32,
}

impl Fifteen {
    /// The present position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Moves so far, counted as solvers count them: sliding three tiles is three.
    pub fn steps(&self) -> u32 {
        self.steps
    }
}

impl Game for Fifteen {
    const ID: &'static str = "fifteen";
    type Setup = Setup;
    type Move = u8;
    type Effect = Slide;
    type Error = Error;

    fn start(setup: &Setup) -> Result<Self, Error> {
        Ok(Self { board: setup.board.clone(), steps: 0 })
    }

    fn play(&mut self, &tile: &u8) -> Result<Slide, Error> {
        if self.board.is_solved() {
            return Err(Error::Solved);
        }
        let slide = self.board.slide(tile)?;
        self.steps += slide.tiles.len() as u32;
        Ok(slide)
    }

    fn outcome(&self) -> Outcome {
        if self.board.is_solved() { Outcome::Won } else { Outcome::Playing }
    }

    fn is_broken(setup: &Setup) -> bool {
        setup.shuffle.is_some_and(Shuffle::is_broken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{History, Random, fifteen::Size, testing::assert_record_is_robust};

    #[test]
    fn counts_each_tile_moved_and_stops_when_solved() {
        let board = Board::try_from(vec![1, 2, 3, 4, 5, 6, 0, 7, 8]).unwrap();
        let mut game = Fifteen::start(&Setup { board, shuffle: None }).unwrap();
        game.play(&8).unwrap();
        assert_eq!((game.steps(), game.outcome()), (2, Outcome::Won));
        assert_eq!(game.play(&8), Err(Error::Solved));
    }

    #[test]
    fn damaged_records_never_panic() {
        let setup = Setup::deal(Size::Four, Shuffle::Walk, &mut Random::new(1));
        let mut history = History::<Fifteen>::start(setup).unwrap();
        let played = (1..16).filter(|&tile| history.play(tile).is_ok()).count();
        assert!(played > 0);
        assert_record_is_robust(history.record());
    }
}
