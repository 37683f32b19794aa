use std::ops::RangeInclusive;

use crate::dice::{Draft, Goal, Mechanic};

/// What a puzzle should be like. Whatever else it asks, the puzzle is solvable, needs each of its
/// mechanics and each of its stacks, has a trap, and from level 3 defeats every simple rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brief {
    /// From 1 to 5.
    pub level: u8,
    /// The fewest attacks that solve it.
    pub par: RangeInclusive<u8>,
    /// Exactly these are in play.
    pub mechanics: Vec<Mechanic>,
    /// The kind of goal, or any. The number in [`Goal::Own`] is the search's to choose.
    pub goal: Option<Goal>,
    /// The most tiles on the map. The smallest map has 7.
    pub most_tiles: usize,
    /// The most variants; 1 allows no cook.
    pub most_variants: u64,
    /// How many stacks the player has, if that is not the search's to choose.
    pub(crate) stacks: Option<usize>,
}

impl Brief {
    /// Any puzzle of a level, without mechanics.
    pub fn new(level: u8) -> Self {
        Self {
            level,
            par: level.saturating_add(2)..=10,
            mechanics: Vec::new(),
            goal: None,
            most_tiles: Draft::MAX_TILES,
            most_variants: 3,
            stacks: None,
        }
    }
}
