//! The lessons and the labs. Each puzzle is a file in `data/dice`.

#[cfg(test)]
mod tests;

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
}

macro_rules! file_of {
    ($folder:literal $slug:literal) => {
        include_str!(concat!("../../../data/dice/", $folder, "/", $slug, ".txt"))
    };
}

/// The files are listed apart from the slugs, so that a page can know the way without them.
macro_rules! labs {
    (
        $($name:literal in $folder:literal, $about:literal: $($slug:literal)*;)*
        retired: $($retired:literal)*;
    ) => {
        /// The lessons and labs of the lab dice, then those with faces.
        pub static LABS: &[Lab] =
            &[$(Lab { name: $name, about: $about, puzzles: &[$(LabPuzzle { slug: $slug }),*] }),*];
        const PATH: &[LabPuzzle] = &[$($(LabPuzzle { slug: $slug },)*)*];
        const RETIRED: &[LabPuzzle] = &[$(LabPuzzle { slug: $retired }),*];
        const FILES: &[&str] = &[$($(file_of!($folder $slug),)*)* $(file_of!("retired" $retired)),*];
    };
}

// A released file never changes: saves and backups are checked against it.
labs! {
    "Lessons" in "lessons", "The rules, in three small maps.":
        "first-step" "strongest-first" "sharpshooter";
    "Footwork" in "footwork", "Two stacks that must share a map, and Vanguard.":
        "right-of-way" "fair-shares" "stepping-stone" "opening-bid"
        "two-fives" "underdog" "tie-break" "full-house";
    "Siege" in "siege", "Plunder, and the fortress.":
        "spoils" "the-wall" "small-beginnings" "road-closed" "packed-lunch" "one-step" "grand-tour";
    "Far Reach" in "far-reach", "The tower, and the portals.":
        "high-ground" "side-entrance" "one-shot" "short-cut" "parting-shot" "ring-road" "leapfrog";
    "Absorber" in "absorber", "You only grow, but you cannot turn back.":
        "first-course" "food-chain" "serpent" "dessert" "every-crumb" "ouroboros" "leviathan";
    "Mastery" in "mastery", "Mechanics together. Each has exactly one route.":
        "hopscotch" "snowball" "boomerang" "bridgehead"
        "quartermaster" "sally-port" "long-shot" "clockwork";
    "Face Lessons" in "face-lessons", "The second game: every die shows a face, and the higher total wins.":
        "add-it-up" "lowest-stays" "sixes-and-ones";
    "Counting House" in "counting-house", "A stack’s total says what it can beat, and its dice how far it can go.":
        "small-change" "exact-fare" "lucky-seven" "diminishing-returns"
        "windfall" "crossed-paths" "heavy-and-light";
    "High Stakes" in "high-stakes", "Faces, with every mechanic.":
        "last-word" "trapdoor" "compound-interest" "giant-killer" "three-purses" "overlook" "all-in";
    retired: "head-start" "run-up" "back-door" "appetite" "postern";
}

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
    /// How many there are in the labs.
    pub const COUNT: usize = PATH.len();
    pub(super) const FIRST: Self = PATH[0];
    pub(super) const FIRST_TEXT: &str = FILES[0];

    /// Every puzzle of the labs, in the order of play.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        PATH.iter().copied()
    }

    /// Those that have made way for better ones. Their addresses and results still work.
    pub fn retired() -> impl Iterator<Item = Self> + Clone {
        RETIRED.iter().copied()
    }

    /// The puzzle with this slug, retired or not.
    pub fn find(slug: &str) -> Option<Self> {
        Self::all().chain(Self::retired()).find(|puzzle| puzzle.slug == slug)
    }

    /// Names it in addresses and results. It never changes.
    pub fn slug(self) -> &'static str {
        self.slug
    }

    /// Its file.
    pub fn text(self) -> &'static str {
        let mut files = Self::all().chain(Self::retired()).zip(FILES);
        files.find(|&(puzzle, _)| puzzle == self).map_or("", |(_, text)| text)
    }

    /// Its file, read.
    pub fn puzzle(self) -> Puzzle {
        // Not `expect`, which would link the error's `Debug` into the page.
        let Ok(puzzle) = self.text().parse() else { panic!("a test reads every shipped puzzle") };
        puzzle
    }
}
