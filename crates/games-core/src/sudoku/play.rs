//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Evidence, Grid, Level, Move, Proof, Removal, Setup, Sudoku};
use crate::{
    Budget, Game, Outcome, Random,
    session::{Dealt, ModeKey, Playable, Request, Source, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// Hundreds of times what a puzzle usually takes, and under a second's work.
const STEPS: u64 = 2_000_000;

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// How hard it is.
    pub level: Level,
    /// How its clues are taken out.
    pub removal: Removal,
}

impl Default for Params {
    fn default() -> Self {
        Self { level: Level::Easy, removal: Removal::Counted }
    }
}

impl Playable for Sudoku {
    type Params = Params;
    type Evidence = Evidence;
    type Proof = Proof;
    const UNDO: Undo = Undo::Free;
    const NEEDS_SOLVER: bool = true;

    fn params(setup: &Setup) -> Params {
        Params { level: setup.level.unwrap_or(Level::Easy), removal: setup.removal }
    }

    fn with_fault(params: Params) -> Params {
        Params { removal: Removal::Unchecked, ..params }
    }

    fn deal_at_once(_: &Request<Params>) -> Option<Setup> {
        None
    }

    fn search(request: Request<Params>) -> impl Iterator<Item = Option<Dealt<Setup, Evidence>>> {
        std::iter::once_with(move || {
            let (Params { level, removal }, mut budget) = (request.params, Budget::new(STEPS));
            let setup = match request.source {
                Source::Seed(seed) => {
                    Setup::deal(level, removal, &mut Random::new(seed), &mut budget)
                }
                Source::Daily(date) => Setup::daily(date, &mut budget),
            };
            Some(Dealt { setup: setup.ok()?, evidence: None })
        })
    }

    fn placeholder(_: &Request<Params>) -> Setup {
        Grid::EMPTY.into()
    }

    fn examine(setup: &Setup) -> Option<Evidence> {
        Some(Evidence::of(&setup.givens, &mut Budget::new(STEPS)).unwrap_or(Evidence::OutOfSteps))
    }

    fn proof(&self, setup: &Setup, _: &Origin, evidence: Option<&Evidence>) -> Proof {
        evidence.map_or(Proof::Counting, |evidence| evidence.proof(setup))
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        ModeKey::new(match setup.level {
            Some(Level::Easy) => "Easy",
            Some(Level::Medium) => "Medium",
            Some(Level::Hard) => "Hard",
            Some(Level::Expert) => "Expert",
            Some(Level::Master) => "Master",
            None => "Custom",
        })
    }

    fn standing(&self, elapsed_ms: u32) -> Standing {
        Standing { won: self.outcome() == Outcome::Won, score: Score::Millis(elapsed_ms) }
    }

    fn is_commitment(step: &Move) -> bool {
        matches!(step, Move::Put(_))
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        matches!(key, "Easy" | "Medium" | "Hard" | "Expert" | "Master")
            || (key == "Custom" && !is_daily)
    }

    /// The clock starts at the first move, and a pasted puzzle may need only one.
    fn can_score(result: &GameResult) -> bool {
        let can_be_instant = result.is_from_elsewhere() || result.mode == "Custom";
        matches!(result.score, Score::Millis(_)) && (can_be_instant || !result.is_instant_win())
    }
}
