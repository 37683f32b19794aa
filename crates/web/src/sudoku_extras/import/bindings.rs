//! The names in Sudoku's import dialog.

use crate::shell::{Control, bindings};

/// The 81 fields, which are made here to spare the page their HTML.
pub(super) const CLUE: Control = Control::declared("clue");

bindings! {
    root "[data-game=sudoku] #import";
    actions {
        Paste = "paste",
        /// Its value is the text from before a reload.
        Recall = "recalled-paste",
        Play = "open-import",
    }
    unlisted_actions {
        /// Its key is the cell.
        TypeClue = "clue",
    }
    fields {
        VERDICT = "import-verdict",
    }
    parts {
        CLUE_GRID = ".nine",
        PLAY = ".primary",
    }
}
