//! What the rules need of a stack.
//!
//! Lab dice are dice that all show one, so [`Faces`] can hold a stack of either rule set, and the
//! game uses nothing else. But a count in one byte says as much of lab dice, and makes a position
//! an eighth of the size, so the solver's long searches use that.

use std::{fmt::Debug, hash::Hash};

use super::Faces;

pub(super) trait Stack: Copy + Debug + Default + Eq + Hash {
    /// The most positions that a table may hold. A search's two tables then stay under 250 MB.
    const MOST_POSITIONS: usize;

    fn of(faces: Faces) -> Self;

    /// How far it can go.
    fn dice(self) -> u8;

    /// What it can beat.
    fn total(self) -> u16;

    /// The die that stays behind, and the rest.
    fn split(self) -> (Self, Self);

    fn joined(self, other: Self) -> Self;
}

impl Stack for u8 {
    const MOST_POSITIONS: usize = 1_800_000;

    fn of(faces: Faces) -> Self {
        faces.dice()
    }

    #[inline]
    fn dice(self) -> u8 {
        self
    }

    #[inline]
    fn total(self) -> u16 {
        self.into()
    }

    #[inline]
    fn split(self) -> (Self, Self) {
        (1, self - 1)
    }

    #[inline]
    fn joined(self, other: Self) -> Self {
        self + other
    }
}

impl Stack for Faces {
    const MOST_POSITIONS: usize = 450_000;

    fn of(faces: Faces) -> Self {
        faces
    }

    #[inline]
    fn dice(self) -> u8 {
        self.dice()
    }

    #[inline]
    fn total(self) -> u16 {
        self.total()
    }

    #[inline]
    fn split(self) -> (Self, Self) {
        let Some(lowest) = self.lowest() else { return (self, self) };
        (Self::of(1, lowest), self.without(lowest))
    }

    #[inline]
    fn joined(self, other: Self) -> Self {
        self.joined(other)
    }
}
