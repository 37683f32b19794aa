//! The two rule sets, and the faces that a stack shows under the second.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Which rules a puzzle is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dice {
    /// The dice are all alike, and more of them win.
    #[default]
    Lab,
    /// Every die shows a face, and the higher total wins.
    Faces,
}

impl Dice {
    /// The lower-case English word.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lab => "lab",
            Self::Faces => "faces",
        }
    }

    /// The rule set of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Lab, Self::Faces].into_iter().find(|dice| dice.name().eq_ignore_ascii_case(name))
    }
}

/// The faces of a stack, in no order. It prints with the highest first: `631`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Faces {
    /// A byte for how many dice show each face, from one to six, and their total above those.
    /// Two stacks are then joined by adding them.
    packed: u64,
}

const TOTAL_SHIFT: u32 = 48;

impl Faces {
    /// The highest face of a die.
    pub(super) const HIGHEST: u8 = 6;

    /// So many dice, all showing one face from 1 to 6.
    #[inline]
    pub(super) const fn of(dice: u8, face: u8) -> Self {
        let one_die = 1 << (8 * (face - 1)) | (face as u64) << TOTAL_SHIFT;
        Self { packed: dice as u64 * one_die }
    }

    /// The sum of the faces.
    #[inline]
    pub fn total(self) -> u16 {
        (self.packed >> TOTAL_SHIFT) as u16
    }

    /// How many dice there are.
    #[inline]
    pub fn dice(self) -> u8 {
        // The multiplication adds the six bytes up in the highest of them.
        (self.packed.wrapping_mul(0x0101_0101_0101) >> 40) as u8
    }

    /// Each die's face, the lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let face = self.lowest()?;
            self = self.without(face);
            Some(face)
        })
    }

    #[inline]
    pub(super) fn lowest(self) -> Option<u8> {
        (self.packed != 0).then(|| self.packed.trailing_zeros() as u8 / 8 + 1)
    }

    #[inline]
    pub(super) const fn joined(self, other: Self) -> Self {
        Self { packed: self.packed + other.packed }
    }

    /// With one more die.
    pub(super) const fn with(self, face: u8) -> Self {
        self.joined(Self::of(1, face))
    }

    /// With one die fewer. It must have that face.
    #[inline]
    pub(super) fn without(self, face: u8) -> Self {
        Self { packed: self.packed - Self::of(1, face).packed }
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut digits = String::new();
        self.iter().for_each(|face| digits.insert(0, char::from(b'0' + face)));
        out.write_str(&digits)
    }
}

impl fmt::Debug for Faces {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Faces({self})")
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        /// No stack can absorb more dice than a map holds.
        #[test]
        fn the_packing_holds_any_stack(mut list in vec(1..=6u8, 0..=137)) {
            let faces = list.iter().fold(Faces::default(), |faces, &face| faces.with(face));
            list.sort_unstable();
            prop_assert_eq!(usize::from(faces.dice()), list.len());
            prop_assert_eq!(faces.total(), list.iter().map(|&face| u16::from(face)).sum::<u16>());
            prop_assert_eq!(Vec::from_iter(faces.iter()), list);
        }
    }
}
