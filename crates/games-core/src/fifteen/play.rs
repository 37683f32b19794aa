//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Fifteen, Proof, Setup, Shuffle, Size};
use crate::{
    json,
    session::{ModeKey, Playable, Request, Standing, Undo},
    store::{Details, GameResult, Origin, Score},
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
    /// Par, once it is proved. The proof line does not wait for it.
    type Evidence = u32;
    type Proof = Proof;
    const UNDO: Undo = Undo::Helps;
    const KEEPS_DETAILS: bool = true;
    const KEEPS_PAR: bool = true;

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

    fn proof(&self, setup: &Setup, _: &Origin, _: Option<&u32>) -> Proof {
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

    fn details(&self, elapsed_ms: u32, par: Option<&u32>) -> Details {
        // The clock starts at the first move, so a win in one has no time.
        let ms = (elapsed_ms > 0).then_some(elapsed_ms);
        Details { ms, par: par.copied(), ..Details::default() }
    }

    /// A detour must be walked back, so a win is over par by an even number of moves.
    fn can_have(details: Details, result: &GameResult) -> bool {
        let moves = result.score.value();
        let is_par = |par| (1..=moves).contains(&par) && (moves - par).is_multiple_of(2);
        !details.no_flags && details.ms != Some(0) && details.par.is_none_or(is_par)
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
