//! The names in Sudoku's import dialog.

use crate::shell::bindings;

bindings! {
    root "[data-game=sudoku] #import";
    actions {
        Paste = "paste",
        /// Its value is the text from before a reload.
        Recall = "recalled-paste",
        /// Its key is the cell.
        TypeClue = "clue",
        Play = "open-import",
    }
    fields {
        VERDICT = "import-verdict",
    }
    controls {
        CLUE = "clue",
    }
    parts {
        CLUE_GRID = ".nine",
        PLAY = ".primary",
    }
}
