//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Merge, Proof, Setup, Size, Twenty48};
use crate::{
    Direction,
    session::{ModeKey, Playable, Request, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// When equal tiles join.
    pub merge: Merge,
    /// How large the board is. The daily is always 4 × 4.
    #[serde(default)]
    pub size: Size,
}

impl Default for Params {
    fn default() -> Self {
        Self { merge: Merge::Once, size: Size::Four }
    }
}

impl Playable for Twenty48 {
    type Params = Params;
    type Evidence = ();
    type Proof = Proof;
    const UNDO: Undo = Undo::Helps;

    fn params(setup: &Setup) -> Params {
        Params { merge: setup.merge, size: setup.board.size() }
    }

    fn with_fault(params: Params) -> Params {
        Params { merge: Merge::Repeatedly, ..params }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        let Params { merge, size } = request.params;
        Some(request.source.deal(|random| Setup::deal_sized(size, merge, random), Setup::daily))
    }

    fn proof(&self, setup: &Setup, _: &Origin, _: Option<&()>) -> Proof {
        Proof::of(self, setup)
    }

    /// A daily has a lower goal.
    fn mode_key(setup: &Setup, origin: &Origin) -> ModeKey {
        ModeKey::new(if matches!(origin, Origin::Daily(_)) {
            "Daily"
        } else {
            key_of(setup.board.size())
        })
    }

    fn standing(&self, _: u32) -> Standing {
        Standing { won: self.has_reached_goal(), score: Score::Points(self.score()) }
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        if is_daily { key == "Daily" } else { Size::ALL.map(key_of).contains(&key) }
    }

    fn can_score(result: &GameResult) -> bool {
        // Every merge scores the tile that it makes, and the smallest is a 4.
        matches!(result.score, Score::Points(points) if points % 4 == 0)
            && (result.is_from_elsewhere() || !result.is_instant_win())
    }

    fn pace(_: &Direction) -> u32 {
        200
    }
}

fn key_of(size: Size) -> &'static str {
    match size {
        Size::Three => "3 × 3",
        Size::Four => "Classic",
        Size::Five => "5 × 5",
        Size::Six => "6 × 6",
    }
}
