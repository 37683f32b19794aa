//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Blocks, Dealer, Mode, Move, Proof, Setup};
use crate::{
    Game, Outcome,
    session::{ModeKey, Playable, Request, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// What it is played for.
    pub mode: Mode,
    /// How its pieces are chosen.
    pub dealer: Dealer,
}

impl Default for Params {
    fn default() -> Self {
        Self { mode: Mode::Marathon, dealer: Dealer::Bag }
    }
}

impl Playable for Blocks {
    type Params = Params;
    type Evidence = ();
    type Proof = Proof;
    const HAS_TIMED_MOVES: bool = true;
    const UNDO: Undo = Undo::Never;

    fn params(setup: &Setup) -> Params {
        Params { mode: setup.mode, dealer: setup.dealer }
    }

    fn with_fault(params: Params) -> Params {
        Params { dealer: Dealer::Independent, ..params }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        let Params { mode, dealer } = request.params;
        Some(request.source.deal(|random| Setup::deal(mode, dealer, random), Setup::daily))
    }

    fn proof(&self, setup: &Setup, _: &Origin, _: Option<&()>) -> Proof {
        Proof::of(self, setup)
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        ModeKey::new(match setup.mode {
            Mode::Marathon => "Marathon",
            Mode::Sprint => "Sprint",
            Mode::Attack => "Two minutes",
            Mode::Practice => "Practice",
        })
    }

    /// The game keeps its own time, in its moves.
    fn standing(&self, _: u32) -> Standing {
        let score = match self.mode() {
            Mode::Sprint => Score::Millis(self.elapsed_ms()),
            Mode::Marathon | Mode::Attack | Mode::Practice => Score::Points(self.score()),
        };
        Standing { won: self.outcome() == Outcome::Won, score }
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        key == "Two minutes" || (!is_daily && matches!(key, "Marathon" | "Sprint" | "Practice"))
    }

    fn can_score(result: &GameResult) -> bool {
        match result.score {
            Score::Millis(_) if result.is_instant_win() => false,
            Score::Millis(_) => result.mode == "Sprint" || result.is_from_elsewhere(),
            Score::Points(_) => result.mode != "Sprint",
            Score::Moves(_) | Score::Guesses(_) => false,
        }
    }

    fn pace(&Move(wait_ms, _): &Move) -> u32 {
        wait_ms.into()
    }
}
