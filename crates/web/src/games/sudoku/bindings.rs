//! The names in `www/games/sudoku/table.html`.

use games_core::sudoku::Level;

use crate::shell::bindings;

/// Which of the two is tapped first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TapFirst {
    Cell,
    Digit,
}

bindings! {
    root "[data-game=sudoku] [data-table]";
    actions {
        /// Its key is the digit, or 0 for the eraser.
        Digit = "digit",
        TogglePencil = "pencil",
        ToggleAuto = "auto",
        ChangeTapFirst = "entry",
        Print = "print",
        ShowImport = "show-import",
        Paste = "paste",
        /// Its key is the cell.
        TypeClue = "clue",
        OpenImport = "open-import",
    }
    fields {
        BLANKS = "blanks",
        LEFT = "left",
        // Its key is 0 for rows, 1 for columns and 2 for boxes.
        COMPLETED = "completed",
        TECHNIQUES = "techniques",
        IMPORT_VERDICT = "import-verdict",
    }
    flags {
        HAS_TECHNIQUES = "techniques",
        CAN_APPLY = "can-apply",
    }
    controls {
        SHADE = "shade",
        PRINTS_DIGITS = "print-digits",
        PASTE = "paste",
        CLUE = "clue",
    }
    choices {
        LEVEL: Level = "level" {
            "easy" => Level::Easy,
            "medium" => Level::Medium,
            "hard" => Level::Hard,
            "expert" => Level::Expert,
            "master" => Level::Master,
        }
        TAP_FIRST: TapFirst = "entry" {
            "cell" => TapFirst::Cell,
            "digit" => TapFirst::Digit,
        }
    }
    dialogs {
        IMPORT = "import",
    }
    parts {
        CLUE_GRID = "#import .nine",
        CELLS = ".cells",
        KEYPAD = ".keypad",
        SPOILER = ".spoiler",
        PRINTED = ".printed",
        PLAY_IMPORT = "#import .primary",
    }
}
