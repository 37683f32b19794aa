//! Forcing chains and nets.
//!
//! Suppose that a mark is true, and follow what that forces until a cell has no mark left, or a
//! house has no place for a digit. Then the mark is false. A _chain_ follows only the strong links
//! that are there already, so each branch is a plain chain. A _net_ also follows those that appear on
//! the way, and the sums of cages. Every mark is tried, what did not lead to the contradiction is
//! dropped, and the shortest proof is kept.
//!
//! A net misses nothing that singles would show, in whatever order they are found. So whether nets
//! finish a puzzle does not depend on how it is turned or relabelled.

use super::{
    Position, Step, Technique,
    walk::{Cause, Inference},
};
use crate::{
    Budget, OutOfBudget,
    sudoku::{Candidate, Cells, Digits, House, sums::fit},
};

/// So many facts are found in one step of the budget.
const FACTS_A_STEP: usize = 8;

#[derive(Clone, Copy)]
enum Why {
    Supposed,
    /// With the true fact at this index.
    Clash(usize),
    Cell(usize),
    House(House, u8),
    /// The cage at this index.
    Cage(usize),
}

#[derive(Clone, Copy)]
struct Fact {
    /// `None` for the contradiction.
    mark: Option<Candidate>,
    is_true: bool,
    why: Why,
}

/// What follows from supposing one mark.
struct Trial<'a> {
    at: &'a Position<'a>,
    is_net: bool,
    digits: [Digits; 81],
    places: [Cells; 10],
    /// The digits that have been found true, by cell.
    forced: [Digits; 81],
    facts: Vec<Fact>,
    /// For each mark that has been ruled out, the index of that fact.
    ruled_out_at: [[u16; 10]; 81],
}

/// The last fact is a contradiction.
struct Contradiction;

pub(super) fn shortest(
    at: &Position,
    technique: Technique,
    budget: &mut Budget,
) -> Result<Option<Step>, OutOfBudget> {
    let mut best: Option<(Candidate, Vec<Inference>)> = None;
    for mark in at.removable(at.blanks(), Digits::ALL) {
        let mut trial = Trial::new(at, technique == Technique::ForcingNet);
        let outcome = trial.suppose(mark);
        budget.spend(trial.facts.len().div_ceil(FACTS_A_STEP) as u64)?;
        if outcome.is_err() {
            let walk = trial.proof();
            if best.as_ref().is_none_or(|(_, shortest)| walk.len() < shortest.len()) {
                best = Some((mark, walk));
            }
        }
    }
    Ok(best.and_then(|(mark, walk)| {
        let forced = walk.iter().filter(|inference| inference.is_true);
        let pattern = || forced.flat_map(|inference| inference.marks.clone()).collect();
        let step = Step::removing(technique, vec![mark], pattern)?;
        Some(Step { walk, ..step })
    }))
}

impl<'a> Trial<'a> {
    fn new(at: &'a Position<'a>, is_net: bool) -> Self {
        Self {
            at,
            is_net,
            digits: at.digits,
            places: std::array::from_fn(|digit| at.places(digit as u8)),
            forced: [Digits::NONE; 81],
            facts: Vec::new(),
            ruled_out_at: [[0; 10]; 81],
        }
    }

    /// Facts are followed up in the order in which they were found, which keeps proofs short.
    fn suppose(&mut self, mark: Candidate) -> Result<(), Contradiction> {
        self.force(mark, Why::Supposed);
        let mut next = 0;
        while let Some(&Fact { mark: Some(mark), is_true, .. }) = self.facts.get(next) {
            match is_true {
                true => self.rule_out_rivals(mark, next)?,
                false => self.force_what_is_left(mark),
            }
            next += 1;
            if next == self.facts.len() && self.is_net {
                self.fit_cages()?;
            }
        }
        Ok(())
    }

    fn force(&mut self, mark @ Candidate(cell, digit): Candidate, why: Why) {
        if !self.forced[cell].contains(digit) {
            self.forced[cell] = self.forced[cell] | Digits::of(digit);
            self.facts.push(Fact { mark: Some(mark), is_true: true, why });
        }
    }

    fn rule_out(&mut self, mark: Candidate, why: Why) -> Result<(), Contradiction> {
        let (Candidate(cell, digit), layout) = (mark, self.at.layout);
        self.ruled_out_at[cell][usize::from(digit)] = self.facts.len() as u16;
        self.facts.push(Fact { mark: Some(mark), is_true: false, why });
        self.digits[cell] = self.digits[cell] - Digits::of(digit);
        let places = self.places[usize::from(digit)] - Cells::of(cell);
        self.places[usize::from(digit)] = places;
        let why = match layout.houses_of(cell).find(|&it| (layout.cells_of(it) & places).is_empty())
        {
            _ if self.digits[cell].is_empty() => Why::Cell(cell),
            Some(house) => Why::House(house, digit),
            None => return Ok(()),
        };
        self.facts.push(Fact { mark: None, is_true: true, why });
        Err(Contradiction)
    }

    fn rule_out_rivals(&mut self, mark: Candidate, index: usize) -> Result<(), Contradiction> {
        let Candidate(cell, digit) = mark;
        for other in (self.digits[cell] - Digits::of(digit)).iter() {
            self.rule_out(Candidate(cell, other), Why::Clash(index))?;
        }
        for peer in (self.at.layout.peers(cell) & self.places[usize::from(digit)]).iter() {
            self.rule_out(Candidate(peer, digit), Why::Clash(index))?;
        }
        Ok(())
    }

    fn force_what_is_left(&mut self, Candidate(cell, digit): Candidate) {
        let at = self.at;
        if let Some(last) = self.digits[cell].only()
            && (self.is_net || at.digits[cell].len() == 2)
        {
            self.force(Candidate(cell, last), Why::Cell(cell));
        }
        for house in at.layout.houses_of(cell) {
            if let Some(last) = (self.places[usize::from(digit)] & at.layout.cells_of(house)).only()
                && (self.is_net || at.places_in(house, digit).len() == 2)
            {
                self.force(Candidate(last, digit), Why::House(house, digit));
            }
        }
    }

    fn fit_cages(&mut self) -> Result<(), Contradiction> {
        let at = self.at;
        for (index, cage) in at.cages.iter().enumerate() {
            let blanks = cage.cells & at.blanks();
            if blanks.iter().all(|cell| self.digits[cell] == at.digits[cell]) {
                continue;
            }
            let left = fit(&self.digits, blanks, at.still_needed(cage));
            for (cell, left) in blanks.iter().zip(left) {
                for digit in (self.digits[cell] - left).iter() {
                    self.rule_out(Candidate(cell, digit), Why::Cage(index))?;
                }
            }
        }
        Ok(())
    }

    /// The earlier facts that the one at this index rests on.
    fn grounds(&self, index: usize) -> Vec<usize> {
        let (at, Fact { mark, why, .. }) = (self.at, self.facts[index]);
        let others = match why {
            Why::Supposed => return Vec::new(),
            Why::Clash(with) => return vec![with],
            Why::Cell(cell) => at.marks(Cells::of(cell), Digits::ALL),
            Why::House(house, digit) => at.marks(at.layout.cells_of(house), Digits::of(digit)),
            Why::Cage(cage) => {
                let own = Cells::gather(mark.map(|Candidate(cell, _)| cell));
                at.marks(at.cages[cage].cells - own, Digits::ALL)
            }
        };
        let fact =
            |Candidate(cell, digit)| usize::from(self.ruled_out_at[cell][usize::from(digit)]);
        others.into_iter().map(fact).filter(|fact| (1..index).contains(fact)).collect()
    }

    /// The facts that the contradiction needs, a branch at a time.
    fn proof(&self) -> Vec<Inference> {
        let mut walk = Vec::new();
        self.prove(self.facts.len() - 1, &mut vec![None; self.facts.len()], &mut walk);
        walk
    }

    /// Adds a fact to the walk, after all that it rests on, and returns its place there.
    fn prove(
        &self,
        index: usize,
        places: &mut [Option<usize>],
        walk: &mut Vec<Inference>,
    ) -> usize {
        if let Some(place) = places[index] {
            return place;
        }
        let Fact { mark, is_true, why } = self.facts[index];
        let after =
            self.grounds(index).into_iter().map(|it| self.prove(it, places, walk)).collect();
        let cause = match why {
            Why::Supposed => Cause::Supposed,
            Why::Clash(_) => Cause::Clash,
            Why::Cell(cell) => Cause::Cell(cell),
            Why::House(house, digit) => Cause::House(house, digit),
            Why::Cage(cage) => Cause::Cage(self.at.cages[cage].sum),
        };
        walk.push(Inference { marks: Vec::from_iter(mark), is_true, cause, after });
        *places[index].insert(walk.len() - 1)
    }
}
