//! Puzzles without end: one made to a player's order, while they wait.

use serde::{Deserialize, Serialize};

use super::{
    Brief,
    climb::{self, Candidate, GOALS},
};
use crate::{
    Budget, Random,
    dice::{Dice, Draft, Goal, Mechanic, Puzzle, Report, STEPS, review, solve},
};

/// For levels 1 to 5: the least par, and the most tiles.
const SIZES: [(u8, usize); 5] = [(3, 10), (4, 12), (5, 15), (6, 15), (7, 15)];
/// How many mechanics a level has when the search may choose them.
const USUAL_MECHANICS: [&[usize]; 5] = [&[0, 0, 1], &[0, 1, 1], &[1], &[1, 2], &[1, 2]];
const MOST_TO_CHOOSE_FROM: u32 = 6;

/// Whether anyone is waiting for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haste {
    /// The player is. At level 5 the search keeps to the kinds of puzzle that are soonest found.
    Awaited,
    /// It is being made while they play another.
    Ahead,
}

impl Haste {
    /// Until so many steps are spent, the search goes on looking for a more thoughtful puzzle.
    const fn choosing_steps(self) -> u64 {
        match self {
            Self::Awaited => 400_000,
            Self::Ahead => 4_000_000,
        }
    }
}

/// What a player asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Order {
    /// The rule set.
    pub dice: Dice,
    /// From 1 to 5.
    pub level: u8,
    /// Whether it is a step of the [`Climb`](crate::dice::Climb), which chose the level.
    pub is_climb: bool,
    /// Exactly these, or any that suit the level.
    pub mechanics: Option<Vec<Mechanic>>,
}

impl Order {
    /// The budget after which the search settles for the nearest that it found.
    pub const STEPS: u64 = 20_000_000;
    /// What such a puzzle is called.
    pub(in crate::dice) const NEAREST: &str = "Nearest found";
    /// The hardest level.
    pub const TOP_LEVEL: u8 = 5;

    /// A level, with any mechanics.
    pub fn new(dice: Dice, level: u8) -> Self {
        Self { dice, level, is_climb: false, mechanics: None }
    }

    /// The lab that its puzzles say they are from.
    pub(in crate::dice) fn lab(dice: Dice, is_climb: bool) -> &'static str {
        match (dice, is_climb) {
            (Dice::Lab, false) => "Endless",
            (Dice::Lab, true) => "Climb",
            (Dice::Faces, false) => "Faces endless",
            (Dice::Faces, true) => "Faces climb",
        }
    }

    /// The key of the mode that a puzzle of such a lab is counted in.
    pub(in crate::dice) fn mode(lab: &str, level: u8) -> String {
        format!("{lab}, level {level}")
    }

    /// The order whose puzzles are counted in a mode, but for its mechanics.
    pub fn of_mode(key: &str) -> Option<Self> {
        let kinds =
            [Dice::Lab, Dice::Faces].into_iter().flat_map(|dice| [(dice, false), (dice, true)]);
        let mut orders = kinds.flat_map(|(dice, is_climb)| {
            (1..=Self::TOP_LEVEL).map(move |level| Self { is_climb, ..Self::new(dice, level) })
        });
        orders.find(|order| Self::mode(Self::lab(order.dice, order.is_climb), order.level) == key)
    }

    fn brief(&self, haste: Haste, random: &mut Random) -> Brief {
        let level = self.level.clamp(1, Self::TOP_LEVEL);
        let (par, most_tiles) = SIZES[usize::from(level - 1)];
        let is_pressed = haste == Haste::Awaited && level == Self::TOP_LEVEL;
        let mechanics = self.mechanics.clone().unwrap_or_else(|| {
            let (mut all, usual) =
                (Mechanic::ALL.to_vec(), USUAL_MECHANICS[usize::from(level - 1)]);
            all.retain(|&mechanic| !(is_pressed && mechanic == Mechanic::Absorber));
            random.shuffle(&mut all);
            all.truncate(if is_pressed { 1 } else { usual[random.index(usual.len())] });
            all
        });
        Brief {
            dice: self.dice,
            par: par..=par + 3,
            mechanics,
            goal: if is_pressed { Some(Goal::Eliminate) } else { random.pick(&GOALS).copied() },
            most_tiles,
            is_ordered: true,
            ..Brief::new(level)
        }
    }
}

/// The search for an [`Order`], a climb at a time. Only its last item can be `Some`, and it ends
/// without one only if no map that it tried could be won.
#[derive(Clone, Debug)]
pub struct OrderSearch {
    order: Order,
    haste: Haste,
    random: Random,
    budget: Budget,
    found: u32,
    /// Of those that meet the order, the one with the greatest look-ahead.
    best: Option<(Puzzle, Report)>,
    /// Of those that do not, the least gap.
    nearest: Option<(u32, Puzzle)>,
    is_over: bool,
}

impl OrderSearch {
    /// A search that may take so many steps in all.
    pub fn new(order: Order, haste: Haste, seed: u64, steps: u64) -> Self {
        let (random, budget) = (Random::new(seed), Budget::new(steps));
        Self { order, haste, random, budget, found: 0, best: None, nearest: None, is_over: false }
    }

    fn consider(&mut self, Candidate { puzzle, gap }: Candidate) {
        if gap == 0 {
            self.found += 1;
            let report = solve(&puzzle, &mut Budget::new(STEPS));
            if self.best.as_ref().is_none_or(|(_, best)| report.lookahead > best.lookahead) {
                self.best = Some((puzzle, report));
            }
        } else if self.nearest.as_ref().is_none_or(|&(least, _)| gap < least) {
            self.nearest = Some((gap, puzzle));
        }
    }

    fn result(&mut self) -> Option<Puzzle> {
        let Order { dice, is_climb, .. } = self.order;
        if let Some((Puzzle(map), report)) = self.best.take() {
            let lab = Order::lab(dice, is_climb).into();
            return Some(Puzzle(Draft { lab, level: report.level, ..map }));
        }
        let (_, puzzle) = self.nearest.take()?;
        let (level, intro) = self.describe_miss(&puzzle);
        // It may be of another level, so it is no step of the climb.
        let (name, lab) = (Order::NEAREST.into(), Order::lab(dice, false).into());
        Some(Puzzle(Draft { name, lab, level, intro, ..puzzle.0 }))
    }

    /// Its true level, and how it differs from the order.
    fn describe_miss(&self, puzzle: &Puzzle) -> (Option<u8>, String) {
        let review = review(puzzle, &mut Budget::new(STEPS));
        let unused = review.decorative.as_deref().unwrap_or_default();
        let difference = match (review.report.level, unused) {
            (Some(level), _) if level != self.order.level => format!("is of level {level}"),
            (_, [mechanic, ..]) => format!("does not need its {}", mechanic.name()),
            _ => "is plainer than it should be".into(),
        };
        (
            review.report.level,
            format!("The search gave up. The nearest that it found {difference}."),
        )
    }
}

impl Iterator for OrderSearch {
    type Item = Option<Puzzle>;

    fn next(&mut self) -> Option<Option<Puzzle>> {
        if self.is_over {
            return None;
        }
        let brief = self.order.brief(self.haste, &mut self.random);
        match climb::attempt(&brief, &mut self.random, &mut self.budget) {
            Ok(Some(candidate)) => self.consider(candidate),
            Ok(None) => {}
            Err(_) => self.is_over = true,
        }
        self.is_over |= self.found >= MOST_TO_CHOOSE_FROM
            || self.found > 0 && self.budget.spent() >= self.haste.choosing_steps();
        Some(self.is_over.then(|| self.result()).flatten())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn made(order: &Order, haste: Haste, seed: u64, steps: u64) -> Option<Puzzle> {
        OrderSearch::new(order.clone(), haste, seed, steps).flatten().next()
    }

    #[test]
    fn every_level_of_both_rule_sets_is_made_as_it_was_ordered() {
        for (dice, level) in [Dice::Lab, Dice::Faces]
            .into_iter()
            .flat_map(|dice| (1..=5).map(move |level| (dice, level)))
        {
            for mechanics in [None, Some(vec![]), Some(vec![Mechanic::Plunder, Mechanic::Tower])] {
                let order = Order { mechanics, ..Order::new(dice, level) };
                let puzzle = made(&order, Haste::Awaited, level.into(), Order::STEPS).unwrap();
                let review = review(&puzzle, &mut Budget::new(STEPS));
                assert_eq!(review.faults(&puzzle), [""; 0], "{puzzle}");
                assert_eq!((puzzle.dice, puzzle.level, &puzzle.name[..]), (dice, Some(level), ""));
                assert!(order.mechanics.is_none_or(|asked| puzzle.mechanics().eq(asked)));
                assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
            }
        }
    }

    #[test]
    fn choosing_gives_more_to_think_about_than_taking_the_first() {
        let (order, mut chosen, mut first) = (Order::new(Dice::Lab, 2), 0, 0);
        let lookahead = |puzzle| solve(&puzzle, &mut Budget::new(STEPS)).lookahead.unwrap();
        for seed in 0..20 {
            let mut search = OrderSearch::new(order.clone(), Haste::Ahead, seed, Order::STEPS);
            while search.found == 0 {
                search.next();
            }
            first += lookahead(search.best.clone().unwrap().0);
            chosen += lookahead(search.flatten().next().unwrap());
        }
        assert!(chosen >= first + 20, "{chosen} against {first}");
    }

    #[test]
    fn a_search_that_gives_up_says_so_and_offers_a_map_that_can_be_won() {
        let mechanics = Some(Mechanic::ALL.to_vec());
        let order = Order { mechanics, is_climb: true, ..Order::new(Dice::Faces, 5) };
        let puzzle = made(&order, Haste::Awaited, 1, 2_000_000).unwrap();
        let report = solve(&puzzle, &mut Budget::new(STEPS));
        assert_eq!((&puzzle.name[..], &puzzle.lab[..]), (Order::NEAREST, "Faces endless"));
        assert!(puzzle.intro.contains("gave up") && report.solutions > 0);
        assert_eq!(puzzle.level, report.level);
        assert_eq!(made(&order, Haste::Awaited, 1, 10), None);
    }
}
