use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

/// A position in a game, and the rules that lead from it to the next.
///
/// Setups and moves arrive from links and saves, so [`start`](Game::start) and
/// [`play`](Game::play) refuse anything malformed and never panic.
pub trait Game: Clone {
    /// Names the game in records and addresses. It never changes.
    const ID: &'static str;

    /// All that is decided before the first move. It holds the literal board wherever there is
    /// one, so that a better generator never changes a saved game.
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// One thing that a player does.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// What a move did, so that it can be animated and spoken without comparing positions.
    type Effect;
    /// Why a setup or a move is refused, in words fit for a player.
    type Error: std::error::Error;

    /// Checks a setup and returns its first position.
    fn start(setup: &Self::Setup) -> Result<Self, Self::Error>;

    /// Makes a move. A refused move leaves the position as it was.
    fn play(&mut self, step: &Self::Move) -> Result<Self::Effect, Self::Error>;

    /// Whether the game is over, and how.
    fn outcome(&self) -> Outcome;

    /// Whether the setup asks for the deliberately wrong version. Such games are never saved.
    fn is_broken(setup: &Self::Setup) -> bool;

    /// The oldest format version that can hold the setup. It is stored and shared as that, so that
    /// a release which would misread it refuses it instead.
    fn format_version(_setup: &Self::Setup) -> u32 {
        1
    }

    /// The same for its moves, in a game that has gained some since release 1.
    fn version_of_moves(_moves: &[Self::Move]) -> u32 {
        1
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There are moves to make.
    Playing,
    /// Over, with the goal met.
    Won,
    /// Over, with the goal missed.
    Lost,
}

impl Outcome {
    /// True once the game is won or lost.
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}
