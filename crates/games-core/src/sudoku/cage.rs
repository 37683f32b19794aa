//! A killer's cages.

use serde::{Deserialize, Serialize};

use super::{Cells, Digits, Error};

/// Cells whose digits all differ, and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    /// What they add up to.
    pub sum: u32,
    /// The cells, numbered row by row from 0.
    pub cells: Vec<usize>,
}

impl Cage {
    /// Every set of digits that could fill it on an empty grid.
    ///
    /// ```
    /// let cage = games_core::sudoku::Cage { sum: 8, cells: vec![0, 1, 2] };
    /// let sets = cage.combinations().into_iter().map(|set| Vec::from_iter(set.iter()));
    /// assert_eq!(Vec::from_iter(sets), [[1, 3, 4], [1, 2, 5]]);
    /// ```
    pub fn combinations(&self) -> Vec<Digits> {
        let fits = |set: &Digits| set.len() == self.cells.len() && set.sum() == self.sum;
        (1..512).map(|bits| Digits(bits << 1)).filter(fits).collect()
    }

    /// Of a cage that has been checked.
    pub(super) fn area(&self) -> Cells {
        Cells::gather(self.cells.iter().copied())
    }

    /// Whether so many different digits can make its sum.
    fn is_possible(&self) -> bool {
        let size = self.cells.len() as u32;
        (1..=9).contains(&size)
            && (size * (size + 1) / 2..=size * (19 - size) / 2).contains(&self.sum)
    }
}

/// Refuses cages unless each cell is in exactly one, and their sums can be made.
pub(super) fn check(cages: &[Cage]) -> Result<(), Error> {
    let (mut caged, mut total) = (Cells::NONE, 0);
    for (index, cage) in cages.iter().enumerate() {
        for &cell in &cage.cells {
            if cell >= 81 {
                return Err(Error::CageOffGrid(index));
            }
            if caged.contains(cell) {
                return Err(Error::TwoCages(cell));
            }
            caged = caged | Cells::of(cell);
        }
        if !cage.is_possible() {
            return Err(Error::ImpossibleSum {
                cage: index,
                size: cage.cells.len(),
                sum: cage.sum,
            });
        }
        total += cage.sum;
    }
    match (Cells::ALL - caged).first() {
        Some(cell) => Err(Error::NoCage(cell)),
        None if total != 9 * 45 => Err(Error::CageTotal(total)),
        None => Ok(()),
    }
}
