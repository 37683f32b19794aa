//! From a sketch to a puzzle, by changes that never make it worse.

use super::{
    Brief,
    sketch::{sketch, tweak},
};
use crate::{
    Budget, OutOfBudget, Random,
    dice::{
        Dice, Draft, Faces, Goal, Puzzle, STEPS, SimpleRule,
        position::{Rules, tiles_in},
        solve::{Search, is_decorative, level_of, needs_faces, solve},
        stack::Stack,
    },
};

/// A map with a larger tree than this is dropped: it is slow to measure and a chore to play.
const STEPS_A_MAP: u64 = 5_000;
const STEPS_A_MAP_WITH_SHORT_CUTS: u64 = 2_000;
/// What making a map costs, in steps, so that a search that solves nothing still ends.
const MAKING_STEPS: u64 = 50;
/// A climb is given up after this many changes in a row have gained nothing.
const PATIENCE: u32 = 400;

pub(super) const GOALS: [Goal; 3] = [Goal::Own(0), Goal::Capture, Goal::Eliminate];

impl Brief {
    /// A puzzle that meets the brief. A step of the budget is about one attack tried.
    pub fn invent(&self, random: &mut Random, budget: &mut Budget) -> Result<Puzzle, OutOfBudget> {
        loop {
            if let Some(Candidate { puzzle, gap: 0 }) = attempt(self, random, budget)? {
                return Ok(puzzle);
            }
        }
    }
}

/// Where a climb ended: at a puzzle that can be won.
pub(super) struct Candidate {
    pub(super) puzzle: Puzzle,
    /// How far it is from the brief; 0 meets it.
    pub(super) gap: u32,
}

/// One sketch and one climb, which may come to nothing.
pub(super) fn attempt(
    brief: &Brief,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Candidate>, OutOfBudget> {
    let goal = brief.goal.unwrap_or_else(|| GOALS[random.index(GOALS.len())]);
    let mut map = loop {
        budget.spend(MAKING_STEPS)?;
        if let Some(map) = sketch(brief, goal, random) {
            break map;
        }
    };
    let Some(mut gap) = measure(brief, &map, u32::MAX, budget)? else { return Ok(None) };
    let mut patience = PATIENCE;
    while gap > 0 && patience > 0 {
        patience -= 1;
        if let Some(changed) = tweak(&map, random)
            && let Some(new_gap) = measure(brief, &changed, gap, budget)?
        {
            patience = if new_gap < gap { PATIENCE } else { patience };
            (map, gap) = (changed, new_gap);
        }
    }
    let puzzle = Puzzle(map);
    Ok(Some(Candidate { gap: if gap == 0 { lookahead_gap(brief, &puzzle) } else { gap }, puzzle }))
}

/// It is too dear to measure at each change, and most maps that meet the rest of a brief pass.
fn lookahead_gap(brief: &Brief, puzzle: &Puzzle) -> u32 {
    let lookahead = || solve(puzzle, &mut Budget::new(STEPS)).lookahead.unwrap_or(0);
    u32::from(brief.least_lookahead > 0 && lookahead() < brief.least_lookahead)
}

fn measure(
    brief: &Brief,
    map: &Draft,
    worst: u32,
    budget: &mut Budget,
) -> Result<Option<u32>, OutOfBudget> {
    let steps = if brief.takes_short_cuts() { STEPS_A_MAP_WITH_SHORT_CUTS } else { STEPS_A_MAP };
    let mut allowance = Budget::new(steps);
    let gap = match map.dice {
        Dice::Lab => gap::<u8>(brief, map, worst, &mut allowance),
        Dice::Faces => gap::<Faces>(brief, map, worst, &mut allowance),
    };
    budget.spend(MAKING_STEPS + allowance.spent()).map(|()| gap)
}

/// How far a map is from the brief; 0 meets it. `None` if it is unsolvable or further than
/// `worst`, which the cheap tests often show before the dear ones are run.
fn gap<S: Stack>(brief: &Brief, map: &Draft, worst: u32, budget: &mut Budget) -> Option<u32> {
    let rules = Rules::<S>::of(map);
    let mut search = Search::new(&rules, budget);
    search.follows_routes = brief.takes_short_cuts();
    let start = search.prospect(&rules.start);
    if search.cut_short || !start.is_winnable() {
        return None;
    }
    let mut gap = 0;
    let mut add = |more: u32| {
        gap += more;
        (gap <= worst).then_some(gap)
    };
    let par_gap =
        brief.par.start().saturating_sub(start.par) + start.par.saturating_sub(*brief.par.end());
    add(4 * u32::from(par_gap) + level_gap(start.blind_chance, brief.level))?;

    let solution = search.solution(rules.start);
    let idle =
        tiles_in(rules.start.armed).filter(|&tile| solution.iter().all(|a| a.from() != tile));
    add(3 * idle.count() as u32)?;
    let mut openings = rules.attacks(&rules.start).map(|attack| rules.after(&rules.start, attack));
    add(2 * u32::from(openings.all(|next| search.prospect(&next).is_winnable())))?;
    if brief.level >= 3 {
        add(SimpleRule::ALL.iter().filter(|rule| rule.wins(map, &rules)).count() as u32)?;
    }
    let (variants, true) = search.variants() else { return None };
    let mut total = add(variants.saturating_sub(brief.most_variants).min(6) as u32)?;
    for mechanic in map.mechanics() {
        let is_unused =
            is_decorative::<S>(map, mechanic, start.solutions, brief.takes_short_cuts(), budget);
        total = add(6 * u32::from(is_unused.ok()?))?;
    }
    if map.dice == Dice::Faces {
        total = add(6 * u32::from(!needs_faces(map, &solution, variants, budget).ok()?))?;
    }
    Some(total)
}

/// How many times a blind chance must grow or shrink by a tenth to be of this level.
fn level_gap(mut blind_chance: f64, level: u8) -> u32 {
    let mut steps = 0;
    while level_of(blind_chance) != level && steps < 200 {
        blind_chance *= if level_of(blind_chance) > level { 1.1 } else { 1.0 / 1.1 };
        steps += 1;
    }
    steps
}
