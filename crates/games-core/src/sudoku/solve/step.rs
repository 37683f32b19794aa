//! What a technique finds.

use serde::{Deserialize, Serialize};

use super::{Technique, walk::Inference};
use crate::sudoku::{Cage, Candidate, House};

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
    /// How they are joined, if they are a chain of single marks.
    pub links: Vec<Link>,
    /// The digit that it places.
    pub placed: Option<Candidate>,
    /// The marks that it rules out.
    pub removed: Vec<Candidate>,
    /// For a chain of any kind, its conclusions in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walk: Vec<Inference>,
    /// The marks of the pattern that are a fish's fins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fins: Vec<Candidate>,
    /// In a killer, the cells whose total it uses. They are a cage, unless it has `houses`: then
    /// they are what the rule of 45 leaves over from those, and their digits need not all differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<Cage>,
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
    fn of(technique: Technique, pattern: Vec<Candidate>) -> Self {
        let (houses, links, placed, removed, walk, fins, total) = Default::default();
        Self { technique, houses, pattern, links, placed, removed, walk, fins, total }
    }

    pub(super) fn placing(technique: Technique, candidate: Candidate) -> Self {
        Self { placed: Some(candidate), ..Self::of(technique, vec![candidate]) }
    }

    /// A pattern that rules nothing out is no step. Most are like that, so `pattern` is lazy.
    pub(super) fn removing(
        technique: Technique,
        removed: Vec<Candidate>,
        pattern: impl FnOnce() -> Vec<Candidate>,
    ) -> Option<Self> {
        (!removed.is_empty()).then(|| Self { removed, ..Self::of(technique, pattern()) })
    }

    pub(super) fn within(self, houses: impl IntoIterator<Item = House>) -> Self {
        Self { houses: houses.into_iter().collect(), ..self }
    }

    /// In tenths. A chain gains one each time that it grows by about half.
    pub(super) fn rating(&self) -> u8 {
        let lengths = [5, 7, 11, 15, 23, 31].into_iter();
        self.technique.rating() + lengths.filter(|&links| self.links.len() > links).count() as u8
    }
}
