//! How the game is dealt and counted.

use super::{Evidence, Grid, Level, Move, Params, Proof, Removal, Setup, Sudoku, Variant};
use crate::{
    Budget, Game, Outcome, Random,
    session::{Dealt, ModeKey, Playable, Request, Source, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// Hundreds of times what a puzzle usually takes, and under a second's work.
const STEPS: u64 = 2_000_000;

/// How the variant's mode keys begin. Results are stored under them, so they never change.
fn key_prefix(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "",
        Variant::Killer => "Killer ",
        Variant::Jigsaw => "Jigsaw ",
        Variant::Diagonal => "Diagonal ",
        Variant::Mini => "Mini ",
    }
}

impl Sudoku {
    /// A classic puzzle, whatever variant is asked for. `None` if the search gave up.
    #[doc(hidden)]
    pub fn deal_classic(request: &Request<Params>) -> Option<Setup> {
        let (Params { level, removal, .. }, budget) = (request.params, &mut Budget::new(STEPS));
        match request.source {
            Source::Seed(seed) => Setup::deal(level, removal, &mut Random::new(seed), budget).ok(),
            Source::Daily(date) => Setup::daily(date, budget).ok(),
        }
    }
}

impl Playable for Sudoku {
    type Params = Params;
    type Evidence = Evidence;
    type Proof = Proof;
    const UNDO: Undo = Undo::Free;
    const NEEDS_SOLVER: bool = true;

    fn params(setup: &Setup) -> Params {
        let level = setup.level.unwrap_or(Level::Easy);
        Params { level, removal: setup.removal, variant: setup.variant }
    }

    fn with_fault(params: Params) -> Params {
        Params { removal: Removal::Unchecked, ..params }
    }

    fn deal_at_once(_: &Request<Params>) -> Option<Setup> {
        None
    }

    fn search(request: Request<Params>) -> impl Iterator<Item = Option<Dealt<Setup, Evidence>>> {
        std::iter::once_with(move || {
            let setup = match request.source {
                Source::Seed(seed) if !Self::suits_dealer(&request) => {
                    request.params.deal(&mut Random::new(seed), &mut Budget::new(STEPS)).ok()
                }
                _ => Self::deal_classic(&request),
            };
            Some(Dealt { setup: setup?, evidence: None })
        })
    }

    fn suits_dealer(request: &Request<Params>) -> bool {
        request.params.variant.is_classic() || matches!(request.source, Source::Daily(_))
    }

    fn placeholder(request: &Request<Params>) -> Setup {
        // Cages and regions are not known until they are dealt.
        match (&request.source, request.params.variant) {
            (Source::Seed(_), variant @ (Variant::Diagonal | Variant::Mini)) => {
                Setup { variant, ..Grid::EMPTY.into() }
            }
            _ => Grid::EMPTY.into(),
        }
    }

    fn examine(setup: &Setup) -> Option<Evidence> {
        let found = Evidence::of(&*setup.layout().ok()?, &setup.givens, &mut Budget::new(STEPS));
        Some(found.unwrap_or(Evidence::OutOfSteps))
    }

    fn proof(&self, setup: &Setup, _: &Origin, evidence: Option<&Evidence>) -> Proof {
        evidence.map_or(Proof::Counting, |evidence| evidence.proof(setup))
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        let level = match setup.level {
            Some(Level::Easy) => "Easy",
            Some(Level::Medium) => "Medium",
            Some(Level::Hard) => "Hard",
            Some(Level::Expert) => "Expert",
            Some(Level::Master) => "Master",
            None => "Custom",
        };
        ModeKey::new(String::from(key_prefix(setup.variant)) + level)
    }

    fn standing(&self, elapsed_ms: u32) -> Standing {
        Standing { won: self.outcome() == Outcome::Won, score: Score::Millis(elapsed_ms) }
    }

    fn is_commitment(step: &Move) -> bool {
        step.writes_a_digit()
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        let is_level = |key: &str| matches!(key, "Easy" | "Medium" | "Hard" | "Expert" | "Master");
        if is_daily {
            return is_level(key);
        }
        let mut levels = Variant::ALL.into_iter().filter_map(|it| key.strip_prefix(key_prefix(it)));
        levels.any(|level| is_level(level) || level == "Custom")
    }

    /// The clock starts at the first move, and a pasted puzzle may need only one.
    fn can_score(result: &GameResult) -> bool {
        let can_be_instant = result.is_from_elsewhere() || result.mode.ends_with("Custom");
        matches!(result.score, Score::Millis(_)) && (can_be_instant || !result.is_instant_win())
    }
}
