//! A solution is help wherever it was read: on a typed copy of the board, in an editor, or in
//! someone's replay. The board is noted, and the daily or puzzle that has it is counted as helped.
//! Where there are medals, so is a dealt game, and merely playing a copy uses up the first try.

use super::{Playable, Session};
use crate::{
    Random,
    store::{Origin, Storage, spoilers_key},
};

/// Boards are forgotten, oldest first, beyond this many.
const MOST_BOARDS: usize = 100;

/// How a mark ends: the board's solution was seen, or a copy of it was played.
const SEEN: &str = " ";
const TRIED: &str = "t ";

/// Notes that the player has seen how a board is won.
pub fn note_spoiler<G: Playable>(setup: &G::Setup, storage: &mut dyn Storage) {
    if let Some(board) = mark::<G>(setup, SEEN) {
        note::<G>(&board, storage);
    }
}

fn note<G: Playable>(board: &str, storage: &mut dyn Storage) {
    let noted = storage.get(&spoilers_key(G::ID)).unwrap_or_default();
    // With no room for this, there is none for a result either.
    let _ = storage.set(&spoilers_key(G::ID), &(board.to_owned() + &without(&noted, board)));
}

fn mark<G: Playable>(setup: &G::Setup, how: &str) -> Option<String> {
    G::likeness(setup).map(|likeness| format!("{:x}{how}", Random::named(&likeness).seed()))
}

fn without(noted: &str, board: &str) -> String {
    noted.split_inclusive(' ').filter(|&other| other != board).take(MOST_BOARDS).collect()
}

impl<G: Playable> Session<G> {
    /// Help with a board from elsewhere is noted even after its end, when its solution is shown.
    pub(super) fn note_help_with_copy(&self, storage: &mut dyn Storage) {
        if self.origin() == Origin::Link {
            note_spoiler::<G>(self.setup(), storage);
        }
    }

    /// At a move, takes the notes into the game, where they last as long as any other help does.
    pub(super) fn heed_spoiler(&mut self, storage: &mut dyn Storage) {
        let Some(seen) = mark::<G>(self.setup(), SEEN) else { return };
        let (noted, origin) =
            (storage.get(&spoilers_key(G::ID)).unwrap_or_default(), self.origin());
        let is_noted = |board: &str| noted.split_inclusive(' ').any(|other| other == board);
        let is_copy = matches!(origin, Origin::Link | Origin::Review);
        if is_noted(&seen) {
            self.own.progress.first_try = false;
            if !is_copy && (G::AWARDS_MEDALS || origin != Origin::Dealt) {
                self.own.progress.helped = true;
                let _ = storage.set(&spoilers_key(G::ID), &without(&noted, &seen));
            }
        }
        match G::AWARDS_MEDALS.then(|| mark::<G>(self.setup(), TRIED)).flatten() {
            Some(tried) if is_noted(&tried) => self.own.progress.first_try &= is_copy,
            Some(tried) if is_copy && self.is_kept() => note::<G>(&tried, storage),
            _ => {}
        }
    }
}
