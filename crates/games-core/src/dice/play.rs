//! How the game is dealt and counted.

use std::iter::{empty, once, once_with};

use serde::{Deserialize, Serialize};

use super::{
    Attack, Daily, DailySearch, Dealer, Dice, DiceLab, Findings, Haste, LABS, LabPuzzle, Order,
    OrderSearch, Proof, Puzzle, STEPS, Setup, Tile, solve,
};
use crate::{
    Budget, Game, Outcome, Random, json,
    session::{Dealt, ModeKey, Playable, Request, Source, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// Only its outline is meant to be drawn.
const PLACEHOLDER: &str = "goal: own 9\n.. 02 n1 n1\nn1 n1 n1 n1\n.. n1 n1 n1";

const DAILY: &str = "Daily";
const FACES_DAILY: &str = "Faces daily";

/// What is to be dealt. From a date, any but [`FacesDaily`](Self::FacesDaily) gives the daily of
/// the lab dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Params {
    /// The explainer's map, which is made to no order.
    RandomMap(Dealer),
    /// The puzzle of the labs that has this slug.
    Shipped(String),
    /// The daily with faces.
    FacesDaily,
    /// A puzzle made to an [`Order`]. That is held as JSON, so that a page can pass it on unread.
    Ordered(String),
    /// One that has been made already.
    Prepared(Puzzle),
}

impl Default for Params {
    fn default() -> Self {
        Self::RandomMap(Dealer::Proved)
    }
}

type Slices = Box<dyn Iterator<Item = Option<Setup>>>;

fn slices(Request { params, source }: Request<Params>) -> Slices {
    match (source, params) {
        (Source::Daily(date), params) => {
            let dice = if params == Params::FacesDaily { Dice::Faces } else { Dice::Lab };
            let search = DailySearch::with_dice(dice, date, Daily::STEPS);
            Box::new(search.map(|daily| daily?.puzzle().cloned().map(Setup::from)))
        }
        (Source::Seed(seed), Params::RandomMap(dealer)) => Box::new(once_with(move || {
            dealer.deal(&mut Random::new(seed), &mut Budget::new(STEPS)).ok()
        })),
        (Source::Seed(seed), Params::Ordered(order)) => {
            let order = json::from_str(&order).unwrap_or(Order::new(Dice::Lab, 1));
            let search = OrderSearch::new(order, Haste::Awaited, seed, Order::STEPS);
            Box::new(search.map(|puzzle| puzzle.map(Setup::from)))
        }
        (_, Params::Shipped(slug)) => {
            Box::new(once(LabPuzzle::find(&slug).map(|shipped| shipped.puzzle().into())))
        }
        (_, Params::Prepared(puzzle)) => Box::new(once(Some(puzzle.into()))),
        (_, Params::FacesDaily) => Box::new(empty()),
    }
}

impl Playable for DiceLab {
    type Params = Params;
    type Evidence = Findings;
    type Proof = Proof;
    const UNDO: Undo = Undo::Free;
    const NEEDS_SOLVER: bool = true;
    const AWARDS_MEDALS: bool = true;

    fn params(setup: &Setup) -> Params {
        match Order::of_mode(Self::mode_key(setup, &Origin::Dealt).as_str()) {
            _ if Self::is_broken(setup) => Params::RandomMap(Dealer::Unchecked),
            Some(order) => Params::Ordered(json::to_string(&order)),
            None => Params::default(),
        }
    }

    fn params_of(origin: &Origin, chosen: Params) -> Option<Params> {
        match origin {
            Origin::Puzzle(slug) => LabPuzzle::find(slug).map(|_| Params::Shipped(slug.clone())),
            Origin::SecondDaily(_) => Some(Params::FacesDaily),
            Origin::Daily(_) => Some(Params::default()),
            Origin::Dealt | Origin::Link | Origin::Review => Some(chosen),
        }
    }

    fn with_fault(_: Params) -> Params {
        Params::RandomMap(Dealer::Unchecked)
    }

    /// A newcomer need not wait for the worker, which has the other lab puzzles' files.
    fn deal_at_once(Request { params, source }: &Request<Params>) -> Option<Setup> {
        match (source, params) {
            (Source::Seed(_), Params::Prepared(puzzle)) => Some(puzzle.clone().into()),
            (Source::Seed(_), Params::Shipped(slug)) if slug == LabPuzzle::FIRST.slug() => {
                LabPuzzle::FIRST_TEXT.parse::<Puzzle>().ok().map(Setup::from)
            }
            _ => None,
        }
    }

    fn search(request: Request<Params>) -> impl Iterator<Item = Option<Dealt<Setup, Findings>>> {
        slices(request).map(|setup| Some(Dealt { setup: setup?, evidence: None }))
    }

    fn placeholder(_: &Request<Params>) -> Setup {
        let Ok(puzzle) = PLACEHOLDER.parse::<Puzzle>() else {
            panic!("the placeholder is malformed")
        };
        puzzle.into()
    }

    fn examine(setup: &Setup) -> Option<Findings> {
        Some(Findings::from(&solve(setup.puzzle(), &mut Budget::new(STEPS))))
    }

    fn proof(&self, setup: &Setup, origin: &Origin, report: Option<&Findings>) -> Proof {
        report.map_or(Proof::Searching, |report| Proof::of(setup, origin, report))
    }

    fn mode_key(setup: &Setup, origin: &Origin) -> ModeKey {
        match origin {
            Origin::Puzzle(_) => ModeKey::new(&setup.puzzle().lab),
            Origin::Daily(_) => ModeKey::new(DAILY),
            Origin::SecondDaily(_) => ModeKey::new(FACES_DAILY),
            // A lab's puzzle passes for dealt too, where release 1 lost track of it.
            Origin::Dealt
                if let Some(level) = setup.puzzle().level
                    && let mode = Order::mode(&setup.puzzle().lab, level)
                    && Order::of_mode(&mode).is_some() =>
            {
                ModeKey::new(mode)
            }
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
        let is_other = key == FACES_DAILY
            || LABS.iter().any(|lab| lab.name() == key)
            || Order::of_mode(key).is_some();
        key == DAILY || (is_other && !is_daily)
    }

    fn can_score(result: &GameResult) -> bool {
        matches!(result.score, Score::Moves(_))
            && (result.is_from_elsewhere() || !result.is_instant_win())
    }

    fn is_in_par(&self, report: &Findings) -> bool {
        report.complete && report.par.map(u32::from) == Some(self.attacks_made)
    }

    fn is_commitment(_: &Attack) -> bool {
        true
    }

    fn pace(_: &Attack) -> u32 {
        600
    }
}
