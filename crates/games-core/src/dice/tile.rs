use std::fmt;

use super::Faces;

/// Who holds a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The one who moves.
    Player,
    /// An opponent, numbered from 1 to 9.
    Opponent(u8),
    /// Nobody.
    Neutral,
}

/// One hexagon of a map. The second, fourth, … rows sit half a tile to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left, holes included.
    pub column: u8,
    /// Who holds it.
    pub owner: Owner,
    /// The height of its stack.
    pub dice: u8,
    /// What those dice show. With lab dice, nothing.
    pub faces: Faces,
    /// It defends as one die more, or with faces as three points more.
    pub fortress: bool,
    /// A stack on it also reaches tiles two steps away.
    pub tower: bool,
    /// It is a neighbour of the other portal.
    pub portal: bool,
    /// [`Goal::Capture`](super::Goal::Capture) asks for it.
    pub target: bool,
}

impl Tile {
    /// A tile without marks.
    pub const fn new(row: u8, column: u8, owner: Owner, dice: u8) -> Self {
        let (faces, no) = (Faces::of(0, 1), false);
        Self { row, column, owner, dice, faces, fortress: no, tower: no, portal: no, target: no }
    }

    /// What its stack counts for in an attack: the sum of its faces, or else its number of dice.
    pub fn strength(&self) -> u16 {
        self.stack().total()
    }

    /// Its dice, where a lab die shows one.
    #[inline]
    pub(super) fn stack(&self) -> Faces {
        if self.has_faces() { self.faces } else { Faces::of(self.dice, 1) }
    }

    /// Whether its dice show faces.
    #[inline]
    pub fn has_faces(&self) -> bool {
        self.faces != Faces::default()
    }

    pub(super) fn set_faces(&mut self, faces: Faces) {
        (self.dice, self.faces) = (faces.dice(), faces);
    }

    /// Its row as a letter and its column as a number: `B3`.
    pub fn name(&self) -> String {
        format!("{}{}", char::from(b'A' + self.row % 26), u32::from(self.column) + 1)
    }

    /// Steps to another tile as the crow flies.
    #[inline]
    pub(super) fn distance(&self, other: &Self) -> u32 {
        // Slanting the columns makes the six directions the same in every row.
        let slanted = |tile: &Self| i32::from(tile.column) - i32::from(tile.row / 2);
        let across = slanted(self) - slanted(other);
        let down = i32::from(self.row) - i32::from(other.row);
        (across.unsigned_abs() + down.unsigned_abs() + (across + down).unsigned_abs()) / 2
    }
}

/// As in a puzzle file: `n3F*`, or with faces `0631`.
impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.owner {
            Owner::Player => out.write_str("0"),
            Owner::Opponent(number) => number.fmt(out),
            Owner::Neutral => out.write_str("n"),
        }?;
        if self.has_faces() { self.faces.fmt(out) } else { self.dice.fmt(out) }?;
        [(self.fortress, "F"), (self.tower, "T"), (self.portal, "P"), (self.target, "*")]
            .into_iter()
            .filter(|&(marked, _)| marked)
            .try_for_each(|(_, mark)| out.write_str(mark))
    }
}
