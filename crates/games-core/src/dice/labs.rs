//! The lessons and the labs. Each puzzle is a file in `data/dice`.

use super::Puzzle;

/// A set of puzzles on one theme, easiest first.
#[derive(Debug)]
pub struct Lab {
    name: &'static str,
    about: &'static str,
    puzzles: &'static [LabPuzzle],
}

/// A puzzle that ships with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LabPuzzle {
    slug: &'static str,
    text: &'static str,
}

macro_rules! puzzles {
    ($folder:literal: $($slug:literal)*) => {
        &[$(LabPuzzle {
            slug: $slug,
            text: include_str!(concat!("../../data/dice/", $folder, "/", $slug, ".txt")),
        }),*]
    };
}

/// The lessons, then the five labs.
pub static LABS: &[Lab] = &[
    Lab {
        name: "Lessons",
        about: "The rules, in three small maps.",
        puzzles: puzzles!("lessons": "first-step" "strongest-first" "sharpshooter"),
    },
    Lab {
        name: "Footwork",
        about: "Two stacks that must share a map, then Vanguard.",
        puzzles: puzzles!("footwork":
            "right-of-way" "fair-shares" "stepping-stone" "two-fives"
            "head-start" "underdog" "full-house" "tie-break"
        ),
    },
    Lab {
        name: "Siege",
        about: "Plunder, and the fortress.",
        puzzles: puzzles!("siege":
            "spoils" "run-up" "the-wall" "packed-lunch"
            "one-step" "road-closed" "grand-tour"
        ),
    },
    Lab {
        name: "Far Reach",
        about: "The tower, and the portals.",
        puzzles: puzzles!("far-reach":
            "high-ground" "back-door" "one-shot" "parting-shot"
            "short-cut" "ring-road" "leapfrog"
        ),
    },
    Lab {
        name: "Mastery",
        about: "Mechanics together. Each has exactly one route.",
        puzzles: puzzles!("mastery":
            "snowball" "quartermaster" "postern" "boomerang"
            "hopscotch" "bridgehead" "long-shot" "clockwork"
        ),
    },
    Lab {
        name: "Absorber",
        about: "You only grow, but you cannot turn back.",
        puzzles: puzzles!("absorber":
            "appetite" "food-chain" "serpent" "dessert"
            "every-crumb" "ouroboros" "leviathan"
        ),
    },
];

impl Lab {
    /// Its title.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A line on what it teaches.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Its puzzles, in the order of play.
    pub fn puzzles(&self) -> &'static [LabPuzzle] {
        self.puzzles
    }
}

impl LabPuzzle {
    /// How many there are.
    pub const COUNT: usize = {
        let (mut count, mut lab) = (0, 0);
        while lab < LABS.len() {
            (count, lab) = (count + LABS[lab].puzzles.len(), lab + 1);
        }
        count
    };

    /// Every shipped puzzle, in the order of play.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LABS.iter().flat_map(|lab| lab.puzzles).copied()
    }

    /// The puzzle with this slug.
    pub fn find(slug: &str) -> Option<Self> {
        Self::all().find(|puzzle| puzzle.slug == slug)
    }

    /// Names it in addresses and results. It never changes.
    pub fn slug(self) -> &'static str {
        self.slug
    }

    /// Its file.
    pub fn text(self) -> &'static str {
        self.text
    }

    /// Its file, read.
    pub fn puzzle(self) -> Puzzle {
        // Not `expect`, which would link the error's `Debug` into the page.
        let Ok(puzzle) = self.text.parse() else { panic!("a test reads every shipped puzzle") };
        puzzle
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Budget, Game, Outcome,
        dice::{DiceLab, Mechanic, STEPS, SimpleRule, review, solve},
        store::Slot,
    };

    fn lab(name: &str) -> impl Iterator<Item = Puzzle> {
        LABS.iter().find(|lab| lab.name == name).unwrap().puzzles.iter().map(|p| p.puzzle())
    }

    #[test]
    fn every_puzzle_is_sound_and_its_solution_wins_the_real_game() {
        for shipped in LabPuzzle::all() {
            let puzzle = shipped.puzzle();
            let review = review(&puzzle, &mut Budget::new(STEPS));
            assert_eq!(review.faults(&puzzle), [""; 0], "{}", shipped.slug);
            assert!(puzzle.level.is_some() && !puzzle.intro.is_empty(), "{}", shipped.slug);

            let mut game = DiceLab::new(puzzle);
            review.report.solution.iter().for_each(|attack| _ = game.play(attack).unwrap());
            assert_eq!(game.outcome(), Outcome::Won, "{}", shipped.slug);
        }
    }

    #[test]
    fn each_lab_rises_in_level_and_each_slug_names_one_puzzle() {
        for Lab { name, puzzles, .. } in LABS {
            assert!(lab(name).map(|puzzle| puzzle.level).is_sorted(), "{name}");
            assert!(lab(name).all(|puzzle| puzzle.lab == *name), "{name}");
            assert!(puzzles.len() >= if *name == "Lessons" { 3 } else { 7 }, "{name}");
        }
        for shipped in LabPuzzle::all() {
            assert!(Slot::is_valid_name(shipped.slug));
            assert_eq!(LabPuzzle::find(shipped.slug), Some(shipped));
        }
    }

    #[test]
    fn no_one_rule_solves_more_than_a_quarter() {
        for rule in SimpleRule::ALL {
            let solved = LabPuzzle::all().filter(|shipped| rule.solves(&shipped.puzzle())).count();
            assert!(solved * 4 <= LabPuzzle::COUNT, "{rule:?} solves {solved}");
        }
    }

    #[test]
    fn mechanics_come_one_at_a_time_and_then_together() {
        let early = ["Footwork", "Siege", "Far Reach"].into_iter().flat_map(lab);
        assert!(early.map(|puzzle| puzzle.mechanics().count()).all(|count| count <= 1));
        assert!(lab("Absorber").all(|puzzle| puzzle.has(Mechanic::Absorber)));
        for puzzle in lab("Mastery") {
            let report = solve(&puzzle, &mut Budget::new(STEPS));
            assert!((2..=3).contains(&puzzle.mechanics().count()), "{}", puzzle.name);
            assert!((6..=10).contains(&report.par.unwrap()), "{}", puzzle.name);
            assert!(report.level >= Some(4) && report.variants == 1, "{}", puzzle.name);
        }
    }
}
