//! Rules of thumb. A puzzle that falls to one is easier than its blind chance says.

use serde::{Deserialize, Serialize};

use crate::dice::{
    Attack, Draft, Faces, Puzzle,
    position::{Position, Rules, tiles_in},
    stack::Stack,
};

/// A way to choose attacks without thinking. Ties go to the first tile in reading order.
/// With faces, a stack is as big as its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SimpleRule {
    /// The biggest stack that can attack takes the weakest tile.
    BiggestOnWeakest,
    /// The biggest stack that can attack takes the strongest tile that it can beat.
    BiggestOnStrongest,
    /// The smallest stack that can attack takes the weakest tile.
    SmallestOnWeakest,
    /// The smallest stack that can attack takes the strongest tile that it can beat.
    SmallestOnStrongest,
    /// The attack with the fewest dice to spare.
    NarrowestWin,
    /// The attack that leaves the most attacks open.
    MostOptions,
    /// The attack that lands nearest to a tile that the goal names.
    NearestToGoal,
}

impl SimpleRule {
    /// All seven.
    pub const ALL: [Self; 7] = [
        Self::BiggestOnWeakest,
        Self::BiggestOnStrongest,
        Self::SmallestOnWeakest,
        Self::SmallestOnStrongest,
        Self::NarrowestWin,
        Self::MostOptions,
        Self::NearestToGoal,
    ];

    /// A few lower-case words.
    pub const fn name(self) -> &'static str {
        [
            "biggest on weakest",
            "biggest on strongest",
            "smallest on weakest",
            "smallest on strongest",
            "narrowest win",
            "most options",
            "nearest to goal",
        ][self as usize]
    }

    /// Whether following it from the first attack to the last solves a puzzle.
    pub fn solves(self, puzzle: &Puzzle) -> bool {
        self.wins(puzzle, &Rules::<Faces>::of(puzzle))
    }

    pub(in crate::dice) fn wins<S: Stack>(self, draft: &Draft, rules: &Rules<S>) -> bool {
        let mut position = rules.start;
        while !rules.is_won(&position) {
            let rank = |&attack: &Attack| self.rank(draft, rules, &position, attack);
            let Some(attack) = rules.attacks(&position).min_by_key(rank) else { return false };
            position = rules.after(&position, attack);
        }
        true
    }

    /// The lowest is played.
    fn rank<S: Stack>(
        self,
        draft: &Draft,
        rules: &Rules<S>,
        position: &Position<S>,
        attack: Attack,
    ) -> [i32; 3] {
        let stack = i32::from(position.stacks[attack.from()].total());
        let (from, defence) = (attack.from() as i32, i32::from(rules.defence(attack.to())));
        match self {
            Self::BiggestOnWeakest => [-stack, from, defence],
            Self::BiggestOnStrongest => [-stack, from, -defence],
            Self::SmallestOnWeakest => [stack, from, defence],
            Self::SmallestOnStrongest => [stack, from, -defence],
            Self::NarrowestWin => [stack - defence, 0, 0],
            Self::MostOptions => {
                [-(rules.attacks(&rules.after(position, attack)).count() as i32), 0, 0]
            }
            Self::NearestToGoal => {
                let steps = |tile: usize| draft.tiles[tile].distance(&draft.tiles[attack.to()]);
                let nearest = tiles_in(rules.wanted & !position.owned).map(steps).min();
                [nearest.unwrap_or(0) as i32, 0, 0]
            }
        }
    }
}
