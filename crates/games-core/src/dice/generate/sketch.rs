//! Random maps, and small random changes to them.

use super::{
    Brief,
    rolling::{MOST_DEFENDING_DICE, MOST_OWN_DICE, nudge_faces, roll, roll_map},
};
use crate::{
    Random,
    dice::{Attack, Dice, Draft, Goal, Mechanic, Owner, Tile, position::Rules},
};

/// Rows of tiles and holes, between slashes.
const SHAPES: [&str; 20] = [
    ".xx/xxx/.xx",
    "xxx/xx/xxx",
    "xxx/xxx/xxx",
    ".xx/xxx/xxxx",
    ".xxx/xxxx/.xxx",
    "xxxx/xxx/.xx/.x",
    "xxxx/xxx/xxxx",
    "xxxx/x.x/xxxx/.x",
    "xxxx/xxxx/xxxx",
    ".xx/xxx/xxxx/xxx",
    ".xxxx/xx.xx/.xxxx",
    ".xx/xxx/x..x/xxx/.xx",
    ".xxxx/xxxxx/.xxxx",
    "xx.xx/xxxx/xxxxx",
    "xxxx/xxx/.xx/xxx/.xx",
    ".xx/xxx/xxxx/xxx/.xx",
    "xxxxx/xxxx/xxxxx",
    "xxxx/xxx/xxxx/xxx",
    ".xxx/xxxx/xx.xx/xxxx",
    "xxxxx/xxxx/.xxx/.xx/..x",
];
/// Only a tower or a portal crosses these.
const ISLANDS: [&str; 3] = ["xx.xx/x..x/xx.xx", ".xx/xxx/./xxx/xxxx", "xxxx/xxx/./xxx/xxxx"];
const OPPONENT: Owner = Owner::Opponent(1);
const PLAYOUTS: usize = 8;
const MOST_TARGETS: usize = 3;
const FEWEST_OPPONENTS: usize = 3;

/// Random dice on a shape, some of them the player's.
pub(in crate::dice) fn scatter(
    shape: &str,
    stacks: usize,
    mechanics: &[Mechanic],
    random: &mut Random,
) -> Draft {
    let bonuses = Mechanic::ALL.into_iter().filter(|m| m.is_bonus() && mechanics.contains(m));
    let mut draft = Draft { bonuses: bonuses.collect(), ..Draft::default() };
    let absorbs = draft.has(Mechanic::Absorber);
    for (row, text) in (0..).zip(shape.split('/')) {
        for (column, _) in (0..).zip(text.chars()).filter(|&(_, place)| place == 'x') {
            let owner = if random.chance(1, 3) { Owner::Neutral } else { OPPONENT };
            let dice = 1 + random.below(if absorbs { 9 } else { 5 }) as u8;
            draft.tiles.push(Tile::new(row, column, owner, dice));
        }
    }
    let mut order: Vec<usize> = (0..draft.tiles.len()).collect();
    random.shuffle(&mut order);
    let mut order = order.into_iter();
    for tile in order.by_ref().take(stacks) {
        let dice = if absorbs { 2 + random.below(3) } else { 3 + random.below(5) };
        (draft.tiles[tile].owner, draft.tiles[tile].dice) = (Owner::Player, dice as u8);
    }
    for mechanic in Mechanic::ALL.into_iter().filter(|m| !m.is_bonus() && mechanics.contains(m)) {
        for tile in order.by_ref().take(if mechanic == Mechanic::Portal { 2 } else { 1 }) {
            mechanic.mark(&mut draft.tiles[tile]).into_iter().for_each(|mark| *mark = true);
        }
    }
    draft
}

/// A map whose goal is drawn around a line of play, unless no line was long enough.
pub(super) fn sketch(brief: &Brief, goal: Goal, random: &mut Random) -> Option<Draft> {
    let has = |mechanic| brief.mechanics.contains(&mechanic);
    let par = usize::from(*brief.par.start());
    let stacks = brief.stacks.unwrap_or_else(|| match has(Mechanic::Absorber) {
        true => 1 + random.index(2),
        false => 2 + usize::from(par > 4 && random.chance(1, 3)),
    });
    // A hard puzzle needs tiles to go wrong on.
    let roomy = (par + stacks + usize::from(brief.level.saturating_sub(2))).min(brief.most_tiles);
    let islands = ISLANDS.iter().filter(|_| has(Mechanic::Tower) || has(Mechanic::Portal));
    let fits = |shape: &&&str| (roomy..=brief.most_tiles).contains(&shape.matches('x').count());
    let shapes: Vec<_> = SHAPES.iter().chain(islands).filter(fits).collect();
    let mut draft = scatter(random.pick(&shapes)?, stacks, &brief.mechanics, random);
    if brief.dice == Dice::Faces {
        roll_map(&mut draft, random);
    }

    let rules = Rules::of(&draft);
    let mut taken = (0..PLAYOUTS).map(|_| playout(&rules, random)).max_by_key(Vec::len)?;
    taken.truncate(usize::from(*brief.par.end()));
    taken.reverse();
    draft.goal = goal;
    match goal {
        Goal::Own(_) => draft.goal = Goal::Own((stacks + taken.len()) as u8),
        Goal::Capture => {
            let targets = taken.iter().take(2 + random.index(MOST_TARGETS - 1));
            targets.for_each(|&tile| draft.tiles[tile].target = true);
        }
        Goal::Eliminate => {
            // With every tile of the line to take, the map is hard from the start.
            let is_whole_line = brief.takes_short_cuts() && brief.level >= 4;
            let opponents = if is_whole_line { taken.len() } else { FEWEST_OPPONENTS + 1 };
            for (index, tile) in draft.tiles.iter_mut().enumerate() {
                let wanted = taken.iter().take(opponents).any(|&last| last == index);
                if tile.owner != Owner::Player {
                    tile.owner = if wanted { OPPONENT } else { Owner::Neutral };
                }
            }
        }
    }
    (taken.len() >= par && is_tidy(&draft)).then_some(draft)
}

/// The tiles taken by playing at random until no attack is left.
fn playout(rules: &Rules, random: &mut Random) -> Vec<usize> {
    let (mut position, mut taken) = (rules.start, Vec::new());
    loop {
        let attacks: Vec<Attack> = rules.attacks(&position).collect();
        let Some(&attack) = random.pick(&attacks) else { return taken };
        position = rules.after(&position, attack);
        taken.push(attack.to());
    }
}

/// The map with one thing changed, unless that made it untidy.
pub(super) fn tweak(draft: &Draft, random: &mut Random) -> Option<Draft> {
    let mut next = draft.clone();
    let [one, other] = [(); 2].map(|()| random.index(next.tiles.len()));
    let Ok([tile, other]) = next.tiles.get_disjoint_mut([one, other]) else { return None };
    let nudge = |count: u8, up: bool| if up { count + 1 } else { count - 1 };
    match (random.below(10), draft.goal) {
        (0..4, _) if tile.has_faces() => nudge_faces(tile, random),
        (4, _) if tile.has_faces() => tile.set_faces(roll(tile.dice, random)),
        (0..4, _) => tile.dice = nudge(tile.dice, random.chance(1, 2)),
        (4, _) => tile.dice = 1 + random.below(6) as u8,
        (5 | 6, _) => {
            std::mem::swap(&mut tile.owner, &mut other.owner);
            std::mem::swap(&mut tile.dice, &mut other.dice);
            std::mem::swap(&mut tile.faces, &mut other.faces);
        }
        (7, _) => {
            let marked = Tile { row: other.row, column: other.column, ..*tile };
            *tile = Tile { row: tile.row, column: tile.column, ..*other };
            *other = marked;
        }
        (_, Goal::Own(count)) => next.goal = Goal::Own(nudge(count, random.chance(2, 3))),
        (_, Goal::Capture) => tile.target = !tile.target,
        (_, Goal::Eliminate) if tile.owner == OPPONENT => tile.owner = Owner::Neutral,
        (_, Goal::Eliminate) if tile.owner == Owner::Neutral => tile.owner = OPPONENT,
        (_, Goal::Eliminate) => {}
    }
    (next != *draft && is_tidy(&next)).then_some(next)
}

/// Legal, and easy to read at a glance.
fn is_tidy(draft: &Draft) -> bool {
    let (most_own, most_defending) = match draft.dice {
        Dice::Lab => (8, 9),
        Dice::Faces => (MOST_OWN_DICE, MOST_DEFENDING_DICE),
    };
    let tidy = |tile: &Tile| match tile.owner {
        Owner::Player => (2..=most_own).contains(&tile.dice) && !tile.target && !tile.fortress,
        _ => (1..=most_defending).contains(&tile.dice),
    };
    let wanted = match draft.goal {
        Goal::Own(_) => 1..=usize::MAX,
        Goal::Capture => 1..=MOST_TARGETS,
        Goal::Eliminate => FEWEST_OPPONENTS..=usize::MAX,
    };
    draft.tiles.iter().all(tidy) && wanted.contains(&draft.shortfall())
}
