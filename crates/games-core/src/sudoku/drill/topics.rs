//! A topic for each technique of the classic levels, in the techniques' own order.

use crate::{
    Game,
    practice::Topic,
    sudoku::{Sudoku, Technique},
};

const fn topic(key: &'static str, level: u8, title: &'static str, idea: &'static str) -> Topic {
    Topic::new(Sudoku::ID, key, level, title, idea)
}

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic("last-cell", 1, "The last cell", "A row, column or box with one blank left takes the one digit that it lacks."),
    topic("box-single", 1, "One place in a box", "Every box needs each digit. If all its blanks but one see that digit already, it goes in that one."),
    topic("line-single", 2, "One place in a line", "Every row and column needs each digit. If all its blanks but one see that digit already, it goes in that one."),
    topic("naked-single", 2, "Naked single", "A cell that sees eight different digits, in its row, column and box together, takes the ninth."),
    topic("pointing", 3, "Pointing candidates", "If a box can have a digit on only one line, that line gets it from the box, and has it nowhere else."),
    topic("claiming", 3, "Claiming candidates", "If a line can have a digit in only one box, that box gets it from the line, and has it nowhere else."),
    topic("naked-pair", 3, "Naked pair", "Two cells of a row, column or box with the same two notes use both up. No other cell there can have them."),
    topic("x-wing", 4, "X-wing", "If two rows can have a digit only in the same two columns, no other row can have it there. Columns work alike."),
    topic("hidden-pair", 4, "Hidden pair", "If two digits fit only the same two cells of a row, column or box, those cells can hold nothing else."),
    topic("naked-triple", 4, "Naked triple", "Three cells of a row, column or box with only three digits between them use all three up."),
    topic("swordfish", 4, "Swordfish", "If three rows can have a digit only in the same three columns, no other row can have it there. Columns work alike."),
    topic("hidden-triple", 4, "Hidden triple", "If three digits fit only the same three cells of a row, column or box, those cells can hold nothing else."),
    topic("skyscraper", 4, "Skyscraper", "Two parallel lines have two places each for a digit, and one end of each see each other. So one of the far ends has it."),
    topic("kite", 4, "Two-string kite", "A row and a column have two places each for a digit, and one end of each share a box. So one of the far ends has it."),
    topic("turbot-fish", 4, "Turbot fish", "A box and another house have two places each for a digit, and one end of each see each other. So one of the far ends has it."),
    topic("empty-rectangle", 4, "Empty rectangle", "A box has a digit only on one row and one column. A note that would lead to both being ruled out is false."),
    topic("xy-wing", 4, "XY-wing", "A cell noted XY sees one noted XZ and one noted YZ. Whichever it takes, one of those is Z, so a cell that sees both is not."),
    topic("xyz-wing", 5, "XYZ-wing", "A cell noted XYZ sees one noted XZ and one noted YZ. One of the three is Z, so a cell that sees them all is not."),
    topic("w-wing", 5, "W-wing", "Two cells are noted XZ, and between them see every place for X in some house. One must be Z, so a cell that sees both is not."),
    topic("unique-rectangle", 5, "Unique rectangle", "Four corners in two boxes cannot hold just two digits, or those could swap, and the puzzle would have two solutions."),
    topic("naked-quad", 5, "Naked quad", "Four cells of a row, column or box with only four digits between them use all four up."),
    topic("jellyfish", 5, "Jellyfish", "If four rows can have a digit only in the same four columns, no other row can have it there. Columns work alike."),
    topic("hidden-quad", 5, "Hidden quad", "If four digits fit only the same four cells of a row, column or box, those cells can hold nothing else."),
    topic("wxyz-wing", 5, "WXYZ-wing", "Three cells of a house have four digits, and a cell noted XZ sees all their Xs. Either it is Z, or one of them is."),
    topic("bug", 5, "BUG+1", "If every blank has two notes but one that has three, that cell takes the note which its row has three times."),
    topic("vwxyz-wing", 5, "VWXYZ-wing", "Four cells of a house have five digits, and a cell noted XZ sees all their Xs. Either it is Z, or one of them is."),
    topic("x-chain", 5, "X-chain", "Follow one digit: if not here then there, so not there, and so on. One end has it, so a cell that sees both ends does not."),
    topic("xy-chain", 5, "XY-chain", "Follow cells with two notes, each forcing the next. If both ends offer one digit, a cell that sees both cannot have it."),
    topic("chain", 5, "Alternating chain", "Suppose that a note is false, and follow what that forces. One end is true, so a note that clashes with both ends is false."),
];

impl Technique {
    /// The key of the topic that practises it, or nothing.
    #[doc(hidden)]
    pub fn topic_key(self) -> &'static str {
        TOPICS.get(self as usize).map_or("", |topic| topic.key)
    }

    /// The topic of one that is [classic](Self::CLASSIC).
    pub(super) fn topic(self) -> &'static Topic {
        &TOPICS[self as usize]
    }

    pub(super) fn of_topic(topic: &Topic) -> Option<Self> {
        Self::CLASSIC.iter().copied().find(|technique| technique.topic().key == topic.key)
    }
}
