//! Solutions: a good one at once, the shortest in time, and a plan that keeps the better.
//!
//! A solution is the tiles to slide, in order, each of them next to the gap when its turn comes.
//!
//! | File | Finds | Sizes |
//! | --- | --- | --- |
//! | `rows` | a long solution, always | all |
//! | `beam` | a short one, nearly always | all |
//! | `shortest`, guided by `patterns` | a shortest one | 3x3, 4x4 |

mod beam;
mod hints;
mod packed;
mod patterns;
mod plan;
mod rows;
mod shortest;
mod squares;
#[cfg(test)]
mod tests;

pub use hints::Hints;
pub use plan::Plan;
pub use rows::Stage;
pub use shortest::{NoSolution, Search, Solver};

use super::Board;

/// A good solution in a few milliseconds, not proved shortest, or `None` if there is no solution.
pub fn quick_solution(board: &Board) -> Option<Vec<u8>> {
    let sure = rows::solve(board)?;
    Some(beam::solve(board, sure.len()).unwrap_or(sure))
}
