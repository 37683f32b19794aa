//! Choosing a game: a puzzle of the labs, one made to order, or this map in the editor.

use games_core::{
    Game, Record,
    dice::{DiceLab, LabProgress, Params},
    session::{Command, Place},
    store::Origin,
};

use super::{
    bindings::{LABS_DIALOG, LAST_OPENED, ORDER, PREPARED},
    jobs::Table,
};
use crate::shell::{address, links, settings, storage};

/// Stands in place of the last slug, after a puzzle that was made to order.
const ENDLESS: &str = "endless";

/// What the dialog has ordered, or has ready. A page without that deals a random map.
pub(super) fn params(table: &Table) -> Params {
    match (table.controls().parse(PREPARED), table.controls().text(ORDER)) {
        (Some(puzzle), _) => Params::Prepared(puzzle),
        (None, order) if order.is_empty() => Params::default(),
        (None, order) => Params::Ordered(order),
    }
}

/// Where the player has got to.
pub(super) fn current_puzzle() -> Place {
    let last_opened = settings::get(DiceLab::ID, LAST_OPENED);
    if last_opened.as_deref() == Some(ENDLESS) {
        return Place::Free;
    }
    let puzzle = LabProgress::load(&storage::local()).current(last_opened.as_deref());
    Place::Puzzle(puzzle.slug().into())
}

pub(super) fn remember_puzzle(table: &Table) {
    match table.place() {
        Place::Puzzle(slug) => settings::set(DiceLab::ID, LAST_OPENED, slug),
        Place::Free => settings::set(DiceLab::ID, LAST_OPENED, ENDLESS),
        _ => {}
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
