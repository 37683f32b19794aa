//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Daily, DailySearch, Dealer, DiceLab, LabPuzzle, Proof, Puzzle, Report, STEPS, Setup,
    Tile, solve,
};
use crate::{
    Budget, Game, Outcome, Random,
    session::{Dealt, ModeKey, Playable, Request, Source, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// Only its outline is meant to be drawn.
const PLACEHOLDER: &str = "goal: own 9\n.. 02 n1 n1\nn1 n1 n1 n1\n.. n1 n1 n1";

/// What is chosen before a random map is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// Whether the solver checks it.
    pub dealer: Dealer,
}

impl Default for Params {
    fn default() -> Self {
        Self { dealer: Dealer::Proved }
    }
}

impl Playable for DiceLab {
    type Params = Params;
    type Evidence = Report;
    type Proof = Proof;
    const UNDO: Undo = Undo::Free;
    const NEEDS_SOLVER: bool = true;

    fn params(setup: &Setup) -> Params {
        Params { dealer: if Self::is_broken(setup) { Dealer::Unchecked } else { Dealer::Proved } }
    }

    fn with_fault(_: Params) -> Params {
        Params { dealer: Dealer::Unchecked }
    }

    fn deal_at_once(_: &Request<Params>) -> Option<Setup> {
        None
    }

    fn search(request: Request<Params>) -> impl Iterator<Item = Option<Dealt<Setup, Report>>> {
        let slices: Box<dyn Iterator<Item = Option<Setup>>> = match request.source {
            Source::Daily(date) => Box::new(
                DailySearch::new(date, Daily::STEPS)
                    .map(|daily| daily?.puzzle().cloned().map(Setup::from)),
            ),
            Source::Seed(seed) => Box::new(std::iter::once_with(move || {
                request.params.dealer.deal(&mut Random::new(seed), &mut Budget::new(STEPS)).ok()
            })),
        };
        slices.map(|setup| Some(Dealt { setup: setup?, evidence: None }))
    }

    fn puzzle(name: &str) -> Option<Setup> {
        LabPuzzle::find(name).map(|shipped| shipped.puzzle().into())
    }

    fn placeholder(_: &Request<Params>) -> Setup {
        let Ok(puzzle) = PLACEHOLDER.parse::<Puzzle>() else {
            panic!("the placeholder is malformed")
        };
        puzzle.into()
    }

    fn examine(setup: &Setup) -> Option<Report> {
        Some(solve(setup.puzzle(), &mut Budget::new(STEPS)))
    }

    fn proof(&self, setup: &Setup, origin: &Origin, report: Option<&Report>) -> Proof {
        report.map_or(Proof::Searching, |report| Proof::of(setup, origin, report))
    }

    fn mode_key(setup: &Setup, origin: &Origin) -> ModeKey {
        match origin {
            Origin::Puzzle(_) => ModeKey::new(&setup.puzzle().lab),
            Origin::Daily(_) => ModeKey::new("Daily"),
            // A random map may be of any difficulty, like a linked one.
            Origin::Dealt | Origin::Link | Origin::Review => ModeKey::outside_boards(),
        }
    }

    /// The tiles alone: a copy under another name, or moved along the grid, has the same solution.
    fn likeness(setup: &Setup) -> Option<String> {
        Some(setup.puzzle().tiles.iter().map(Tile::to_string).collect())
    }

    fn standing(&self, _: u32) -> Standing {
        Standing { won: self.outcome() == Outcome::Won, score: Score::Moves(self.attacks_made) }
    }

    /// Release 1 counted as a daily any game whose puzzle it had lost track of.
    fn has_mode(key: &str, is_daily: bool) -> bool {
        key == "Daily" || (!is_daily && super::LABS.iter().any(|lab| lab.name() == key))
    }

    fn can_score(result: &GameResult) -> bool {
        matches!(result.score, Score::Moves(_))
            && (result.is_from_elsewhere() || !result.is_instant_win())
    }

    fn is_commitment(_: &Attack) -> bool {
        true
    }

    fn pace(_: &Attack) -> u32 {
        600
    }
}
