//! The daily round: five drills from five games, the same for everyone on a date.

use super::Topic;
use crate::Date;

/// How many drills a round has.
pub const ROUND_LENGTH: usize = 5;

/// For each game, the topics of four rungs. A released date keeps its round, so this never changes.
const LADDERS: [(&str, [&[&str]; 4]); 7] = [
    (
        "minefield",
        [
            &["mines-known", "mines-first"],
            &["1-1", "1-2"],
            &["1-2-1", "1-2-2-1"],
            &["reduced", "counting"],
        ],
    ),
    ("2048", [&["survive"], &["make-in-2"], &["make-in-2", "make-in-3"], &["make-in-3"]]),
    ("words", [&["one-word"], &["one-word"], &["one-word", "tell-apart"], &["tell-apart"]]),
    ("blocks", [&["clear-in-2"], &["clear-in-2", "fewest-keys"], &["t-spin"], &["clear-in-3"]]),
    (
        "sudoku",
        [
            &["box-single"],
            &["line-single", "naked-single"],
            &["pointing", "claiming", "naked-pair"],
            &["hidden-pair", "x-wing", "skyscraper", "xy-wing"],
        ],
    ),
    ("fifteen", [&["row-end"], &["row-end", "last-rows"], &["last-rows", "finish"], &["finish"]]),
    (
        "dice",
        [&["opening"], &["fortress", "vanguard"], &["plunder", "tower"], &["portal", "absorber"]],
    ),
];

/// The drills of a date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// In the order of play.
    pub slots: Vec<Slot>,
}

/// One drill of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The ID of its game.
    pub game: &'static str,
    key: &'static str,
    /// For [`Drill::deal`](super::Drill::deal).
    pub seed: u64,
}

impl Slot {
    /// What it is about.
    pub fn topic(self) -> &'static Topic {
        Topic::named(self.game, self.key).expect("the rungs name only topics")
    }
}

impl Round {
    /// Monday's drills are all from the lowest rung, and Sunday's from the highest.
    pub fn of(date: Date) -> Self {
        let (mut random, mut ladders) = (date.random("round"), LADDERS);
        random.shuffle(&mut ladders);
        let slot = |(place, (game, rungs)): (usize, (&'static str, [&[&'static str]; 4]))| {
            let key = random.pick(rungs[rung(date, place)])?;
            Some(Slot { game, key, seed: random.seed() })
        };
        Self {
            slots: ladders.into_iter().take(ROUND_LENGTH).enumerate().filter_map(slot).collect(),
        }
    }
}

/// Each day, two or three more of the five go up a rung.
fn rung(date: Date, place: usize) -> usize {
    (date.weekday() * ROUND_LENGTH / 2 + place) / ROUND_LENGTH
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_round_has_five_games_and_each_day_of_a_week_is_harder_than_the_last() {
        let monday: Date = "2027-01-04".parse().unwrap();
        let mut levels = [0; 7];
        for date in (0..700).map(|days| monday.plus_days(days)) {
            let slots = Round::of(date).slots;
            assert_eq!(BTreeSet::from_iter(slots.iter().map(|slot| slot.game)).len(), 5);
            levels[date.weekday()] +=
                slots.iter().map(|slot| u32::from(slot.topic().level)).sum::<u32>();
        }
        assert!(levels.is_sorted_by(|one, next| one < next), "{levels:?}");
    }
}
