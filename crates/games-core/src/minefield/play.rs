//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{
    Evidence, Field, Generator, Laying, Logic, Minefield, Proof, SearchEffort, Setup, Verdict,
    solve::Solver,
};
use crate::{
    Budget, Game, Outcome, Random,
    session::{Dealt, ModeKey, Playable, Request, Source, Standing, Undo},
    store::{Details, GameResult, Origin, Score},
};

const GRADING_STEPS: u64 = 20_000_000;
const LAYOUTS_A_SLICE: usize = 16;
/// Ends the key of a strict mode.
const STRICT: &str = ", strict";

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// The size and the number of mines.
    pub field: Field,
    /// How they are laid.
    pub laying: Laying,
    /// The first dig. Until it is chosen, the board is dealt without its mines.
    pub first: Option<usize>,
    /// Whether a dig that cannot be proved safe loses. A daily is never strict.
    #[serde(default)]
    pub strict: bool,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            field: Field::SMALL,
            laying: Laying::Fair(Logic::Simple),
            first: None,
            strict: false,
        }
    }
}

impl Playable for Minefield {
    type Params = Params;
    type Evidence = Evidence;
    type Proof = Proof;
    const UNDO: Undo = Undo::Helps;
    const NEEDS_SOLVER: bool = true;
    const KEEPS_DETAILS: bool = true;

    fn params(setup: &Setup) -> Params {
        Params {
            field: setup.field(),
            laying: setup.laying(),
            first: None,
            strict: setup.is_strict(),
        }
    }

    fn with_fault(params: Params) -> Params {
        Params { laying: Laying::Blind, strict: false, ..params }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        let Params { field, laying, first, strict } = request.params;
        let awaits_first_dig = first.is_none() && matches!(request.source, Source::Seed(_));
        let setup = Setup::unlaid(field, laying).ok().filter(|_| awaits_first_dig)?;
        Some(setup.with_strictness(strict))
    }

    fn search(request: Request<Params>) -> impl Iterator<Item = Option<Dealt<Setup, Evidence>>> {
        let Params { field, laying, first, strict } = request.params;
        let is_strict = strict && matches!(request.source, Source::Seed(_));
        let mut search = match request.source {
            Source::Daily(date) => Some(Generator::daily(date)),
            Source::Seed(seed) => first.and_then(|first| {
                Generator::new(field, first, laying, Random::new(seed), Generator::BUDGET).ok()
            }),
        };
        std::iter::from_fn(move || {
            let generator = search.as_mut()?;
            let found = (0..LAYOUTS_A_SLICE).find_map(|_| generator.advance());
            search.take_if(|_| found.is_some());
            Some(found.map(|found| {
                let effort = SearchEffort { attempts: found.attempts, repaired: found.repaired };
                let (verdict, proved) = (found.verdict, found.proved);
                let evidence = Evidence { verdict, effort: Some(effort), proved };
                // A board that needs a guess could not be won strictly.
                let is_fair = matches!(verdict, Verdict::Needs(_));
                Dealt {
                    setup: found.setup.with_strictness(is_strict && is_fair),
                    evidence: Some(evidence),
                }
            }))
        })
    }

    fn placeholder(request: &Request<Params>) -> Setup {
        let Params { field, laying, strict, .. } = request.params;
        let chosen = Setup::unlaid(field, laying).ok().map(|setup| setup.with_strictness(strict));
        let of_daily = || Setup::unlaid(Field::MEDIUM, laying).ok();
        let placeholder = chosen.filter(|_| matches!(request.source, Source::Seed(_)));
        placeholder.or_else(of_daily).expect("the medium board has room for its mines")
    }

    fn examine(setup: &Setup) -> Option<Evidence> {
        let (mut solver, mut mines) = (Solver::new(setup.field()), setup.mines().ok()?);
        mines.push(false);
        let verdict = solver.grade(&mines, setup.first()?, &mut Budget::new(GRADING_STEPS));
        Some(Evidence { verdict, effort: None, proved: solver.proved })
    }

    fn proof(&self, setup: &Setup, _: &Origin, evidence: Option<&Evidence>) -> Proof {
        Proof::of(setup, evidence)
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        let (field, mines) = (setup.field(), setup.field().mines());
        // Release 1 wrote the count as it was shown, so 2,000 has its comma.
        let mines = match mines {
            1 => "1 mine".into(),
            ..1_000 => format!("{mines} mines"),
            _ => format!("{},{:03} mines", mines / 1_000, mines % 1_000),
        };
        let logic = match setup.laying() {
            Laying::Fair(Logic::Simple) => ", Simple",
            Laying::Fair(Logic::Pairs) => ", Pairs",
            Laying::Fair(Logic::Full) => ", Full",
            Laying::Unchecked | Laying::Blind => "",
        };
        let strict = if setup.is_strict() { STRICT } else { "" };
        ModeKey::new(format!("{} × {}, {mines}{logic}{strict}", field.width(), field.height()))
    }

    fn standing(&self, elapsed_ms: u32) -> Standing {
        Standing { won: self.outcome() == Outcome::Won, score: Score::Millis(elapsed_ms) }
    }

    fn details(&self, _: u32, _: Option<&Evidence>) -> Details {
        Details { no_flags: !self.has_flagged, ..Details::default() }
    }

    fn can_have(details: Details, _: &GameResult) -> bool {
        details.ms.is_none() && details.par.is_none()
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        let suits_daily = |field| field == Field::MEDIUM && !key.ends_with(STRICT);
        field_in(key).is_some_and(|field| suits_daily(field) || !is_daily)
    }

    /// The clock starts at the first dig, which on a nearly empty field can clear it all.
    fn can_score(result: &GameResult) -> bool {
        let is_sparse = |field: Field| field.mines() * 10 < field.squares();
        let can_be_instant = field_in(&result.mode).is_none_or(is_sparse);
        matches!(result.score, Score::Millis(_)) && (can_be_instant || !result.is_instant_win())
    }
}

/// The field that a mode's key names.
fn field_in(key: &str) -> Option<Field> {
    let key = key.strip_suffix(STRICT).unwrap_or(key);
    let key = [", Simple", ", Pairs", ", Full"]
        .iter()
        .find_map(|logic| key.strip_suffix(logic))
        .unwrap_or(key);
    let (size, mines) = key.trim_end_matches('s').strip_suffix(" mine")?.split_once(", ")?;
    let (width, height) = size.split_once(" × ")?;
    Field::new(width.parse().ok()?, height.parse().ok()?, mines.replace(',', "").parse().ok()?).ok()
}
