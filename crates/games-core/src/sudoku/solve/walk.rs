//! A chain as a person follows it: one small conclusion at a time.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidate, House};

/// One conclusion on the way along a chain. All but the first hold only if the first does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Inference {
    /// One mark, or a group of marks for one digit. A contradiction has none.
    pub marks: Vec<Candidate>,
    /// If so, one of the marks is true. If not, they are all false.
    pub is_true: bool,
    /// Why.
    pub cause: Cause,
    /// The earlier inferences that it rests on, by their places in the walk.
    pub after: Vec<usize>,
}

/// Why an [`Inference`] holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// It is where the chain starts.
    Supposed,
    /// Its marks clash with a true one.
    Clash,
    /// This cell has no other mark left.
    Cell(usize),
    /// This house has no other place left for this digit.
    House(House, u8),
    /// These cells of one house have lost their only spare digit, and so need all the others.
    Set(Vec<usize>),
    /// What is left in the mark's cage cannot make this sum with it.
    Cage(u32),
}

/// The walk along a chain without branches, whose links are strong and weak in turn. `strong` gives
/// the cause of the link that ends at a place in it.
pub(super) fn alternating(
    chain: impl IntoIterator<Item = Vec<Candidate>>,
    strong: impl Fn(usize) -> Cause,
) -> Vec<Inference> {
    let inference = |(place, marks): (usize, _)| {
        let is_true = place % 2 == 1;
        let cause = match place {
            0 => Cause::Supposed,
            _ if is_true => strong(place),
            _ => Cause::Clash,
        };
        Inference { marks, is_true, cause, after: Vec::from_iter(place.checked_sub(1)) }
    };
    chain.into_iter().enumerate().map(inference).collect()
}
