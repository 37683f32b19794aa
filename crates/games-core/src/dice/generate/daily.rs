//! The puzzle of the day, from its date alone.

use serde::{Deserialize, Serialize};

use super::{
    Brief,
    climb::{self, Candidate, GOALS},
};
use crate::{
    Budget, Date, Game, Random,
    dice::{Dice, DiceLab, Draft, Goal, Mechanic, Puzzle, Report},
};

/// From Monday to Sunday: the level, the least par and the number of mechanics.
const LADDER: [(u8, u8, usize); 7] =
    [(2, 4, 0), (2, 5, 1), (3, 5, 1), (3, 6, 1), (4, 6, 2), (4, 7, 2), (5, 7, 2)];
/// Some goals suit some mechanics badly, so after this many climbs both are drawn again.
const CLIMBS_A_BRIEF: u32 = 6;

/// What the search for a day's puzzle came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Daily {
    /// It is all that its weekday asks for.
    Proved(Puzzle),
    /// It is proved too, but made to an easier day's brief because the budget was running out.
    Softened(Puzzle),
    /// Not even a Monday's was found.
    GaveUp,
}

impl Daily {
    /// The budget that makes the puzzle that everyone else has.
    pub const STEPS: u64 = 120_000_000;

    /// The level that a date's weekday asks for.
    pub(crate) fn level(date: Date) -> u8 {
        let (level, ..) = LADDER[date.weekday()];
        level
    }

    /// Searches to the end. To search in slices, use [`DailySearch`].
    pub fn of(date: Date, steps: u64) -> Self {
        Self::with_dice(Dice::Lab, date, steps)
    }

    /// The same for either rule set. Each has a daily of its own.
    pub fn with_dice(dice: Dice, date: Date, steps: u64) -> Self {
        DailySearch::with_dice(dice, date, steps).flatten().next().unwrap_or(Self::GaveUp)
    }

    /// The puzzle, if there is one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Proved(puzzle) | Self::Softened(puzzle) => Some(puzzle),
            Self::GaveUp => None,
        }
    }

    /// Whether a puzzle with these figures is on its date's rung of the ladder.
    pub fn suits(date: Date, puzzle: &Puzzle, report: &Report) -> bool {
        Self::is_on_rung(date, puzzle, report.level, report.par)
    }

    pub(in crate::dice) fn is_on_rung(
        date: Date,
        puzzle: &Puzzle,
        level: Option<u8>,
        par: Option<u8>,
    ) -> bool {
        let (its_level, least_par, mechanics) = LADDER[date.weekday()];
        level == Some(its_level)
            && par >= Some(least_par)
            && puzzle.mechanics().count() >= mechanics
    }
}

/// The search for a day's puzzle, a climb at a time. Only its last item is `Some`.
///
/// Each rung of the ladder may spend half of the steps that are left. If that finds nothing, the
/// search steps down to the day before.
#[derive(Clone, Debug)]
pub struct DailySearch {
    dice: Dice,
    date: Date,
    random: Random,
    /// `None` once the search is over.
    rung: Option<usize>,
    brief: Brief,
    climbs: u32,
    budget: Budget,
    /// Steps kept back for the rungs below.
    reserve: u64,
}

impl DailySearch {
    /// A search that may take so many steps in all.
    pub fn new(date: Date, steps: u64) -> Self {
        Self::with_dice(Dice::Lab, date, steps)
    }

    /// The same for either rule set.
    pub fn with_dice(dice: Dice, date: Date, steps: u64) -> Self {
        let stream = match dice {
            Dice::Lab => DiceLab::ID,
            Dice::Faces => "dice-faces",
        };
        let (random, brief, budget) = (date.random(stream), Brief::new(1), Budget::new(0));
        let mut search =
            Self { dice, date, random, rung: None, brief, climbs: 0, budget, reserve: steps };
        search.step_to(Some(date.weekday()));
        search
    }

    fn step_to(&mut self, rung: Option<usize>) {
        let share = if rung == Some(0) { self.reserve } else { self.reserve / 2 };
        (self.rung, self.climbs, self.budget) = (rung, 0, Budget::new(share));
        self.reserve -= share;
    }
}

fn draw_brief(dice: Dice, weekday: usize, random: &mut Random) -> Brief {
    let (level, par, count) = LADDER[weekday];
    let mut mechanics = Mechanic::ALL;
    random.shuffle(&mut mechanics);
    // With faces, a few stars are too easily reached to make level 5.
    let goals: &[Goal] = match (dice, level) {
        (Dice::Faces, 5) => &[Goal::Own(0), Goal::Eliminate],
        _ => &GOALS,
    };
    Brief {
        dice,
        // The lab dice's dailies were fixed without this measure.
        least_lookahead: if dice == Dice::Faces { level } else { 0 },
        par: par..=par + 1 + level / 2,
        mechanics: mechanics[..count].to_vec(),
        goal: random.pick(goals).copied(),
        most_tiles: if level == 2 { 12 } else { Draft::MAX_TILES },
        ..Brief::new(level)
    }
}

impl Iterator for DailySearch {
    type Item = Option<Daily>;

    fn next(&mut self) -> Option<Option<Daily>> {
        let rung = self.rung?;
        if self.climbs.is_multiple_of(CLIMBS_A_BRIEF) {
            self.brief = draw_brief(self.dice, rung, &mut self.random);
        }
        self.climbs += 1;
        Some(match climb::attempt(&self.brief, &mut self.random, &mut self.budget) {
            Ok(Some(Candidate { puzzle, gap: 0 })) => {
                self.rung = None;
                let is_own_rung = rung == self.date.weekday();
                Some(if is_own_rung { Daily::Proved(puzzle) } else { Daily::Softened(puzzle) })
            }
            Ok(_) => None,
            Err(_) => {
                self.step_to(rung.checked_sub(1));
                self.rung.is_none().then_some(Daily::GaveUp)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::dice::{STEPS, review, solve};

    fn days(count: i32) -> impl Iterator<Item = Date> {
        (0..count).map(|day| Date::new(2027, 1, 4).unwrap().plus_days(day))
    }

    #[test]
    fn eight_weeks_climb_the_ladder_with_every_goal_and_mechanic() {
        let (mut goals, mut mechanics) = (BTreeSet::new(), BTreeSet::new());
        for date in days(56) {
            let Daily::Proved(puzzle) = Daily::of(date, Daily::STEPS) else { panic!("{date}") };
            let review = review(&puzzle, &mut Budget::new(STEPS));
            assert_eq!(review.faults(&puzzle), [""; 0], "{date}");
            assert!(Daily::suits(date, &puzzle, &review.report), "{date}");
            goals.insert(puzzle.goal.to_string().chars().next());
            mechanics.extend(puzzle.mechanics().map(Mechanic::name));
        }
        assert_eq!((goals.len(), mechanics.len()), (3, 6));
    }

    #[test]
    fn the_faces_have_their_own_ladder() {
        for date in days(21) {
            let Daily::Proved(puzzle) = Daily::with_dice(Dice::Faces, date, Daily::STEPS) else {
                panic!("{date}")
            };
            let review = review(&puzzle, &mut Budget::new(STEPS));
            assert_eq!((review.faults(&puzzle), review.needs_faces), (vec![], Some(true)));
            assert!(Daily::suits(date, &puzzle, &review.report), "{date}");
            assert!(review.report.lookahead >= review.report.level, "{date}");
        }
    }

    #[test]
    fn a_small_budget_softens_and_a_tiny_one_gives_up() {
        let mut softened = 0;
        for sunday in days(140).filter(|date| date.weekday() == 6) {
            assert_eq!(Daily::of(sunday, 100), Daily::GaveUp);
            if let Daily::Softened(puzzle) = Daily::of(sunday, 300_000) {
                let report = solve(&puzzle, &mut Budget::new(STEPS));
                assert!(report.solutions > 0 && !Daily::suits(sunday, &puzzle, &report));
                softened += 1;
            }
        }
        assert!(softened > 0);
    }
}
