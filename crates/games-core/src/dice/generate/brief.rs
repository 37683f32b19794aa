use std::ops::RangeInclusive;

use crate::dice::{Dice, Draft, Goal, Mechanic};

/// What a puzzle should be like. Whatever else it asks, the puzzle is solvable, needs each of its
/// mechanics, each of its stacks and any faces, has a trap, and from level 3 defeats every simple rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brief {
    /// From 1 to 5.
    pub level: u8,
    /// The rule set.
    pub dice: Dice,
    /// The least [look-ahead](crate::dice::Report::lookahead).
    pub least_lookahead: u8,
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
    /// Whether a player has asked for it, so that no released seed or date depends on it.
    pub(crate) is_ordered: bool,
}

impl Brief {
    /// Any puzzle of a level, with lab dice and without mechanics.
    pub fn new(level: u8) -> Self {
        Self {
            level,
            dice: Dice::Lab,
            least_lookahead: 0,
            par: level.saturating_add(2)..=10,
            mechanics: Vec::new(),
            goal: None,
            most_tiles: Draft::MAX_TILES,
            most_variants: 3,
            stacks: None,
            is_ordered: false,
        }
    }

    /// Whether the search may take short cuts. They find hard puzzles several times as fast, but
    /// other ones, and a released date or seed must keep its puzzle.
    pub(super) fn takes_short_cuts(&self) -> bool {
        self.is_ordered || self.dice == Dice::Faces
    }
}
