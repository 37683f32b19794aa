//! The topics, and which of them a deduction belongs to.

use crate::{
    Game,
    minefield::{Minefield, Reason, Step, pattern::Pattern},
    practice::Topic,
};

pub(super) const MINES_KNOWN: &str = "mines-known";
pub(super) const MINES_FIRST: &str = "mines-first";
pub(super) const REDUCED: &str = "reduced";
pub(super) const COUNTING: &str = "counting";

const fn topic(key: &'static str, level: u8, title: &'static str, idea: &'static str) -> Topic {
    Topic::new(Minefield::ID, key, level, title, idea)
}

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic(MINES_KNOWN, 1, "A number with all its mines", "A number counts the mines around it. Once they are all flagged, every other square around it is safe."),
    topic(MINES_FIRST, 1, "A number with no choice", "If a number has just enough hidden squares around it, they are all mines. That may be all that another number needs."),
    topic("1-1", 2, "The 1-1 pattern", "If one 1 must have its mine among squares that a second 1 also touches, the second one’s other squares are safe."),
    topic("1-2", 2, "The 1-2 pattern", "A 2 can share only one mine with the 1 beside it. So the square past the 2 is a mine, and the square past the 1 is safe."),
    topic("1-2-1", 3, "The 1-2-1 pattern", "Along a wall, 1-2-1 has its mines beside the two 1s. The square beside the 2 is safe, and so are those past each end."),
    topic("1-2-2-1", 3, "The 1-2-2-1 pattern", "Along a wall, 1-2-2-1 has its mines beside the two 2s. The squares beside the 1s are safe, and so are those past each end."),
    topic(REDUCED, 4, "Patterns behind known mines", "Take the flagged mines off each number. A 3 with two flags works as a 1, so a 2-3 may really be a 1-1 or a 1-2."),
    topic(COUNTING, 4, "Counting the mines left", "Near the end, the counter is a clue too. If the numbers need every mine that is left, the other squares are safe."),
];

impl Pattern {
    pub(super) fn topic(self) -> &'static str {
        if self.is_reduced { REDUCED } else { self.name }
    }
}

impl Step {
    /// The key of the topic that practises it, if it has a name. Otherwise nothing.
    #[doc(hidden)]
    pub fn topic(&self, game: &Minefield) -> &'static str {
        match self.reason {
            Reason::Count(_) => COUNTING,
            _ => Pattern::of(self, game.field(), game.squares()).map_or("", Pattern::topic),
        }
    }
}
