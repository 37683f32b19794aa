//! Alternating chains.
//!
//! Two marks are _strongly_ linked if one of them must be true: they are the last two in a cell,
//! or a digit's last two in a house. They are _weakly_ linked if they cannot both be. Suppose that
//! a mark is false. A strong link makes the next true, a weak link makes the next false, and so on.
//! So of a chain that starts and ends with a strong link, one end is true, and any mark that is
//! weakly linked to both ends is false. A breadth-first search from each mark finds the shortest.

use super::{Position, Step, Technique};
use crate::sudoku::{Candidate, Cells, Digits};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Links {
    OneDigit,
    TwoMarkCells,
    Any,
}

/// The marks that have a strong link, and the links between them by index.
struct Graph {
    marks: Vec<Candidate>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
}

pub(super) fn shortest(at: &Position, links: Links) -> Option<Step> {
    let graph = Graph::of(at, links);
    let mut best: Option<Vec<Candidate>> = None;
    for start in 0..graph.marks.len() {
        best = graph.chain_from(at, start, best.as_ref().map_or(usize::MAX, Vec::len)).or(best);
    }
    let chain = best?;
    let technique = match links {
        Links::OneDigit => Technique::XChain,
        Links::TwoMarkCells => Technique::XyChain,
        Links::Any => Technique::Chain,
    };
    let removed = ruled_out(at, chain[0], chain[chain.len() - 1]);
    Some(at.chained(Step::removing(technique, removed, || chain)?))
}

impl Graph {
    fn of(at: &Position, links: Links) -> Self {
        let mut pairs = Vec::new();
        for digit in Digits::ALL.iter().filter(|_| links != Links::TwoMarkCells) {
            let ends = |(_, a, b)| (Candidate(a, digit), Candidate(b, digit));
            pairs.extend(at.strong_links(digit).into_iter().map(ends));
        }
        for cell in at.with_marks(2).iter().filter(|_| links != Links::OneDigit) {
            let both = at.marks(Cells::of(cell), Digits::ALL);
            pairs.extend([(both[0], both[1]), (both[1], both[0])]);
        }
        let (mut marks, mut indices) = (Vec::new(), [[None; 10]; 81]);
        let mut index = |mark: Candidate| {
            *indices[mark.0][usize::from(mark.1)].get_or_insert_with(|| {
                marks.push(mark);
                marks.len() - 1
            })
        };
        let pairs: Vec<_> = pairs.into_iter().map(|(from, to)| (index(from), index(to))).collect();
        let mut strong = vec![Vec::new(); marks.len()];
        pairs.into_iter().for_each(|(from, to)| strong[from].push(to));

        let weak_from = |&Candidate(cell, digit): &Candidate| {
            let in_house = (at.peers(cell) & at.places(digit)).iter().map(|peer| (peer, digit));
            let others = (at.digits[cell] - Digits::of(digit)).iter();
            let in_cell = others.filter(|_| links == Links::Any).map(|other| (cell, other));
            in_house.chain(in_cell).filter_map(|(c, d)| indices[c][usize::from(d)]).collect()
        };
        Self { weak: marks.iter().map(weak_from).collect(), marks, strong }
    }

    /// The shortest useful chain from a mark, if it has fewer than `limit` marks.
    fn chain_from(&self, at: &Position, start: usize, limit: usize) -> Option<Vec<Candidate>> {
        // For each mark reached as false, and as true: the mark before it.
        let mut before = [vec![None; self.marks.len()], vec![None; self.marks.len()]];
        before[0][start] = Some(start);
        let mut frontier = vec![start];
        for length in 2..limit {
            let is_true = length % 2 == 0;
            let links = if is_true { &self.strong } else { &self.weak };
            for from in std::mem::take(&mut frontier) {
                for &to in &links[from] {
                    let reached = &mut before[usize::from(is_true)][to];
                    if reached.is_some() {
                        continue;
                    }
                    *reached = Some(from);
                    if is_true && !ruled_out(at, self.marks[start], self.marks[to]).is_empty() {
                        return self.trace(&before, to, length);
                    }
                    frontier.push(to);
                }
            }
            frontier.first()?;
        }
        None
    }

    fn trace(
        &self,
        before: &[Vec<Option<usize>>; 2],
        mut end: usize,
        length: usize,
    ) -> Option<Vec<Candidate>> {
        let mut chain = Vec::new();
        for place in (0..length).rev() {
            chain.push(self.marks[end]);
            end = before[place % 2][end]?;
        }
        Some(chain)
    }
}

/// The marks that are false if either of these is true.
fn ruled_out(
    at: &Position,
    Candidate(a, x): Candidate,
    Candidate(b, y): Candidate,
) -> Vec<Candidate> {
    if x == y {
        at.removable(at.peers(a) & at.peers(b), Digits::of(x))
    } else if a == b {
        at.removable(Cells::of(a), Digits::ALL - Digits::gather([x, y]))
    } else if at.peers(a).contains(b) {
        [at.removable(Cells::of(a), Digits::of(y)), at.removable(Cells::of(b), Digits::of(x))]
            .concat()
    } else {
        Vec::new()
    }
}
