//! A solution is help wherever it was read: on a typed copy of the board, in an editor, or in
//! someone's replay. The board is noted, and the daily or puzzle that has it is counted as helped.

use super::{Place, Playable, Session};
use crate::{
    Random,
    store::{Origin, Storage, spoilers_key},
};

/// Boards are forgotten, oldest first, beyond this many.
const MOST_BOARDS: usize = 100;

/// Notes that the player has seen how a board is won.
pub fn note_spoiler<G: Playable>(setup: &G::Setup, storage: &mut dyn Storage) {
    if let Some(board) = mark::<G>(setup) {
        let noted = storage.get(&spoilers_key(G::ID)).unwrap_or_default();
        // With no room for this, there is none for a result either.
        let _ = storage.set(&spoilers_key(G::ID), &(board.clone() + &without(&noted, &board)));
    }
}

fn mark<G: Playable>(setup: &G::Setup) -> Option<String> {
    G::likeness(setup).map(|likeness| format!("{:x} ", Random::named(&likeness).seed()))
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

    /// At a move, takes the note into the game, where it lasts as long as any other help does. On
    /// any other board than a daily's or a named puzzle's, it only rules out a first try.
    pub(super) fn heed_spoiler(&mut self, storage: &mut dyn Storage) {
        let Some(board) = mark::<G>(self.setup()) else { return };
        let noted = storage.get(&spoilers_key(G::ID)).unwrap_or_default();
        if noted.split_inclusive(' ').any(|other| other == board) {
            self.own.progress.first_try = false;
            if Place::of_named_board(&self.origin()).is_some() {
                self.own.progress.helped = true;
                let _ = storage.set(&spoilers_key(G::ID), &without(&noted, &board));
            }
        }
    }
}
