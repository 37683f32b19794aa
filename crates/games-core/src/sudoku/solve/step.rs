//! What a technique finds.

use serde::{Deserialize, Serialize};

use super::Technique;
use crate::sudoku::{Candidate, House};

/// One deduction, with all that is needed to draw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// Where to look. It is empty for a pattern that wanders.
    pub houses: Vec<House>,
    /// The marks that make the pattern.
    pub pattern: Vec<Candidate>,
    /// How they are joined, if they are a chain.
    pub links: Vec<Link>,
    /// The digit that it places.
    pub placed: Option<Candidate>,
    /// The marks that it rules out.
    pub removed: Vec<Candidate>,
}

/// Two marks of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The marks.
    pub ends: [Candidate; 2],
    /// If so, at least one of them is true. If not, at most one is.
    pub strong: bool,
}

impl Step {
    pub(super) fn placing(technique: Technique, candidate: Candidate) -> Self {
        let (houses, links, removed) = Default::default();
        let (pattern, placed) = (vec![candidate], Some(candidate));
        Self { technique, houses, pattern, links, placed, removed }
    }

    /// A pattern that rules nothing out is no step. Most are like that, so `pattern` is lazy.
    pub(super) fn removing(
        technique: Technique,
        removed: Vec<Candidate>,
        pattern: impl FnOnce() -> Vec<Candidate>,
    ) -> Option<Self> {
        let (houses, links, placed) = Default::default();
        (!removed.is_empty()).then(|| Self {
            technique,
            houses,
            pattern: pattern(),
            links,
            placed,
            removed,
        })
    }

    pub(super) fn within(self, houses: impl IntoIterator<Item = House>) -> Self {
        Self { houses: houses.into_iter().collect(), ..self }
    }

    /// Joins the pattern's marks in order, by links that are strong and weak in turn.
    pub(super) fn chained(self) -> Self {
        let link = |(index, &ends)| Link { ends, strong: index % 2 == 0 };
        Self { links: self.pattern.array_windows().enumerate().map(link).collect(), ..self }
    }

    /// In tenths. A chain gains one each time that it grows by about half.
    pub(super) fn rating(&self) -> u8 {
        let lengths = [5, 7, 11, 15, 23, 31].into_iter();
        self.technique.rating() + lengths.filter(|&links| self.links.len() > links).count() as u8
    }
}
