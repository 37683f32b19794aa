//! Arithmetic for killers: which cells have a known total, and which marks can make it.
//!
//! A cage gives one total. The _rule of 45_ gives more: a house adds up to 45, so taking away the
//! cages that lie inside some houses leaves the total of their other cells, the _innies_. Taking
//! that from the cages that stick out leaves the total of the cells outside, the _outies_.

use super::{Cage, Cells, Digits, House, Layout};

/// Cells with a known total.
#[derive(Clone, Copy, Debug)]
pub(super) struct Total {
    pub(super) cells: Cells,
    pub(super) sum: u32,
    /// The houses that the rule of 45 was used on, a bit for each number. A cage has none.
    houses: u32,
}

/// With more innies or outies, nothing follows until the puzzle is nearly done anyway.
const MOST_LEFT_OVER: usize = 8;
/// More lines side by side than this have the same leftovers as those beyond them.
const MOST_LINES: usize = 4;

impl Total {
    /// The cages, smallest first.
    pub(super) fn of_cages(layout: &Layout) -> Vec<Self> {
        let total = |cage: &Cage| Self { cells: cage.area(), sum: cage.sum, houses: 0 };
        let mut cages = Vec::from_iter(layout.cages().iter().map(total));
        cages.sort_by_key(|cage| cage.cells.len());
        cages
    }

    /// The innies and outies of each house, of lines side by side and of two boxes that touch.
    /// Those of the fewest houses come first.
    pub(super) fn left_over(layout: &Layout, cages: &[Self]) -> Vec<Self> {
        if cages.is_empty() {
            return Vec::new();
        }
        let mut groups = Vec::from_iter((0..9).map(|block| 1_u32 << (House::BOX + block)));
        for lines in 1..=MOST_LINES {
            for first in [House::ROW, House::COLUMN] {
                groups.extend((0..=9 - lines).map(|skip| ((1 << lines) - 1) << first << skip));
            }
        }
        groups.extend([0, 1, 3, 4, 6, 7].map(|left| 0b11 << (House::BOX + left)));
        groups.extend((0..6).map(|upper| 0b1001 << (House::BOX + upper)));
        groups.sort_by_key(|houses| houses.count_ones());
        let both = groups.into_iter().flat_map(|houses| Self::in_and_out(layout, cages, houses));
        both.filter(|total| (1..=MOST_LEFT_OVER).contains(&total.cells.len())).collect()
    }

    fn in_and_out(layout: &Layout, cages: &[Self], houses: u32) -> [Self; 2] {
        let mut innies = Self { cells: Cells::NONE, sum: 45 * houses.count_ones(), houses };
        let area = innies.houses().fold(Cells::NONE, |all, house| all | layout.cells_of(house));
        let mut outies = Self { sum: 0, ..innies };
        for cage in cages.iter().filter(|cage| !(cage.cells & area).is_empty()) {
            outies.sum += cage.sum;
            if (cage.cells - area).is_empty() {
                // Cages that ask too much leave 0, which no digits can make.
                innies.sum = innies.sum.saturating_sub(cage.sum);
            } else {
                innies.cells = innies.cells | (cage.cells & area);
                outies.cells = outies.cells | (cage.cells - area);
            }
        }
        outies.sum = outies.sum.saturating_sub(45 * houses.count_ones());
        [innies, outies]
    }

    pub(super) fn houses(self) -> impl Iterator<Item = House> {
        (0..House::REGION).filter(move |house| self.houses >> house & 1 == 1).map(House)
    }
}

/// Whether these cells all see each other.
pub(super) fn must_differ(layout: &Layout, cells: Cells) -> bool {
    cells.iter().all(|cell| cells - layout.peers(cell) == Cells::of(cell))
}

const fn key(size: usize, sum: usize) -> usize {
    size * 46 + sum
}

/// For each size and sum, how many sets of digits make it, and those sets. Twelve is the most.
static COMBINATIONS: [(u8, [u16; 12]); key(10, 0)] = {
    let (mut table, mut set) = ([(0, [0; 12]); key(10, 0)], 0_u16);
    while set < 1024 {
        let entry = &mut table[key(set.count_ones() as usize, Digits(set).sum() as usize)];
        entry.1[entry.0 as usize] = set;
        entry.0 += 1;
        set += 2;
    }
    table
};

/// One combination that some cells can hold.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) digits: Digits,
    /// What it leaves each cell, in order.
    marks: [u16; 9],
}

/// The combinations that fit at most nine cells whose digits all differ.
pub(super) fn ways(marks: &[Digits; 81], cells: Cells, sum: u32) -> impl Iterator<Item = Way> {
    let (mut own, mut size, mut all) = ([0; 9], 0, 0);
    for cell in cells.iter() {
        own[size] = marks[cell].0;
        all |= own[size];
        size += 1;
    }
    let entry = (sum <= 45).then(|| &COMBINATIONS[key(size, sum as usize)]);
    let sets = entry.map_or(&[][..], |(count, sets)| &sets[..usize::from(*count)]);
    sets.iter().filter(move |&set| set & !all == 0).filter_map(move |&set| {
        let mut marks = own.map(|marks| marks & set);
        share_out(&mut marks[..size], set).then_some(Way { digits: Digits(set), marks })
    })
}

/// The marks that any of these ways leaves each cell, in order.
pub(super) fn marks_in(ways: impl Iterator<Item = Way>) -> [Digits; 9] {
    let mut left = [Digits::NONE; 9];
    ways.for_each(|way| left.iter_mut().zip(way.marks).for_each(|(left, marks)| left.0 |= marks));
    left
}

/// The marks that are left in cells whose digits all differ. None are, if they cannot make the sum.
pub(super) fn fit(marks: &[Digits; 81], cells: Cells, sum: u32) -> [Digits; 9] {
    marks_in(ways(marks, cells, sum))
}

/// Follows the singles among cells that must hold exactly this set. False if they cannot.
fn share_out(cells: &mut [u16], set: u16) -> bool {
    let is_single = |marks: u16| marks & marks.wrapping_sub(1) == 0;
    loop {
        let (mut once, mut twice, mut fixed) = (0, 0, 0);
        for &marks in cells.iter() {
            if is_single(marks) {
                if marks & !fixed == 0 {
                    return false;
                }
                fixed |= marks;
            }
            twice |= once & marks;
            once |= marks;
        }
        if once != set {
            return false;
        }
        let mut has_changed = false;
        for marks in cells.iter_mut().filter(|marks| !is_single(**marks)) {
            let left = match *marks & !twice {
                0 => *marks & !fixed,
                lone if is_single(lone) => lone,
                _ => return false,
            };
            has_changed |= std::mem::replace(marks, left) != left;
        }
        if !has_changed {
            return true;
        }
    }
}

/// The marks that are left in a few cells, some of which may hold the same digit.
pub(super) fn fit_loosely(
    layout: &Layout,
    marks: &[Digits; 81],
    cells: Cells,
    sum: u32,
) -> [Digits; 9] {
    let (mut left, cells) = ([Digits::NONE; 9], Vec::from_iter(cells.iter()));
    for (index, &cell) in cells.iter().enumerate() {
        for digit in marks[cell].iter() {
            if left[index].contains(digit) {
                continue;
            }
            // One way of making the sum speaks for a mark in every cell.
            let mut own = [Digits::NONE; 9];
            own.iter_mut().zip(&cells).for_each(|(own, &cell)| *own = marks[cell]);
            own[index] = Digits::of(digit);
            if let Some(way) = one_way(layout, &cells, own, 0, sum) {
                left.iter_mut().zip(way).for_each(|(left, digit)| *left = *left | digit);
            }
        }
    }
    left
}

/// Chooses digits for the cells from `next` on, so that they make `sum`.
fn one_way(
    layout: &Layout,
    cells: &[usize],
    marks: [Digits; 9],
    next: usize,
    sum: u32,
) -> Option<[Digits; 9]> {
    let Some(&cell) = cells.get(next) else { return (sum == 0).then_some(marks) };
    let later = next + 1..cells.len();
    let (mut least, mut most) = (0, 0);
    for marks in &marks[later.clone()] {
        least += u32::from(marks.first()?);
        most += marks.0.ilog2();
    }
    marks[next].iter().find_map(|digit| {
        let rest = sum.checked_sub(digit.into()).filter(|rest| (least..=most).contains(rest))?;
        let mut marks = marks;
        marks[next] = Digits::of(digit);
        for other in later.clone().filter(|&other| layout.peers(cell).contains(cells[other])) {
            marks[other] = marks[other] - Digits::of(digit);
        }
        one_way(layout, cells, marks, next + 1, rest)
    })
}
