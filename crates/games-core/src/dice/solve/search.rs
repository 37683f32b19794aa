//! The search behind every figure.
//!
//! Each attack takes a tile for good, so no position comes round again and a turn is at most
//! fourteen attacks long. All that we want to know of a position follows from the same facts about
//! the positions one attack on: its solutions are theirs added up, its par is their least plus
//! one, and its blind chance is their mean. Attacks by different stacks often commute, so most
//! positions are reached by many roads; each is worked out once and remembered. A position with
//! too few dice left for the goal is dropped without being searched.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasherDefault, Hasher},
};

use crate::{
    Budget, OutOfBudget,
    dice::{
        Attack,
        position::{Position, Rules},
        stack::Stack,
    },
};

/// What can still come of a position.
#[derive(Clone, Copy)]
pub(in crate::dice) struct Prospect {
    pub(in crate::dice) solutions: u64,
    pub(in crate::dice) blind_chance: f64,
    /// The fewest attacks that win, if any do.
    pub(in crate::dice) par: u8,
    /// The most attacks that can be made before the goal is met, or is plainly out of reach.
    pub(super) longest: u8,
}

impl Prospect {
    const WON: Self = Self { solutions: 1, blind_chance: 1.0, par: 0, longest: 0 };
    const LOST: Self = Self { solutions: 0, blind_chance: 0.0, par: u8::MAX, longest: 0 };

    pub(in crate::dice) fn is_winnable(self) -> bool {
        self.solutions > 0
    }
}

pub(in crate::dice) struct Search<'a, S: Stack> {
    pub(super) rules: &'a Rules<S>,
    /// A step is one attack tried.
    budget: &'a mut Budget,
    /// Only ever looked up, so its order decides nothing.
    known: HashMap<Position<S>, Prospect, Quick>,
    /// The budget or the room ran out, and what was not tried has been counted as lost.
    pub(in crate::dice) cut_short: bool,
    /// Whether to drop positions that are cut off, too. That changes no figure but the look-ahead
    /// and the counts of steps and positions, on which the lab dice's dailies depend.
    pub(in crate::dice) follows_routes: bool,
}

impl<'a, S: Stack> Search<'a, S> {
    pub(in crate::dice) fn new(rules: &'a Rules<S>, budget: &'a mut Budget) -> Self {
        let known = HashMap::with_capacity_and_hasher(200, Quick::default());
        Self { rules, budget, known, cut_short: false, follows_routes: false }
    }

    pub(in crate::dice) fn prospect(&mut self, position: &Position<S>) -> Prospect {
        let rules = self.rules;
        if rules.is_won(position) {
            return Prospect::WON;
        }
        if rules.is_hopeless(position) || self.follows_routes && rules.is_cut_off(position) {
            return Prospect::LOST;
        }
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        if self.budget.left() == 0 || self.known.len() >= S::MOST_POSITIONS {
            self.cut_short = true;
            return Prospect::LOST;
        }
        let (mut here, mut choices) = (Prospect::LOST, 0);
        for attack in rules.attacks(position) {
            choices += 1;
            _ = self.budget.step();
            let next = self.prospect(&rules.after(position, attack));
            here.solutions = here.solutions.saturating_add(next.solutions);
            here.par = here.par.min(next.par.saturating_add(1));
            here.longest = here.longest.max(next.longest + 1);
            here.blind_chance += next.blind_chance;
        }
        here.blind_chance /= f64::from(choices.max(1));
        self.known.insert(*position, here);
        here
    }

    pub(super) fn positions(&self) -> u64 {
        self.known.len() as u64
    }

    /// The attacks that are known to keep a win in reach, each with where it leads.
    pub(super) fn good_attacks(
        &self,
        position: &Position<S>,
    ) -> Vec<(Attack, Position<S>, Prospect)> {
        let follow = |attack| {
            let next = self.rules.after(position, attack);
            let won = self.rules.is_won(&next).then_some(Prospect::WON);
            let prospect = won.or_else(|| self.known.get(&next).copied())?;
            prospect.is_winnable().then_some((attack, next, prospect))
        };
        self.rules.attacks(position).filter_map(follow).collect()
    }

    /// The first of the shortest solutions from a position that has been searched.
    pub(in crate::dice) fn solution(&self, mut position: Position<S>) -> Vec<Attack> {
        let mut line = Vec::new();
        while !self.rules.is_won(&position)
            && let Some((attack, next, _)) =
                self.good_attacks(&position).into_iter().min_by_key(|(.., next)| next.par)
        {
            line.push(attack);
            position = next;
        }
        line
    }

    /// How many different sets of attacks win from the start, which has been searched, and
    /// whether that is all of them.
    pub(in crate::dice) fn variants(&mut self) -> (u64, bool) {
        let (mut seen, mut winning) = Default::default();
        let walked = self.gather(self.rules.start, 0, &mut seen, &mut winning);
        (winning.len() as u64, walked.is_ok())
    }

    /// A tile falls once, so a set of attacks fits in one number: four bits a tile, for its taker.
    fn gather(
        &mut self,
        position: Position<S>,
        attacks: u64,
        seen: &mut HashSet<(Position<S>, u64), Quick>,
        winning: &mut HashSet<u64, Quick>,
    ) -> Result<(), OutOfBudget> {
        if self.rules.is_won(&position) {
            winning.insert(attacks);
        } else if seen.len().max(winning.len()) >= S::MOST_POSITIONS {
            return Err(OutOfBudget);
        } else if seen.insert((position, attacks)) {
            for (attack, next, _) in self.good_attacks(&position) {
                self.budget.spend(2)?;
                let taker = (attack.from() as u64 + 1) << (4 * attack.to());
                self.gather(next, attacks | taker, seen, winning)?;
            }
        }
        Ok(())
    }
}

pub(in crate::dice) type Quick = BuildHasherDefault<Mixer>;

/// A multiplication for each eight bytes. The standard hasher would be most of the search's time.
#[derive(Default)]
pub(in crate::dice) struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ mixed >> 32;
    }

    #[inline]
    fn write_u8(&mut self, byte: u8) {
        self.write_u64(byte.into());
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
