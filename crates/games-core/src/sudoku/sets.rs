//! Sets of cells and of digits, a bit for each member.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// A set of cells, which are numbered row by row from 0 to 80.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub(super) u128);

/// A set of digits from 1 to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digits(pub(super) u16);

macro_rules! bit_set {
    ($set:ident of $member:ty, $all:expr) => {
        impl $set {
            pub(super) const ALL: Self = Self($all);
            pub(super) const NONE: Self = Self(0);

            pub(super) fn of(member: $member) -> Self {
                Self(1 << member)
            }

            /// Whether it has this member.
            pub fn contains(self, member: $member) -> bool {
                (self.0.unbounded_shr(member as u32)) & 1 == 1
            }

            /// How many members it has.
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has none.
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Its members, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }

            pub(super) fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| self.0.trailing_zeros() as $member)
            }

            /// Its member, if it has exactly one.
            pub(super) fn only(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            pub(super) fn gather(members: impl IntoIterator<Item = $member>) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::of(member))
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

bit_set!(Cells of usize, (1 << 81) - 1);
bit_set!(Digits of u8, 0b11_1111_1110);

impl Digits {
    /// Adds a digit, or takes it out.
    pub(super) fn flip(&mut self, digit: u8) {
        self.0 ^= Self::of(digit).0;
    }

    /// What they add up to.
    pub(super) const fn sum(self) -> u32 {
        let (mut sum, mut rest) = (0, self.0);
        while rest != 0 {
            sum += rest.trailing_zeros();
            rest &= rest - 1;
        }
        sum
    }
}
