//! A hint, for the same reasons that a review gives.

use super::{Placement, wording};
use crate::blocks::{Action, Blocks};

/// The solver's place for the piece in play.
pub struct Hint {
    /// Where to look.
    pub nudge: String,
    /// What is good about it.
    pub reason: String,
    /// The actions that lead there, ending with the drop.
    pub plan: Vec<Action>,
    /// Where the piece lands.
    pub place: [(i8, i8); 4],
}

impl Hint {
    /// `None` once the game is over.
    pub fn of(game: &Blocks) -> Option<Self> {
        let (plan, advised) = Placement::advised(game)?;
        let piece = advised.landing.piece;
        let nudge = wording::nudge(piece, plan.contains(&Action::Hold));
        let reason = wording::reason(piece.shape(), advised.merit());
        Some(Self { nudge, reason, plan, place: piece.squares() })
    }
}
