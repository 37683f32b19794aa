//! Choosing a game: the size, the shuffle, or a position that is typed in.

use games_core::{
    fifteen::{Params, Setup},
    session::Place,
};

use super::{
    bindings::{POSITION, SHUFFLE, SIZE},
    jobs::{Message, Read, Reading, Table},
};
use crate::shell::worker;

pub(super) fn params(table: &Table) -> Params {
    let (controls, mut params) = (table.controls(), Params::default());
    params.size = controls.chosen(SIZE).unwrap_or(params.size);
    params.shuffle = controls.chosen(SHUFFLE).unwrap_or(params.shuffle);
    params
}

/// Makes the list of sizes describe the player's own game.
pub(super) fn show_choice(table: &Table) {
    if *table.place() == Place::Free {
        table.controls().choose(SIZE, table.setup().board.size());
    }
}

/// The dialog for a position that is typed in or pasted.
#[derive(Default)]
pub(super) struct Typed {
    /// What is wrong with the text, or whether its position can be solved.
    pub(super) verdict: String,
    /// The player has asked to open it, and the worker has yet to answer.
    is_wanted: bool,
    /// Each change replaces it, so no verdict on an earlier text arrives.
    request: Option<worker::Request>,
}

impl Typed {
    pub(super) fn read(&mut self, is_wanted: bool, table: &Table) {
        let (job, send) = (Read { text: table.controls().text(POSITION) }, table.sender());
        self.request = Some(worker::ask(&job, move |reply| send(Message::Reading(reply))));
        self.is_wanted = is_wanted;
    }

    pub(super) fn receive(&mut self, Reading { sentence, board }: Reading, table: &mut Table) {
        self.verdict = sentence;
        if let Some(board) = board.filter(|_| self.is_wanted) {
            table.open_board(Setup { board, shuffle: None });
        }
    }
}
