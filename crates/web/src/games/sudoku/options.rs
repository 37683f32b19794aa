//! Choosing a game: its variant and level, or a puzzle from elsewhere.

use games_core::{
    Record,
    sudoku::{Params, Sudoku},
};

use super::{
    bindings::{IMPORT, LEVEL, NOTATION, PASTE, RECALLED_PASTE, TAP_FIRST, TapFirst, VARIANT},
    jobs::Table,
    wording,
};
use crate::shell::address;

/// A daily's page has no place for another puzzle, so it sends the player here with this query.
const IMPORT_QUERY: &str = "import";
/// The import dialog's text is kept under this name, since a phone may reload the page while its
/// owner looks the puzzle up elsewhere.
const KEPT_PASTE: &str = "import";

pub(super) fn params(table: &Table) -> Params {
    let (usual, controls) = (Params::default(), table.controls());
    Params::new(
        controls.chosen(VARIANT).unwrap_or(usual.variant),
        controls.chosen(LEVEL).unwrap_or(usual.level),
    )
}

/// Makes the lists describe the game on the table, if it was dealt from them.
pub(super) fn show_choice(table: &Table) {
    if let Some(level) = table.setup().level {
        table.controls().choose(LEVEL, level);
        table.controls().choose(VARIANT, table.setup().variant);
    }
}

pub(super) fn is_digit_first(table: &Table) -> bool {
    table.controls().chosen(TAP_FIRST) == Some(TapFirst::Digit)
}

/// Whether there are corner marks, colours and selections of several cells.
pub(super) fn has_full_notation(table: &Table) -> bool {
    table.controls().is_on(NOTATION)
}

pub(super) fn open_import_if_asked() {
    if address::query(IMPORT_QUERY).is_some() {
        address::set_query(IMPORT_QUERY, None);
        IMPORT.open();
    }
}

pub(super) fn keep_paste(text: &str, table: &Table) {
    table.remember(KEPT_PASTE, text);
}

pub(super) fn recall_paste(table: &Table) {
    let kept = table.recall(KEPT_PASTE);
    if table.controls().text(PASTE).is_empty() && !kept.is_empty() {
        // The first is for a dialog whose bundle has yet to come.
        table.controls().set(PASTE, &kept);
        table.controls().send(RECALLED_PASTE, &kept);
    }
}

/// Opens the record that the import dialog has sent. Returns how many of its moves were made.
pub(super) fn open_import(json: &str, table: &mut Table) -> usize {
    let Ok(Record::<Sudoku> { setup, moves }) = Record::from_json(json) else { return 0 };
    keep_paste("", table);
    table.open_board(setup.clone());
    if *table.setup() != setup || moves.is_empty() {
        return 0;
    }
    if !table.record().moves.is_empty() {
        table.tell(wording::ALREADY_BEGUN);
        return 0;
    }
    moves.into_iter().map(|step| usize::from(table.play(step))).sum()
}
