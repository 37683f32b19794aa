//! Alternating chains whose links join groups of marks.
//!
//! A _group_ is some marks for one digit, and is true if any of them is. If a house's places for a
//! digit fall into two groups, those are strongly linked. So are any two digits of an _almost locked
//! set_: some cells of a house that have one more digit than they can hold, and so can spare only
//! one. Groups are weakly linked if every mark of one clashes with every mark of the other. The
//! search is then that of plain chains: breadth first from each group, for the shortest.

use std::collections::BTreeMap;

use super::{
    Position, Step, Technique,
    cover::find_cover,
    subsets::{cells_of, marks_of},
    walk::{self, Cause},
};
use crate::{
    Budget, OutOfBudget,
    sudoku::{Candidate, Cells, Digits, House},
};

/// Larger sets, and longer chains of them, are harder to follow than a forcing chain.
const LARGEST_SET: usize = 4;
const MOST_GROUPS_WITH_SETS: usize = 8;
/// So many groups are followed up in one step of the budget.
const GROUPS_A_STEP: usize = 16;

#[derive(Clone, Copy)]
struct Group {
    digit: u8,
    cells: Cells,
    /// The places of its digit that see all its cells.
    rivals: Cells,
}

/// What makes a link strong.
#[derive(Clone, Copy)]
enum Bond {
    Cell(usize),
    House(House),
    Set(Cells),
}

#[derive(Default)]
struct Graph {
    groups: Vec<Group>,
    indices: BTreeMap<(u8, u128), usize>,
    strong: Vec<Vec<usize>>,
    /// In the order of `strong`.
    bonds: Vec<Vec<Bond>>,
    weak: Vec<Vec<usize>>,
}

pub(super) fn shortest(
    at: &Position,
    technique: Technique,
    budget: &mut Budget,
) -> Result<Option<Step>, OutOfBudget> {
    let (has_houses, has_sets, mut most) = match technique {
        Technique::GroupedChain => (true, false, usize::MAX),
        Technique::AlsXz => (false, true, 4),
        _ => (true, true, MOST_GROUPS_WITH_SETS),
    };
    let mut graph = Graph::default();
    graph.link_cells(at);
    if has_houses {
        graph.link_houses(at);
    }
    if has_sets {
        graph.link_sets(at);
    }
    budget.spend(graph.groups.len() as u64)?;
    graph.link_rivals();
    let mut best = None;
    for start in 0..graph.groups.len() {
        if let Some(chain) = graph.chain_from(at, start, most, budget)? {
            most = chain.len() - 2;
            best = Some(chain);
        }
    }
    Ok(best.and_then(|chain| graph.step(at, &chain, technique)))
}

impl Graph {
    /// A group's index. One that clashes with nothing is of no use in a chain, and has none.
    fn index(&mut self, at: &Position, digit: u8, cells: Cells) -> Option<usize> {
        let rivals = at.layout.seeing(cells) & at.places(digit);
        (cells.len() == 1 || !rivals.is_empty()).then_some(())?;
        Some(*self.indices.entry((digit, cells.0)).or_insert_with(|| {
            self.groups.push(Group { digit, cells, rivals });
            self.strong.push(Vec::new());
            self.bonds.push(Vec::new());
            self.groups.len() - 1
        }))
    }

    /// Links every two of these. A link keeps the first bond that it is given, which is the simplest.
    fn link(&mut self, groups: &[usize], bond: Bond) {
        for &from in groups {
            for &to in groups {
                if from != to && !self.strong[from].contains(&to) {
                    self.strong[from].push(to);
                    self.bonds[from].push(bond);
                }
            }
        }
    }

    fn link_digits(&mut self, at: &Position, cells: Cells, digits: Digits, bond: Bond) {
        let group = |digit| self.index(at, digit, cells & at.places(digit));
        let groups = Vec::from_iter(digits.iter().filter_map(group));
        self.link(&groups, bond);
    }

    fn link_cells(&mut self, at: &Position) {
        for cell in at.with_marks(2).iter() {
            self.link_digits(at, Cells::of(cell), at.digits[cell], Bond::Cell(cell));
        }
    }

    fn link_houses(&mut self, at: &Position) {
        let layout = at.layout;
        for (digit, house) in Digits::ALL.iter().flat_map(|d| at.houses().map(move |h| (d, h))) {
            let places = at.places_in(house, digit);
            // A group is of use only where it sees out of the house.
            let sees_out = |part: Cells| {
                let outside = at.places(digit) - places;
                part.len() == 1 || !(layout.seeing(part) & outside).is_empty()
            };
            let crossings = at.houses().map(|other| places & layout.cells_of(other));
            for part in places.iter().map(Cells::of).chain(crossings.filter(|it| it.len() > 1)) {
                let parts = [part, places - part];
                if part != places && parts.into_iter().all(sees_out) {
                    let groups = parts.into_iter().filter_map(|part| self.index(at, digit, part));
                    let groups = Vec::from_iter(groups);
                    self.link(&groups, Bond::House(house));
                }
            }
        }
    }

    fn link_sets(&mut self, at: &Position) {
        for (size, house) in (2..=LARGEST_SET).flat_map(|n| at.houses().map(move |h| (n, h))) {
            find_cover(&marks_of(at, house), size, size + 1, |chosen, digits| {
                if digits.count_ones() as usize > size {
                    let cells = cells_of(at, house, chosen);
                    self.link_digits(at, cells, Digits(digits), Bond::Set(cells));
                }
                None::<()>
            });
        }
    }

    fn link_rivals(&mut self) {
        let rivals_of = |group: &Group| {
            let same_digit = self.indices.range((group.digit, 0)..(group.digit + 1, 0));
            let seen = same_digit.filter(|&(&(_, cells), _)| cells & !group.rivals.0 == 0);
            let others = (Digits::ALL - Digits::of(group.digit)).iter();
            let in_cell = others
                .filter(|_| group.cells.len() == 1)
                .filter_map(|digit| self.indices.get(&(digit, group.cells.0)));
            seen.map(|(_, index)| index).chain(in_cell).copied().collect()
        };
        self.weak = self.groups.iter().map(rivals_of).collect();
    }

    /// The shortest useful chain from a group, if it has at most `most` groups.
    fn chain_from(
        &self,
        at: &Position,
        start: usize,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, OutOfBudget> {
        // For each group reached as false, and as true: the group before it.
        let mut before = vec![[None::<u32>; 2]; self.groups.len()];
        before[start][0] = Some(start as u32);
        let mut frontier = vec![start];
        for length in 2..=most {
            let is_true = length % 2 == 0;
            let links = if is_true { &self.strong } else { &self.weak };
            budget.spend(frontier.len().div_ceil(GROUPS_A_STEP) as u64)?;
            for from in std::mem::take(&mut frontier) {
                for &to in &links[from] {
                    if before[to][usize::from(is_true)].is_some() {
                        continue;
                    }
                    before[to][usize::from(is_true)] = Some(from as u32);
                    if is_true && !ruled_out(at, &self.groups[start], &self.groups[to]).is_empty() {
                        return Ok(trace(&before, to, length));
                    }
                    frontier.push(to);
                }
            }
            if frontier.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    fn step(&self, at: &Position, chain: &[usize], technique: Technique) -> Option<Step> {
        let marks = |&index: &usize| {
            let Group { digit, cells, .. } = self.groups[index];
            at.marks(cells, Digits::of(digit))
        };
        let cause = |place: usize| {
            let (from, to) = (chain[place - 1], chain[place]);
            let link = self.strong[from].iter().take_while(|&&other| other != to).count();
            match self.bonds[from][link] {
                Bond::Cell(cell) => Cause::Cell(cell),
                Bond::House(house) => Cause::House(house, self.groups[to].digit),
                Bond::Set(cells) => Cause::Set(cells.iter().collect()),
            }
        };
        let removed = ruled_out(at, &self.groups[chain[0]], &self.groups[*chain.last()?]);
        let step = Step::removing(technique, removed, || chain.iter().flat_map(marks).collect())?;
        Some(Step { walk: walk::alternating(chain.iter().map(marks), cause), ..step })
    }
}

fn trace(before: &[[Option<u32>; 2]], mut end: usize, length: usize) -> Option<Vec<usize>> {
    let mut chain = vec![0; length];
    for place in (0..length).rev() {
        chain[place] = end;
        end = before[end][place % 2]? as usize;
    }
    Some(chain)
}

/// The marks that are false if either of these is true.
fn ruled_out(at: &Position, one: &Group, other: &Group) -> Vec<Candidate> {
    let is_seen =
        |cell: &Group, by: &Group| cell.cells.only().is_some_and(|it| by.rivals.contains(it));
    let mut removed = Vec::new();
    if one.digit == other.digit {
        if !(one.rivals & other.rivals).is_empty() {
            removed = at.removable(one.rivals & other.rivals, Digits::of(one.digit));
        }
    } else if one.cells == other.cells && one.cells.len() == 1 {
        removed = at.removable(one.cells, Digits::ALL - Digits::gather([one.digit, other.digit]));
    } else {
        for (cell, by) in [(one, other), (other, one)] {
            if is_seen(cell, by) {
                removed.extend(at.removable(cell.cells, Digits::of(by.digit)));
            }
        }
    }
    removed
}
