//! Patterns within one house.

use super::{
    Position, Step, Technique,
    cover::{find_cover, picked},
};
use crate::sudoku::{Cells, Digits, House};

/// A digit's places in one house all lie in a second, so it has no other place in the second.
pub(super) fn locked(
    at: &Position,
    mut houses: impl Iterator<Item = House>,
    technique: Technique,
) -> Option<Step> {
    houses.find_map(|house| {
        Digits::ALL.iter().find_map(|digit| {
            let (places, digits) = (at.places_in(house, digit), Digits::of(digit));
            let holds_all = |other: &House| *other != house && (places - other.cells()).is_empty();
            let other = House::around(places.first()?).into_iter().find(holds_all)?;
            let removed = at.removable(other.cells() - places, digits);
            Some(
                Step::removing(technique, removed, || at.marks(places, digits))?
                    .within([house, other]),
            )
        })
    })
}

/// So many cells have only so many digits between them, and use them up.
pub(super) fn naked(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    House::all().find_map(|house| {
        find_cover(&marks_of(at, house), size, size, |chosen, digits| {
            let (cells, digits) = (cells_of(house, chosen), Digits(digits));
            let removed = at.removable(house.cells() - cells, digits);
            Some(Step::removing(technique, removed, || at.marks(cells, digits))?.within([house]))
        })
    })
}

/// So many digits have only so many cells between them, and fill them.
pub(super) fn hidden(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    House::all().find_map(|house| {
        let mut places = [0; 10];
        for (index, digits) in marks_of(at, house).into_iter().enumerate() {
            Digits(digits).iter().for_each(|digit| places[usize::from(digit)] |= 1 << index);
        }
        find_cover(&places, size, size, |digits, chosen| {
            let (cells, digits) = (cells_of(house, chosen), Digits(digits));
            let removed = at.removable(cells, Digits::ALL - digits);
            Some(Step::removing(technique, removed, || at.marks(cells, digits))?.within([house]))
        })
    })
}

/// The marks of a house's cells, in order.
pub(super) fn marks_of(at: &Position, house: House) -> [u16; 9] {
    let mut cells = house.cells().iter();
    std::array::from_fn(|_| cells.next().map_or(0, |cell| at.digits[cell].0))
}

pub(super) fn cells_of(house: House, indices: u16) -> Cells {
    Cells::gather(picked(house.cells().iter(), indices))
}
