//! Patterns within one house.

use super::{
    Position, Step, Technique,
    cover::{find_cover, picked},
};
use crate::sudoku::{Cells, Digits, House};

/// A digit's places in one house all lie in a second, so it has no other place in the second.
pub(super) fn locked(at: &Position, houses: &[House], technique: Technique) -> Option<Step> {
    houses.iter().find_map(|&house| {
        Digits::ALL.iter().find_map(|digit| {
            let (places, digits) = (at.places_in(house, digit), Digits::of(digit));
            at.layout.houses_of(places.first()?).find_map(|other| {
                let cells = at.layout.cells_of(other);
                (other != house && (places - cells).is_empty()).then_some(())?;
                let removed = at.removable(cells - places, digits);
                let step = Step::removing(technique, removed, || at.marks(places, digits))?;
                Some(step.within([house, other]))
            })
        })
    })
}

/// A cell sees all of a digit's places in a house, though no one house holds it and them.
pub(super) fn common_peer(at: &Position) -> Option<Step> {
    at.houses().find_map(|house| {
        Digits::ALL.iter().find_map(|digit| {
            let (places, digits) = (at.places_in(house, digit), Digits::of(digit));
            places.first()?;
            let removed = at.removable(at.layout.seeing(places), digits);
            let step = Step::removing(Technique::CommonPeer, removed, || at.marks(places, digits))?;
            Some(step.within([house]))
        })
    })
}

/// So many cells have only so many digits between them, and use them up.
pub(super) fn naked(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    at.houses().find_map(|house| {
        find_cover(&marks_of(at, house), size, size, |chosen, digits| {
            let (cells, digits) = (cells_of(at, house, chosen), Digits(digits));
            let removed = at.removable(at.layout.cells_of(house) - cells, digits);
            Some(Step::removing(technique, removed, || at.marks(cells, digits))?.within([house]))
        })
    })
}

/// So many digits have only so many cells between them, and fill them.
pub(super) fn hidden(at: &Position, size: usize, technique: Technique) -> Option<Step> {
    at.houses().find_map(|house| {
        let mut places = [0; 10];
        for (index, digits) in marks_of(at, house).into_iter().enumerate() {
            Digits(digits).iter().for_each(|digit| places[usize::from(digit)] |= 1 << index);
        }
        find_cover(&places, size, size, |digits, chosen| {
            let (cells, digits) = (cells_of(at, house, chosen), Digits(digits));
            let removed = at.removable(cells, Digits::ALL - digits);
            Some(Step::removing(technique, removed, || at.marks(cells, digits))?.within([house]))
        })
    })
}

/// The marks of a house's cells, in order.
pub(super) fn marks_of(at: &Position, house: House) -> [u16; 9] {
    let mut cells = at.layout.cells_of(house).iter();
    std::array::from_fn(|_| cells.next().map_or(0, |cell| at.digits[cell].0))
}

pub(super) fn cells_of(at: &Position, house: House, indices: u16) -> Cells {
    Cells::gather(picked(at.layout.cells_of(house).iter(), indices))
}
