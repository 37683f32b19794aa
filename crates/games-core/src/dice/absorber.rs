//! Does the order of attacks matter to a stack that absorbs what it beats?
//!
//! Such a stack never shrinks. If it may also walk back over its own tiles, a tile that it could
//! take stays takeable, so every order ends with the same land and there is no puzzle. Under the
//! real rules it cannot turn back, and its own trail is what walls it in.

use std::collections::HashSet;

use super::{
    Goal, Mechanic,
    generate::sketch::scatter,
    position::{Position, Rules, tiles_in},
    solve::Quick,
};
use crate::Random;

/// Ten tiles have few enough positions to search them all without a budget.
const SHAPE: &str = ".xxx/xxxx/.xxx";

/// One random board with one absorbing stack, played to the end in every possible order. The
/// order matters if some end with more tiles than others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OrderTrial {
    /// Whether the stack has any attack at all.
    pub can_attack: bool,
    /// Whether the order matters if the stack may walk over its own tiles between attacks.
    pub matters_walking_back: bool,
    /// Whether the order matters under the real rules.
    pub matters: bool,
}

impl OrderTrial {
    /// Deals a board and plays it under both rules.
    pub fn run(random: &mut Random) -> Self {
        let mut map = scatter(SHAPE, 1, &[Mechanic::Absorber], random);
        map.goal = Goal::Own(map.tiles.len() as u8);
        let rules = Rules::<u8>::of(&map);
        Self {
            can_attack: rules.attacks(&rules.start).next().is_some(),
            matters_walking_back: order_matters(&rules, true),
            matters: order_matters(&rules, false),
        }
    }
}

fn order_matters(rules: &Rules<u8>, walks_back: bool) -> bool {
    let (mut waiting, mut seen) = (vec![rules.start], HashSet::<_, Quick>::default());
    let mut first_ending = None;
    while let Some(position) = waiting.pop() {
        let mut is_ending = true;
        for stand in tiles_in(if walks_back { position.owned } else { position.armed }) {
            let position = walk(position, stand);
            for next in rules.attacks(&position).map(|attack| rules.after(&position, attack)) {
                is_ending = false;
                // Where a walking stack stands is of no account.
                let key = if walks_back { walk(next, next.owned.ilog2() as usize) } else { next };
                waiting.extend(seen.insert(key).then_some(next));
            }
        }
        let tiles = position.owned.count_ones();
        if is_ending && *first_ending.get_or_insert(tiles) != tiles {
            return true;
        }
    }
    false
}

/// The one stack, moved to another of the player's tiles.
fn walk(mut position: Position<u8>, to: usize) -> Position<u8> {
    let from = position.armed.trailing_zeros() as usize;
    let dice = position.stacks[from];
    position.place(from, 1);
    position.place(to, dice);
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_matters_only_without_a_way_back() {
        let mut random = Random::new(1);
        let trials: Vec<_> = (0..1_000).map(|_| OrderTrial::run(&mut random)).collect();
        assert!(trials.iter().all(|trial| !trial.matters_walking_back));
        assert!(trials.iter().filter(|trial| trial.matters).count() > 200);
    }
}
