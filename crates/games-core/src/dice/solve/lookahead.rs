//! Difficulty for people: how many attacks ahead a sensible player must see.
//!
//! Blind chance is that of a player who does not think. This one does, but only so far. They take
//! any win that they can see, and avoid any attack that they can see to be a trap, because every
//! line after it soon leaves the goal plainly out of reach. Among the other attacks they prefer
//! one on a tile that the goal names, and otherwise guess. A puzzle's look-ahead is the least sight
//! with which they solve it at the first try at least half of the time.
//!
//! So it is low if mistakes show at once, however many there are, and high if the tempting attack
//! looks good for a long while.

use std::collections::HashMap;

use super::search::{Quick, Search};
use crate::dice::{position::Position, stack::Stack};

/// The look-ahead of a puzzle that has been searched to the end, if it can be won.
pub(super) fn lookahead<S: Stack>(search: &mut Search<S>) -> Option<u8> {
    let start = search.rules.start;
    let par = Some(search.prospect(&start)).filter(|start| start.is_winnable())?.par;
    // Rounding must not tip a chance of exactly a half.
    let is_enough = |&sight: &u8| {
        Player { search, sight, chances: HashMap::default() }.chance(&start) > 0.5 - 1e-12
    };
    (1..=par).find(is_enough)
}

struct Player<'a, 'b, S: Stack> {
    search: &'a mut Search<'b, S>,
    /// How many attacks ahead they see.
    sight: u8,
    chances: HashMap<Position<S>, f64, Quick>,
}

impl<S: Stack> Player<'_, '_, S> {
    /// Their chance of winning from a position.
    fn chance(&mut self, position: &Position<S>) -> f64 {
        let (rules, here) = (self.search.rules, self.search.prospect(position));
        if !here.is_winnable() {
            return 0.0;
        }
        if here.par <= self.sight {
            return 1.0;
        }
        if let Some(&chance) = self.chances.get(position) {
            return chance;
        }
        let (mut tempting, mut others) = (Vec::new(), Vec::new());
        for attack in rules.attacks(position) {
            let next = rules.after(position, attack);
            let beyond = self.search.prospect(&next);
            if beyond.is_winnable() || beyond.longest >= self.sight {
                let is_named = rules.wanted >> attack.to() & 1 == 1;
                if is_named { &mut tempting } else { &mut others }.push(next);
            }
        }
        let choices = if tempting.is_empty() { others } else { tempting };
        let sum: f64 = choices.iter().map(|next| self.chance(next)).sum();
        let chance = sum / choices.len() as f64;
        self.chances.insert(*position, chance);
        chance
    }
}
