//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Merge, Proof, Setup, Twenty48};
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
}

impl Default for Params {
    fn default() -> Self {
        Self { merge: Merge::Once }
    }
}

impl Playable for Twenty48 {
    type Params = Params;
    type Evidence = ();
    type Proof = Proof;
    const UNDO: Undo = Undo::Helps;

    fn params(setup: &Setup) -> Params {
        Params { merge: setup.merge }
    }

    fn with_fault(_: Params) -> Params {
        Params { merge: Merge::Repeatedly }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        Some(request.source.deal(|random| Setup::deal(request.params.merge, random), Setup::daily))
    }

    fn proof(&self, setup: &Setup, _: &Origin, _: Option<&()>) -> Proof {
        Proof::of(self, setup)
    }

    /// A daily has a lower goal.
    fn mode_key(_: &Setup, origin: &Origin) -> ModeKey {
        ModeKey::new(if matches!(origin, Origin::Daily(_)) { "Daily" } else { "Classic" })
    }

    fn standing(&self, _: u32) -> Standing {
        Standing { won: self.has_reached_goal(), score: Score::Points(self.score()) }
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        key == if is_daily { "Daily" } else { "Classic" }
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
