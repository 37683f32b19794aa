//! A hint, for the same reasons that a review gives.

use super::{Placement, wording};
use crate::blocks::{Action, Blocks, solve::better_tuck};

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
    /// The key of the topic that practises it, or nothing.
    pub topic: &'static str,
}

impl Hint {
    /// `None` once the game is over.
    pub fn of(game: &Blocks) -> Option<Self> {
        let (plan, advised, is_tuck) = match better_tuck(game) {
            Some(way) => {
                (way.actions.clone(), Placement::of(game, &Vec::from_iter(way.moves()), 0)?, true)
            }
            None => Placement::advised(game).map(|(plan, advised)| (plan, advised, false))?,
        };
        let (piece, is_spin) = (advised.landing.piece, advised.landing.spin.is_some());
        let nudge = wording::nudge(piece, plan.contains(&Action::Hold));
        let reason =
            wording::reason(piece.shape(), advised.merit()) + wording::entry(is_tuck, is_spin);
        Some(Self {
            nudge,
            reason,
            plan,
            place: piece.squares(),
            topic: if is_spin { "t-spin" } else { "" },
        })
    }
}
