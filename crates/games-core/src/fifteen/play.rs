//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Fifteen, Proof, Setup, Shuffle, Size};
use crate::{
    json,
    session::{ModeKey, Playable, Request, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// The tray.
    pub size: Size,
    /// How the tiles are mixed.
    pub shuffle: Shuffle,
}

impl Default for Params {
    fn default() -> Self {
        Self { size: Size::Four, shuffle: Shuffle::Walk }
    }
}

impl Playable for Fifteen {
    type Params = Params;
    type Evidence = ();
    type Proof = Proof;
    const UNDO: Undo = Undo::Helps;

    fn params(setup: &Setup) -> Params {
        Params { size: setup.board.size(), shuffle: setup.shuffle.unwrap_or(Shuffle::Walk) }
    }

    fn with_fault(params: Params) -> Params {
        Params { shuffle: Shuffle::Array, ..params }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        let Params { size, shuffle } = request.params;
        Some(request.source.deal(|random| Setup::deal(size, shuffle, random), Setup::daily))
    }

    fn proof(&self, setup: &Setup, _: &Origin, _: Option<&()>) -> Proof {
        Proof::of(self, setup)
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        ModeKey::new(match setup.board.size() {
            Size::Three => "3 × 3",
            Size::Four => "4 × 4",
            Size::Five => "5 × 5",
        })
    }

    fn likeness(setup: &Setup) -> Option<String> {
        Some(json::to_string(&setup.board))
    }

    fn standing(&self, _: u32) -> Standing {
        Standing { won: self.board().is_solved(), score: Score::Moves(self.steps()) }
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        key == "4 × 4" || (!is_daily && matches!(key, "3 × 3" | "5 × 5"))
    }

    /// Release 1 counted a link to a solved tray as a win.
    fn can_score(result: &GameResult) -> bool {
        matches!(result.score, Score::Moves(_))
            && (result.is_from_elsewhere() || !result.is_instant_win())
    }
}
