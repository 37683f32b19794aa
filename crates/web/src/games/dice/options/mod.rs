//! Choosing a game: a puzzle of the labs, or this map in the editor.

pub(super) mod labs_map;

use games_core::{
    Game, Record,
    dice::{DiceLab, LabProgress, Params},
    session::{Command, Place},
    store::Origin,
};

use super::{bindings::LABS_DIALOG, jobs::Table};
use crate::shell::{address, links, settings, storage};

/// The setting that holds the slug of the puzzle last opened.
const LAST_OPENED: &str = "puzzle";

/// Where the player has got to in the labs.
pub(super) fn current_puzzle() -> Place {
    let last_opened = settings::get(DiceLab::ID, LAST_OPENED);
    let puzzle = LabProgress::load(&storage::local()).current(last_opened.as_deref());
    Place::Puzzle(puzzle.slug().into())
}

pub(super) fn remember_puzzle(table: &Table) {
    if let Place::Puzzle(slug) = table.place() {
        settings::set(DiceLab::ID, LAST_OPENED, slug);
    }
}

pub(super) fn open_puzzle(slug: &str, table: &mut Table) {
    table.open_place(Place::Puzzle(slug.into()), Params::default());
}

/// With none left unsolved, the player chooses.
pub(super) fn open_next_puzzle(table: &mut Table) {
    let Place::Puzzle(slug) = table.place() else { return };
    match LabProgress::load(&storage::local()).next_after(slug) {
        Some(next) => open_puzzle(next.slug(), table),
        None => LABS_DIALOG.open(),
    }
}

/// The editor says of any position whether it can be won, so taking a puzzle there is help.
pub(super) fn open_editor(table: &mut Table) {
    if !table.awaits_board() {
        if table.origin() != Origin::Link {
            table.apply(Command::Help);
        }
        let record = Record::<DiceLab>::new(table.setup().clone());
        links::write("dice/editor/", &record, |path| address::go(&path));
    }
}
