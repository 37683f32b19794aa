//! What the engine makes of the sheet, worked out once for each change.

use games_core::words::outside::{Fault, Game, Sheet};

use super::wording;
use crate::shell::storage;

pub(super) struct Check {
    pub(super) game: Option<Game>,
    /// Without a game it is certain, and with one only a doubt.
    pub(super) fault: Option<Fault>,
    pub(super) verdict: String,
    pub(super) remarks: Vec<String>,
    pub(super) is_being_played: bool,
}

impl Check {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let (game, fault) = match sheet.check() {
            Ok(game) => (Some(game.clone()), game.doubt()),
            Err(fault) => (None, Some(fault)),
        };
        let verdict = fault.as_ref().map(|fault| fault.text.clone());
        let verdict = verdict.or_else(|| Some(wording::verdict(sheet, game.as_ref()?)));
        Self {
            verdict: verdict.unwrap_or_default(),
            remarks: game.iter().flat_map(Game::remarks).collect(),
            is_being_played: game.iter().any(|game| game.is_being_played(&mut storage::local())),
            game,
            fault,
        }
    }
}
