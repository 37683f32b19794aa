//! A killer's cages, grown over its solution.

use super::regions::{any_of, bordering};
use crate::{
    Random,
    sudoku::{Cage, Cells, Digits, Grid},
};

/// The sizes that a cage is first drawn from.
const SIZES: [usize; 4] = [2, 2, 2, 3];
const LARGEST: usize = 5;

/// Cages that cover a solution. Each is in one piece, and has at least two cells, since one alone
/// would be a given digit.
#[derive(Clone)]
pub(super) struct Cover {
    solution: Grid,
    areas: Vec<Cells>,
}

impl Cover {
    pub(super) fn at_random(solution: Grid, random: &mut Random) -> Self {
        loop {
            let mut cover = Self { solution, areas: Vec::new() };
            if cover.grow(random).is_some() {
                return cover;
            }
        }
    }

    /// In reading order.
    pub(super) fn cages(&self) -> Vec<Cage> {
        let cage =
            |&area: &Cells| Cage { sum: self.solution.sum(area), cells: area.iter().collect() };
        let mut cages = Vec::from_iter(self.areas.iter().map(cage));
        cages.sort_by_key(|cage| cage.cells[0]);
        cages
    }

    /// Makes one cage of two that touch, which tells the player less. `None` if no two can be one.
    pub(super) fn merge_any(&mut self, random: &mut Random) -> Option<()> {
        let areas = &self.areas;
        let pairs = (0..areas.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let pairs = pairs.filter(|&(first, later)| self.can_join(areas[first], areas[later]));
        let &(first, later) = random.pick(&Vec::from_iter(pairs))?;
        self.areas[first] = self.areas[first] | self.areas.swap_remove(later);
        Some(())
    }

    fn can_join(&self, one: Cells, other: Cells) -> bool {
        let (both, size) = (one | other, (one | other).len());
        size <= LARGEST
            && !(bordering(one) & other).is_empty()
            && Digits::gather(both.iter().map(|cell| self.solution[cell])).len() == size
    }

    /// `None` if a cell is left that no cage can take.
    fn grow(&mut self, random: &mut Random) -> Option<()> {
        let mut free = Cells::ALL;
        while let Some(first) = free.first() {
            let mut area = Cells::of(first);
            for _ in 1..*random.pick(&SIZES)? {
                let next = (bordering(area) & free).iter();
                let next = Cells::gather(next.filter(|&cell| self.can_join(area, Cells::of(cell))));
                area = area | Cells::gather(any_of(next, random));
            }
            free = free - area;
            if area.len() > 1 {
                self.areas.push(area);
                continue;
            }
            let others = (0..self.areas.len()).filter(|&it| self.can_join(self.areas[it], area));
            let smallest = others.min_by_key(|&it| self.areas[it].len())?;
            self.areas[smallest] = self.areas[smallest] | area;
        }
        Some(())
    }
}
