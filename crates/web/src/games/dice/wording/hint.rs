//! The solver's advice, as steps that each give away a little more. The worker words them.

use games_core::{
    Game, History,
    dice::{Advice, Attack, DiceLab},
};
use serde::{Deserialize, Serialize};

use super::board;
use crate::shell::format;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct HintStep {
    pub(crate) sentence: String,
    /// The label of the button that leads further, or nothing.
    pub(crate) offer: String,
    /// The attack to point at.
    pub(crate) arrow: Option<Attack>,
    /// The arrow, for a screen reader.
    pub(crate) spoken_arrow: String,
    /// If that attack lost the game, its index in the record. Going further takes it back.
    pub(crate) blunder: Option<usize>,
}

impl HintStep {
    fn new(sentence: impl Into<String>, offer: &str) -> Self {
        Self { sentence: sentence.into(), offer: offer.into(), ..Self::default() }
    }

    fn pointing_at(self, attack: Attack, history: &History<DiceLab>) -> Self {
        let spoken_arrow = format::sentence(board::attack(history.record().setup.puzzle(), attack));
        Self { arrow: Some(attack), spoken_arrow, ..self }
    }
}

pub(crate) fn hint(advice: &Advice, history: &History<DiceLab>) -> Vec<HintStep> {
    let only = |sentence| vec![HintStep::new(sentence, "")];
    match *advice {
        Advice::Winnable(ref attacks) if let Some(&next) = attacks.first() => {
            way_to_win(next, attacks.len(), history)
        }
        Advice::LostAt(blunder) => where_it_was_lost(blunder, history),
        Advice::Impossible => only("This map could never be won. It is not your fault."),
        Advice::Unknown => only("This map has too many lines for the solver to tell."),
        _ => only("There is no hint for this position."),
    }
}

fn way_to_win(next: Attack, attacks_left: usize, history: &History<DiceLab>) -> Vec<HintStep> {
    let can_win = format!("You can still win, in {}.", format::count(attacks_left, "attack"));
    let follow = match history.game().totals(next) {
        Ok(totals) => format!("Follow the arrow: {totals}."),
        Err(cause) => format::sentence(cause),
    };
    vec![HintStep::new(can_win, "Show me"), HintStep::new(follow, "").pointing_at(next, history)]
}

fn where_it_was_lost(blunder: usize, history: &History<DiceLab>) -> Vec<HintStep> {
    let sentence = format!("Your {} attack lost it.", format::ordinal(blunder as u64 + 1));
    let blame = HintStep { blunder: Some(blunder), ..HintStep::new(sentence, "Go back") }
        .pointing_at(history.record().moves[blunder], history);
    // With no attack left, the player knows already that it is lost.
    match history.game().outcome().is_over() {
        true => vec![blame],
        false => vec![HintStep::new("This can no longer be won.", "Why not?"), blame],
    }
}
